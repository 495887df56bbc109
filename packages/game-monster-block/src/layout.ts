// Measures the element and the part of it that its panels leave clear for the city, and notes a wish for less motion.
import type { LitElement, ReactiveController } from 'lit';

const NARROW_BELOW = 640;
const SHORT_BELOW = 520;

export class Layout implements ReactiveController {
  /** An empty box that each screen puts where the camera's subject should be. */
  readonly clearing = document.createElement('div');
  /** The classes that the styles lay out by. The oldest browsers have no container queries. */
  classes = '';
  /** The element's size, then the clearing's left, top, width and height. */
  viewport: [number, number, number, number, number, number] = [0, 0, 0, 0, 0, 0];
  reducedMotion = false;

  readonly #host: LitElement;
  readonly #changed: () => void;
  /** Asking it costs as much as a tenth of a frame's script, so it is asked only in `measure`. */
  readonly #motionQuery = matchMedia('(prefers-reduced-motion:reduce)');
  #observer?: ResizeObserver;

  constructor(host: LitElement, changed: () => void) {
    this.#host = host;
    this.#changed = changed;
    this.clearing.className = 'clearing';
    host.addController(this);
  }

  hostConnected(): void {
    // Nothing is laid out in the observer's callback, so it can't loop: the next frame measures.
    this.#observer = new ResizeObserver(this.#changed);
    this.#observer.observe(this.#host);
    this.#observer.observe(this.clearing);
    this.#motionQuery.onchange = this.#changed;
  }

  hostDisconnected(): void {
    this.#observer!.disconnect();
    this.#motionQuery.onchange = null;
  }

  /** Says whether the classes changed, in which case it must be measured again once they are rendered. */
  measure(): boolean {
    const { clientWidth: width, clientHeight: height } = this.#host;
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = this.clearing;
    const before = this.classes;
    const short = height < SHORT_BELOW;
    const narrow = width < NARROW_BELOW && !(short && width > height * 1.4 && width >= 480);
    this.classes = `${narrow ? 'narrow' : 'wide'}${short ? ' short' : ''}`;
    this.viewport = [width, height, offsetLeft, offsetTop, Math.max(offsetWidth, 60), Math.max(offsetHeight, 60)];
    this.reducedMotion = this.#motionQuery.matches;
    return before !== this.classes;
  }
}
