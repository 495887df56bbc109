// Runs frames while they are worth running: never off screen or in a hidden tab, and not for long when left alone.
import type { ReactiveController, ReactiveControllerHost } from 'lit';

const IDLE_MS = 10_000;
/** What a frame counts as when there was none just before it. */
const FIRST_FRAME_MS = 16;

export interface LoopClient {
  /** Says whether to go on. After a no, the next `wake()` brings another frame. */
  frame(ms: number): boolean;
  /** While true, the loop never idles. */
  busy(): boolean;
  /** The loop has stopped, because it was left alone or, if `unseen`, because nobody can see it. */
  rest(unseen: boolean): void;
}

export class Loop implements ReactiveController {
  readonly #host: HTMLElement;
  readonly #client: LoopClient;
  #observer?: IntersectionObserver;
  /** Unknown from connection until the observer first reports. */
  #onScreen?: boolean = false;
  #request = 0;
  #lastFrame?: number;
  #lastWake = 0;

  constructor(host: ReactiveControllerHost & HTMLElement, client: LoopClient) {
    this.#host = host;
    this.#client = client;
    host.addController(this);
  }

  hostConnected(): void {
    this.#onScreen = undefined;
    this.#observer = new IntersectionObserver((entries) => {
      this.#onScreen = entries.at(-1)!.isIntersecting;
      this.#visibilityChanged();
    });
    this.#observer.observe(this.#host);
    document.addEventListener('visibilitychange', this.#visibilityChanged);
  }

  hostDisconnected(): void {
    this.#observer!.disconnect();
    document.removeEventListener('visibilitychange', this.#visibilityChanged);
    this.#onScreen = false;
    this.#visibilityChanged();
  }

  get seen(): boolean {
    return !!this.#onScreen && !document.hidden;
  }

  /** The observer reports only after the page's next frame. Looking now lets the game be in that frame. */
  look(): void {
    const { top, bottom } = this.#host.getBoundingClientRect();
    this.#onScreen ??= bottom > 0 && top < innerHeight;
  }

  /** Asks for frames, and starts the ten seconds to idle again. */
  readonly wake = (): void => {
    this.#lastWake = performance.now();
    if (this.seen) this.#request ||= requestAnimationFrame(this.#tick);
  };

  stop(): void {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.skipGap();
  }

  /** Keeps the time since this frame began out of the next one, as after compiling shaders. */
  skipGap(): void {
    this.#lastFrame = undefined;
  }

  readonly #visibilityChanged = (): void => {
    if (this.seen) return this.wake();
    this.#client.rest(true);
    this.stop();
  };

  readonly #tick = (now: number): void => {
    const ms = now - (this.#lastFrame ?? now - FIRST_FRAME_MS);
    this.#lastFrame = now;
    this.#request = requestAnimationFrame(this.#tick);
    if (this.#client.busy()) this.#lastWake = now;
    if (!this.#client.frame(ms)) {
      this.stop();
    } else if (now - this.#lastWake > IDLE_MS) {
      this.stop();
      this.#client.rest(false);
    }
  };
}
