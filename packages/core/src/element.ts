// The element: any game as a host sees it.
import { version } from '../../../package.json';
import type { EventsOf, GameState } from './contract/contract.ts';
import type { AnyInputs } from './contract/inputs.ts';
import type { Approve, CommonDetails, DailyRound, LogoSource, Phase } from './contract/types.ts';
import type { Engines } from './engine/engines.ts';
import type { Game } from './game.ts';
import { COMMON_INPUTS } from './host/common-inputs.ts';
import { InputElement } from './host/input-element.ts';
import type { Feature } from './kit.ts';
import { createBox, frameOf } from './page/window.ts';
import { Step } from './planning/plan.ts';
import { type AnySave, mergeSavesOf } from './saves/merge.ts';
import { type Definition, Session } from './session/session.ts';
import styles from './styles/index.css';
import { frame } from './views/frame.ts';

// `npm run manifest` writes each game's custom-elements.json from these tags and its own class's. `--og-game-` stands for
// the game's own prefix.
/**
 * @fires og-ready - The game is playable and has read its inputs. Once per mount.
 * @fires og-level-start - A round has had its first input.
 * @fires og-level-complete - A round is complete.
 * @fires og-level-fail - A round is failed.
 * @fires og-game-complete - The last level is complete.
 * @fires og-round-end - A round is complete, failed or abandoned.
 * @fires og-phase - `phase` has changed.
 * @fires og-state-change - There is a new state to save, after a round, a player's setting or a merge.
 * @fires og-error - The game can't run, or can't read an input or the state.
 * @fires og-track - Something happened that analytics may count.
 * @fires og-export - The player saved a card or a clip.
 *
 * @slot host-controls - The host's own buttons, at the end of the top bar.
 * @slot logo - An image of a sponsor's logo, for the scenery, the card and the clip. Only the full script has it.
 * @slot header-logo - A sponsor's logo, at the start of the top bar.
 * @slot hero-create - A sponsor's link, beside Play.
 * @slot pause-create - A sponsor's link, in the pause.
 * @slot result - The host's own result, in place of the game's.
 * @slot result-create - A sponsor's link, under the result.
 * @slot standing - The player's rank or a board, at home and under the result's score.
 * @slot footer-logo - A sponsor's logo, in the bottom bar.
 *
 * @csspart frame - The box that holds everything.
 * @csspart board - The 3D picture.
 * @csspart header - The top bar.
 * @csspart footer - The bottom bar.
 * @csspart title - The game's name, on the home screen.
 * @csspart menu - The home screen's choices.
 * @csspart help - The list of controls, in the pause.
 * @csspart language - The language picker.
 * @csspart level - The home screen's level picker.
 * @csspart hud - The time, score and goal in a round.
 * @csspart controls - The stick and the action buttons.
 * @csspart modal - The pause, the result and the error card.
 * @csspart pause-card - The pause.
 * @csspart result - The result.
 * @csspart settings-card - The settings, in the full script.
 * @csspart keys-card - Their page of keys.
 * @csspart volume - Their picker of the volume.
 * @csspart week - A daily page's last seven days.
 * @csspart share - The result's group of sharing buttons.
 * @csspart chip - Each small label, such as the best score.
 * @csspart button - Every button.
 * @csspart primary - A screen's main button.
 * @csspart sound - The sound button.
 * @csspart settings - The button that opens the settings, in the full script.
 * @csspart switch - Each switch in the settings.
 * @csspart key - Each action's button in the settings' page of keys.
 * @csspart quiet - Each lesser button that looks like a link.
 * @csspart action - Each action button.
 * @csspart pause - The pause button.
 * @csspart resume - The Resume button.
 * @csspart retry - Each Retry button.
 * @csspart home - Each button that leads to the home screen.
 * @csspart leave - The button that leaves a ranked round.
 * @csspart ghosts - The switch for ghosts.
 * @csspart new-block - The button that deals a new random round, which a daily page may hide.
 * @csspart challenge - The button that shares a challenge link.
 * @csspart card - The button that saves the score card.
 * @csspart clip - The button that saves the clip.
 *
 * @cssprop --og-bg - The background.
 * @cssprop --og-surface - Panels and buttons.
 * @cssprop --og-primary - The main buttons.
 * @cssprop --og-accent - Highlights.
 * @cssprop --og-text - Text and focus rings.
 * @cssprop --og-radius - The radius of corners.
 * @cssprop --og-font - The font family of text.
 * @cssprop --og-game-display-font - The font family of titles and large numbers.
 * @cssprop --og-game-on-primary - Text on the primary colour.
 * @cssprop --og-game-on-accent - Text on the accent colour. Without it, as on the primary one.
 * @cssprop --og-game-line - Borders and shadows.
 */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- The interface below uses `Details`.
