// The element: the game as a host sees it.
import { type TemplateResult, unsafeCSS } from 'lit';
import { GameElement, toPng } from 'og-core';
import { INPUTS, MONSTERS } from './inputs.ts';
import { Step } from './lineup.ts';
import { Session } from './session.ts';
import styles from './styles/index.css';
import type { Messages } from './text/en.ts';
import type { MonsterBlockEventMap, MonsterId, Phase, Round } from './types.ts';
import { frame } from './views/frame.ts';

const PORTRAIT_SIDE = 512;

/** A 45-second game in which a toy monster flattens a miniature city. */
export class MonsterBlock extends GameElement {
  static override styles = unsafeCSS(styles);

  static {
    this.expose(INPUTS);
  }

  /** A score to beat on the first block. */
  declare beat: number | undefined;
  /** The player can change it too. */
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
    const wasm = await session.engine();
    const canvas = this.isConnected && session.picture.photograph(wasm, monster, PORTRAIT_SIDE, PORTRAIT_SIDE);
    if (!canvas) throw Error('A portrait needs WebGL2 and a connected element');
    return toPng(canvas);
  }

  protected override render(): TemplateResult {
    return frame(this.#session);
  }

  /** When the screen changes while the frame has focus, the new screen takes it. */
  protected override updated(): void {
    const root = this.shadowRoot!;
    if (this.#shownPhase !== this.phase && root.activeElement === root.firstElementChild) {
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
