// Runs frames while they are worth running: never off screen or in a hidden tab, and not for long when left alone.
import type { ReactiveController } from 'lit';
import type { Owner } from './component.ts';
import { listen, unzoned, type View, windowOf } from './window.ts';

const IDLE_MS = 10_000;
/** What a frame counts as when there was none just before it. */
const FIRST_FRAME_MS = 16;
/** Shares of the element that are in view. A slide that lies edge to edge with its carousel has none, yet intersects. */
const ANY_OF_IT = 0.001;
const ENOUGH_TO_PLAY = 0.25;
/** No observer tells of an ancestor that fades out, so a round looks for that this often. */
const FADE_CHECK_MS = 400;

export interface LoopClient {
  /** Says whether to go on. After a no, the next `wake()` brings another frame. */
  frame(ms: number): boolean;
  /** While true, the loop never idles. */
  busy(): boolean;
  /** The player can no longer see enough to play. */
  interrupt(): void;
  /** The loop has stopped, because it was left alone or because nobody can see it. */
  rest(): void;
}

export class Loop implements ReactiveController {
  readonly #element: HTMLElement;
  readonly #client: LoopClient;
  #window?: View;
  #observer?: IntersectionObserver;
  #unlisten?: () => void;
  /** Unknown from connection until the observer first reports. */
  #shareInView?: number = 0;
  #request = 0;
  #lastFrame?: number;
  #idleMs = 0;
  #sinceFadeCheckMs = 0;

  constructor(element: Owner, client: LoopClient) {
    this.#element = element;
    this.#client = client;
    element.addController(this);
  }

  hostConnected(): void {
    const view = (this.#window = windowOf(this.#element));
    this.#shareInView = undefined;
    this.#observer = new view.IntersectionObserver((entries) => this.#setShare(entries.at(-1)!.intersectionRatio), {
      threshold: [ANY_OF_IT, ENOUGH_TO_PLAY],
    });
    this.#observer.observe(this.#element);
    this.#unlisten = listen(view.document, 'visibilitychange', () => this.#setShare(this.#shareInView));
  }

  hostDisconnected(): void {
    this.#observer!.disconnect();
    this.#unlisten!();
    this.#setShare(0);
  }

  get seen(): boolean {
    return this.#shareInView! >= ANY_OF_IT && !this.#element.ownerDocument.hidden;
  }

  /** The observer reports only after the page's next frame. Looking now lets the game be in that frame. */
  look(): void {
    const { top, bottom, left, right } = this.#element.getBoundingClientRect();
    const { innerWidth, innerHeight } = this.#window!;
    this.#shareInView ??= bottom > 0 && top < innerHeight && right > 0 && left < innerWidth ? ANY_OF_IT : 0;
  }

  /** Asks for frames, and starts the ten seconds to idle again. */
  readonly wake = (): void => {
    this.#idleMs = 0;
    if (this.seen && !this.#request) unzoned(this.#requestFrame);
  };

  stop(): void {
    this.#window?.cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.skipGap();
  }

  /** Keeps the time since this frame began out of the next one, as after compiling shaders. */
  skipGap(): void {
    this.#lastFrame = undefined;
  }

  #setShare(share?: number): void {
    const leaving = this.#shareInView! >= ENOUGH_TO_PLAY && share! < ENOUGH_TO_PLAY;
    this.#shareInView = share;
    if (leaving || !this.seen) this.#client.interrupt();
    if (this.seen) return this.wake();
    this.#client.rest();
    this.stop();
  }

  readonly #requestFrame = (): void => {
    this.#request = this.#window!.requestAnimationFrame(this.#tick);
  };

  readonly #tick = (now: number): void => {
    const ms = now - (this.#lastFrame ?? now - FIRST_FRAME_MS);
    const busy = this.#client.busy();
    this.#lastFrame = now;
    this.#requestFrame();
    this.#idleMs = busy ? 0 : this.#idleMs + ms;
    if (busy && (this.#sinceFadeCheckMs += ms) > FADE_CHECK_MS) {
      this.#sinceFadeCheckMs = 0;
      if (this.#element.checkVisibility?.({ checkOpacity: true, checkVisibilityCSS: true }) === false) {
        this.#client.interrupt();
      }
    }
    if (!this.#client.frame(ms)) {
      this.stop();
    } else if (this.#idleMs > IDLE_MS) {
      this.stop();
      this.#client.rest();
    }
  };
}