export abstract class GameElement<Round, Messages, Details = CommonDetails> extends InputElement {
  /** @internal */
  protected static definition: Definition;

  /** The version of the release that this script is from. */
  static readonly version: string = version;

  /** One save with all the progress of two. It throws if either can't be read, or if they name two players. */
  static mergeSaves: (a: AnySave, b: AnySave) => GameState | null;

  /** Adds a language to every element of this game. A language pack calls it. */
  static addLanguage(code: string, name: string, messages: Record<string, string>): void {
    this.definition[0].languages.addPack(code, name, messages);
  }

  /** @internal Makes the class this game's, and defines its tag, unless there is no DOM or it has been defined before. */
  static define<Round, Key extends string, Details extends CommonDetails>(
    game: Game<Round, Key>,
    features: Feature<NoInfer<Round>, NoInfer<Key>, Details>[],
    engines: Engines,
  ): void {
    const { slug } = game;
    const inputs = features.reduce<AnyInputs>((all, feature) => ({ ...all, ...feature.inputs }), COMMON_INPUTS);
    this.definition = [game as unknown as Game, features as Feature[], engines, inputs];
    this.styleText =
      styles.replaceAll('--og-game-', `--og-${slug}-`) + features.map((feature) => feature.styles).join('');
    this.mergeSaves = (a, b) => mergeSavesOf(`game-${slug}`, a, b);
    this.expose(inputs);
    if (globalThis.document && !customElements.get(`og-${slug}`)) customElements.define(`og-${slug}`, this as never);
  }

  /** A score to beat on the first block. */
  declare beat: number | undefined;
  /** Overrides for any text, which is how a host adds a language of its own. */
  declare messages: Partial<Messages> | undefined;
  /** The interface's default colours. */
  declare theme: 'light' | 'dark';
  /** `auto` lowers resolution and shadows when frames are slow. */
  declare quality: 'auto' | 'high' | 'low';
  /** Whether rounds are filmed for the clip button. Only the full script has the clip, and there it is on at first. */
  declare recording: 'on' | 'off';
  /** Short text for the sponsor scenery, in a game that has any. */
  declare sponsor: string | undefined;
  /** A sponsor's logo, for the scenery, the card and the clip. It outranks the slot. Only the full script has it. */
  declare logo: LogoSource | undefined;
  /** The base of challenge links, or `'none'` to neither offer nor read them. */
  declare challengeUrl: string | undefined;
  /** `'offer'` offers challenge links, but lets none outrank the host's own round. */
  declare links: 'follow' | 'offer';
  /** Makes it a daily game, whose day is the visitor's own with `'local'`, that of a time zone, or with `true` UTC's. */
  declare daily: string | boolean | undefined;
  /** With `daily`, the day's date and block, in place of those that the clock gives. */
  declare dailyRound: DailyRound | undefined;
  /** The round's name, in place of its number. */
  declare label: string | undefined;
  /** A replay to race. It deals that replay's round. */
  declare ghost: string | undefined;
  /** Whether rounds are raced against ghosts. The player can change it too. */
  declare ghosts: 'on' | 'off';
  /** Awaited before each round. `false`, or a rejection, keeps the screen as it is. */
  declare approve: Approve | undefined;
  /** How many ranked attempts are left. The host keeps the count. */
  declare attempts: number | undefined;

