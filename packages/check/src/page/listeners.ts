// Notes the game's listeners on whatever outlives its element.
import type { Hooks } from './hooks.ts';

export interface Listening {
  target: EventTarget;
  type: string;
  listener: EventListenerOrEventListenerObject;
  /** As in `a blur listener on window`. */
  what: string;
}

/** Gives the way to list those that are still there. */
export function watchListeners(hooks: Hooks): () => Listening[] {
  type Args = [type: string, listener: Listening['listener'] | null, options?: boolean | AddEventListenerOptions];
  const listeners = new Set<Listening & { capture: boolean; signal?: AbortSignal }>();
  const { addEventListener } = EventTarget.prototype;
  const outsiders = new Map<EventTarget | null, string>([
    [window, 'window'],
    [document, 'document'],
    [document.documentElement, '<html>'],
    [document.body, '<body>'],
    [document.fonts, 'document.fonts'],
    [visualViewport, 'visualViewport'],
    [screen.orientation, 'screen.orientation'],
  ]);
  const placeOf = (target: EventTarget): string | undefined =>
    target instanceof MediaQueryList ? 'a media query' : outsiders.get(target);

  const optionsOf = (options: Args[2]): AddEventListenerOptions =>
    typeof options === 'boolean' ? { capture: options } : (options ?? {});
  const forget = (target: EventTarget, _: unknown, ...[type, listener, options]: Args): void => {
    for (const other of listeners) {
      const isSame = other.target === target && other.type === type && other.listener === listener;
      if (isSame && other.capture === !!optionsOf(options).capture) listeners.delete(other);
    }
  };
  const note = (target: EventTarget, _: unknown, ...[type, listener, options]: Args): void => {
    if (!placeOf(target) || !listener) return;
    const { capture = false, once, signal } = optionsOf(options);
    const what = `a ${type} listener on ${placeOf(target)}`;
    const entry = { target, type, listener, what, capture: !!capture, signal };
    listeners.add(entry);
    if (once) addEventListener.call(target, type, () => listeners.delete(entry), { capture, once, passive: true });
  };
  hooks.afterCall(EventTarget.prototype, 'addEventListener', note);
  hooks.afterCall(EventTarget.prototype, 'removeEventListener', forget);
  for (const [method, hear] of Object.entries({ addListener: note, removeListener: forget }))
    hooks.afterCall(MediaQueryList.prototype, method, (query: EventTarget, _, listener: Args[1]) =>
      hear(query, _, 'change', listener),
    );

  const handlersOf = (target: EventTarget): Listening[] => {
    const found = [];
    for (const name in target) {
      const listener = name.startsWith('on') && Reflect.get(target, name);
      // The body shows some of the window's handlers as its own.
      if (typeof listener !== 'function' || (target === document.body && listener === Reflect.get(window, name)))
        continue;
      found.push({ target, type: name.slice(2), listener, what: `${name} on ${placeOf(target)}` });
    }
    return found;
  };
  const owners = [...outsiders.keys()].filter((target) => target !== null);
  const drivers = owners.flatMap(handlersOf).map(({ listener }) => listener);
  hooks.afterCall(window, 'matchMedia', (_, query: MediaQueryList) => owners.push(query));

  return () => [
    ...owners.flatMap(handlersOf).filter(({ listener }) => !drivers.includes(listener)),
    ...[...listeners].filter(({ signal }) => !signal?.aborted),
  ];
}
