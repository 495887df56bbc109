// The element: the game as a host sees it.
import type { TemplateResult } from 'lit';
import { type AnySave, createBox, frameOf, GameElement, type GameState, mergeSavesOf, toPng } from 'og-core';
import { ENGINES } from './engine.ts';
import { GAME_ID, INPUTS, MONSTERS } from './inputs.ts';
import { Step } from './lineup.ts';
import { Session } from './session.ts';
import styles from './styles/index.css';
import type { Messages } from './text/en.ts';
import type { MonsterBlockEventMap, MonsterId, Phase, Round } from './types.ts';
import { frame } from './views/frame.ts';

const PORTRAIT_SIDE = 512;

// `npm run manifest` writes custom-elements.json from these tags. It finds the city's colours in palette.ts.
/**
 * A 45-second game in which a toy monster flattens a miniature city.
 *
 * @fires og-ready - The game is playable and has read its inputs. Once per mount.
 * @fires og-level-start - A round has had its first input.
 * @fires og-level-complete - A round is complete.
 * @fires og-level-fail - A round is failed.
 * @fires og-game-complete - The last level is complete.
 * @fires og-round-end - A round is complete, failed or abandoned.
 * @fires og-state-change - There is a new state to save, after a round, a player's setting or a merge.
 * @fires og-error - The game can't run, or can't read an input or the state.
 * @fires og-track - Something happened that analytics may count.
 * @fires og-export - The player saved a card or a clip.
 *
 * @slot host-controls - The host's own buttons, at the end of the top bar.
 * @slot header-logo - A sponsor's logo, at the start of the top bar.
 * @slot hero-create - A sponsor's link, beside Play.
 * @slot pause-create - A sponsor's link, in the pause.
 * @slot result-create - A sponsor's link, under the result.
 * @slot footer-logo - A sponsor's logo, in the bottom bar.
 *
 * @csspart frame - The box that holds everything.
 * @csspart board - The 3D picture.
 * @csspart header - The top bar.
 * @csspart footer - The bottom bar.
 * @csspart title - The game's name, on the home screen.
 * @csspart menu - The home screen's choices.
 * @csspart help - The home screen's list of controls.
 * @csspart language - The language picker.
 * @csspart level - The home screen's level picker.
 * @csspart hud - The time, score and building count in a round.
 * @csspart controls - The stick and the action buttons.
 * @csspart modal - The pause, the result and the error card.
 * @csspart share - The result's row of sharing buttons.
 * @csspart chip - Each small label, such as the best score or a twist.
 * @csspart button - Every button.
 * @csspart primary - A screen's main button.
 * @csspart monster - Each monster's button.
 * @csspart sound - The sound button.
 * @csspart action - The claw, grab and stomp buttons.
 * @csspart pause - The pause button.
 * @csspart resume - The Resume button.
 * @csspart new-block - The New block button, which a daily page may hide.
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
 * @cssprop --og-monster-block-display-font - The font family of titles and large numbers.
 * @cssprop --og-monster-block-on-primary - Text on the primary colour.
 * @cssprop --og-monster-block-on-accent - Text on the accent colour. Without it, as on the primary one.
 * @cssprop --og-monster-block-line - Borders and shadows.
 */
export class MonsterBlock extends GameElement {
  static {
    this.styleText = styles;
    this.expose(INPUTS);
  }

  /** The module's `mergeSaves`, for a page that has only the script. */
  static mergeSaves(a: AnySave, b: AnySave): GameState | null {
    return mergeSavesOf(GAME_ID, a, b);
  }

  /** A score to beat on the first block. */
  declare beat: number | undefined;
  /** Who does the flattening. The player can change it too. */
  declare monster: MonsterId;
  /** Overrides for any text, which is how a host adds a language. */
  declare messages: Partial<Messages> | undefined;
  /** The interface's default colours. */
  declare theme: 'light' | 'dark';
  /** `auto` lowers resolution and shadows when frames are slow. */
  declare quality: 'auto' | 'high' | 'low';
  /** Whether rounds are filmed for the clip button. */
  declare recording: 'on' | 'off';
  /** Short text for the sponsor scenery. */
  declare sponsor: string | undefined;
  /** The base of challenge links, or `'none'` to neither offer nor read them. */
  declare challengeUrl: string | undefined;

  readonly #session = new Session(this);
  #shownPhase?: Phase;

  /** @internal */
  protected hostLink = this.#session.link;

  /** The language on show. The player can change it too. */
  get locale(): string {
    return this.#session.words.language;
  }

  set locale(tag: string | undefined) {
    this.#session.link.set('locale', tag);
  }

  /** The screen that the game is on. */
  get phase(): Phase {
    return this.#session.phase;
  }

  /** A fresh copy of the round on show; null before `og-ready`. */
  get round(): Round | null {
    return this.#session.round;
  }

  /** Does what Play does on the home screen. */
  play(): void {
    if (this.phase === 'home') this.#session.go(Step.Onward, 'ready');
  }

  /** Does what the pause button does in a round. */
  pause(): void {
    this.#session.pause(true);
  }

  /** Does what Resume does in a pause. */
  resume(): void {
    this.#session.resume();
  }

  /** A 512-pixel PNG of a monster, on a transparent ground. The element must be in a page, for its colours. */
  async portrait(id: MonsterId): Promise<Blob> {
    const session = this.#session;
    const monster = MONSTERS.indexOf(id);
    if (monster < 0) throw RangeError(`id must be ${INPUTS.monster.expected}`);
    do await ENGINES.fill();
    while (!session.claimEngine());
    const canvas = this.isConnected && session.picture.photograph(session.wasm!, monster, PORTRAIT_SIDE, PORTRAIT_SIDE);
    if (!session.picture.stage.live && this.phase === 'home') session.releaseEngine();
    if (!canvas) throw Error('A portrait needs WebGL2 and a connected element');
    return toPng(canvas);
  }

  /** @internal */
  protected render(): TemplateResult {
    return frame(this.#session);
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
      card.textContent = this.#session.words.say('crashed');
      this.#session.renderFailed(error);
    }
    // When the screen changes while the frame has focus, the new screen takes it.
    if (this.#shownPhase !== this.phase && root.activeElement === frameOf(this)) {
      root.querySelector<HTMLElement>('[data-focus]')?.focus({ preventScroll: true });
    }
    this.#shownPhase = this.phase;
  }
}

export interface MonsterBlock {
  addEventListener<Name extends keyof MonsterBlockEventMap>(
    type: Name,
    listener: (this: MonsterBlock, event: MonsterBlockEventMap[Name]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<Name extends keyof HTMLElementEventMap>(
    type: Name,
    listener: (this: MonsterBlock, event: HTMLElementEventMap[Name]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Name extends keyof MonsterBlockEventMap>(
    type: Name,
    listener: (this: MonsterBlock, event: MonsterBlockEventMap[Name]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener<Name extends keyof HTMLElementEventMap>(
    type: Name,
    listener: (this: MonsterBlock, event: HTMLElementEventMap[Name]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | EventListenerOptions,
  ): void;
}