  /** @internal */
  protected readonly kit: Session = new Session(this, (this.constructor as typeof GameElement).definition);
  #shownScreen?: string;

  /** The phase, with the question before leaving a ranked round as a screen of its own. */
  get #screen(): string {
    return this.kit.gate.leave ? 'asking' : this.phase;
  }

  /** The language on show. The player can change it too. */
  get locale(): string {
    return this.kit.words.chooseLanguage();
  }

  set locale(tag: string | undefined) {
    this.kit.host.set('locale', tag);
  }

  /** The screen that the game is on. */
  get phase(): Phase {
    return this.kit.phase;
  }

  /** A fresh copy of the round on show; null before `og-ready`. */
  get round(): Round | null {
    const { gauges } = this.kit;
    return gauges ? (this.kit.roundOf(gauges) as Round) : null;
  }

  /** Does what Play does on the home screen. */
  play(): void {
    if (this.phase === 'home') this.kit.go(Step.Onward, 'ready');
  }

  /** Does what the pause button does in a round. */
  pause(): void {
    this.kit.pause(true);
  }

  /** Does what Resume does in a pause. */
  resume(): void {
    this.kit.resume();
  }

  /** Does what Home does, in a round, its result or a replay. */
  home(): void {
    if (this.phase === 'home') this.kit.gate.drop();
    else this.kit.go(Step.Onward, 'home');
  }

  /** Does what Retry does, in a round or its result. */
  restart(): void {
    if (this.phase !== 'home' && this.phase !== 'watching') this.kit.go(Step.Retry, 'ready');
  }

  /** Plays a replay back, and then returns to the home screen. Nothing is saved, and no round event fires. */
  watch(replay: string): void {
    this.kit.watch(replay);
  }

  /** The text for a key of `messages`, in the language on show, so that a host's own screens can use the game's words. */
  message(key: keyof Messages): string {
    this.kit.words.chooseLanguage();
    return this.kit.words.say(key as never);
  }

  /** Gives focus to the screen on show, so that keys and gamepads reach it. */
  override focus(options?: FocusOptions): void {
    // The frame keeps it if the screen is about to be replaced, or the host's own stands in for it.
    frameOf(this)?.focus(options);
    if (this.#shownScreen === this.#screen) this.shadowRoot!.querySelector<HTMLElement>('[data-focus]')?.focus(options);
  }

  /** @internal */
  protected render(): unknown {
    return frame(this.kit);
  }

  /** @internal */
  protected override update(): void {
    const root = this.shadowRoot!;
    try {
      super.update();
    } catch (error) {
      // Where the page's policy forbids templates, the error card is plain text.
      const card = frameOf(this) ?? root.appendChild(createBox('frame'));
      card.setAttribute('role', 'alert');
      card.textContent = this.kit.words.say('crashed');
      this.kit.renderFailed(error);
    }
    // When the screen changes while the frame has focus, the new screen takes it.
    const changed = this.#shownScreen !== (this.#shownScreen = this.#screen);
    if (changed && root.activeElement === frameOf(this)) this.focus({ preventScroll: true });
  }
}

type EventsWith<Details> = EventsOf<Details> & HTMLElementEventMap;

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- A merged interface must repeat its class's parameters.
export interface GameElement<Round, Messages, Details = CommonDetails> {
  addEventListener<Name extends keyof EventsWith<Details>>(
    type: Name,
    listener: (this: this, event: EventsWith<Details>[Name]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Name extends keyof EventsWith<Details>>(
    type: Name,
    listener: (this: this, event: EventsWith<Details>[Name]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | EventListenerOptions,
  ): void;
}
