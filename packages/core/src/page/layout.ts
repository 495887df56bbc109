// Fits the screen on show to the element, measures the part that its panels leave clear for the picture, and notes a
// wish for less motion. The oldest browsers have no container queries, and none can ask whether a font fits.
import type { ReactiveController } from 'lit';
import type { Owner } from './component.ts';
import { createBox, windowOf } from './window.ts';

const NARROW_BELOW = 640;
const SHORT_BELOW = 520;
/** Each of these classes is added in turn, for as long as the screen would scroll. */
const SQUEEZES = ['snug', 'tight', 'bare'];

export class Layout implements ReactiveController {
  /** An empty box that each screen puts where the camera's subject should be. */
  readonly clearing = createBox('clearing');
  /** The element's size, then the clearing's left, top, width and height. */
  viewport: [number, number, number, number, number, number] = [0, 0, 0, 0, 0, 0];
  reducedMotion = false;

  readonly #element: Owner;
  readonly #changed: () => void;
  readonly #watched: Element[];
  /** Asking it costs as much as a tenth of a frame's script, so it is asked only in `measure`. */
  #motionQuery?: MediaQueryList;
  #observer?: ResizeObserver;

  /** `changed` is also called when the size of `fontSample` does. */
  constructor(element: Owner, fontSample: Element, changed: () => void) {
    this.#element = element;
    this.#changed = changed;
    this.#watched = [element, this.clearing, fontSample];
    element.addController(this);
  }

  hostConnected(): void {
    const view = windowOf(this.#element);
    // Nothing is laid out in the observer's callback, so it can't loop: the next frame measures.
    this.#observer = new view.ResizeObserver(this.#changed);
    for (const element of this.#watched) this.#observer.observe(element);
    this.#motionQuery = view.matchMedia('(prefers-reduced-motion:reduce)');
    this.#motionQuery.onchange = this.#changed;
  }

  hostDisconnected(): void {
    this.#observer!.disconnect();
    this.#motionQuery!.onchange = null;
  }

  /** `box` holds every screen, and takes the classes that the styles lay out by. */
  measure(box: HTMLElement): void {
    const { clientWidth: width, clientHeight: height } = this.#element;
    const short = height < SHORT_BELOW;
    const flat = width > height * 1.4 && width >= 480;
    const narrow = width < NARROW_BELOW && !flat;
    const all = (selector: string): HTMLElement[] => [...box.querySelectorAll<HTMLElement>(selector)];
    const scrollers = all('.screen,.dialog');
    const scrolls = (panel?: HTMLElement): boolean => !!panel && panel.scrollHeight > panel.clientHeight + 1;
    const scrollTops = scrollers.map(({ scrollTop }) => scrollTop);

    for (const [name, on] of Object.entries({ narrow, flat, short, low: short && !narrow }))
      box.classList.toggle(name, on);
    box.classList.remove(...SQUEEZES);
    for (const squeeze of [...SQUEEZES, '']) {
      all('.fit').forEach(shrinkToFit);
      if (squeeze && scrolls(scrollers.at(-1))) box.classList.add(squeeze);
      else break;
    }
    scrollers.forEach((panel, index) => (panel.scrollTop = scrollTops[index]!));

    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = this.clearing;
    this.viewport = [width, height, offsetLeft, offsetTop, Math.max(offsetWidth, 60), Math.max(offsetHeight, 60)];
    this.reducedMotion = this.#motionQuery!.matches;
  }
}

/** Makes text smaller until its longest word fits, so that no font breaks a word in two. */
function shrinkToFit(text: HTMLElement): void {
  text.style.removeProperty('--_fit');
  const share = text.clientWidth / text.scrollWidth;
  if (share < 1) text.style.setProperty('--_fit', `${share * 0.98}`);
}
