// The window that an element is in, which needn't be the one that ran this script.

export type View = Window & typeof globalThis;

/** `URL` by its other name, since many pages have taken that one for something of their own. */
export const Url = (globalThis as { webkitURL?: typeof URL }).webkitURL ?? globalThis.URL;

export function windowOf(node: Node): View {
  return node.ownerDocument!.defaultView ?? window;
}

/** The box that holds a game's screens. Extensions put nodes of their own beside it. */
export function frameOf(host: Element): HTMLElement | null | undefined {
  return host.shadowRoot?.querySelector('.frame');
}

/** The name of a value's class, whichever window it is from. */
export function kindOf(value: unknown): string {
  return {}.toString.call(value).slice(8, -1);
}

export function nextTask(afterMs?: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, afterMs));
}

/** How many times, 10 ms apart, to look whether the parser has moved on. */
const PARSER_PATIENCE = 100;

/** Resolves in a later task, once a script just after the element has run. A busy parser may rest between the two. */
export async function afterNeighbours(element: Element): Promise<void> {
  const isLast = (node: Element | null): boolean => !node || (!node.nextElementSibling && isLast(node.parentElement));
  let looks = 0;
  do await nextTask(looks && 10);
  while (looks++ < PARSER_PATIENCE && element.ownerDocument.readyState === 'loading' && isLast(element));
}

/** Keeps callbacks that `start` registers out of any zone.js zone, where each would make Angular check the whole page. */
export function unzoned<Result>(start: () => Result): Result {
  const zone = (globalThis as { Zone?: { root?: { run(start: () => Result): Result } } }).Zone?.root;
  return zone?.run ? zone.run(start) : start();
}

/** Hears these events on their way down, ahead of the page's own handlers. Returns the way to stop. */
export function listen(target: EventTarget, types: string, listener: (event: never) => void): () => void {
  const forAll = (method: 'addEventListener' | 'removeEventListener'): void => {
    for (const type of types.split(' '))
      target[method](type, listener as EventListener, { capture: true, passive: false });
  };
  unzoned(() => forAll('addEventListener'));
  return () => forAll('removeEventListener');
}

/** What an event was aimed at, inside any open shadow root. */
export function targetOf(event: Event): HTMLElement {
  return event.composedPath()[0] as HTMLElement;
}

/** Keeps an event from the browser and from every other handler. */
export function swallow(event: Event): void {
  if (event.cancelable) event.preventDefault();
  event.stopImmediatePropagation();
}

export function createBox(className: string, tag = 'div'): HTMLElement {
  return Object.assign(document.createElement(tag), { className });
}
