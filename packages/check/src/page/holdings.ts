// Notes what the game holds on to, all of which its removal must end.
import type { Hooks } from './hooks.ts';

export interface Holdings {
  /** Runs the game's waiting frames and short timeouts now, so that what would end by itself does, on any clock. */
  hurry(): void;
  /** Describes all that is still held. */
  list(): string[];
}

export function watchHoldings(hooks: Hooks): Holdings {
  type Callback = (...args: unknown[]) => void;
  interface Holding {
    what: string;
    isOver?(): boolean;
    hurry?(): void;
  }
  const SHORT_MS = 1000;
  /** By the object that is held, or by the name of a scheduled call. */
  const held = new Map<unknown, Holding>();

  function watchScheduler(start: string, stops: string[], kind: string): void {
    const schedule: (...args: unknown[]) => number = Reflect.get(window, start);
    const cancel: Callback = Reflect.get(window, stops[0]!);
    const [repeats, isFrame] = [start === 'setInterval', kind === 'frame'];
    Reflect.set(window, start, (callback: Callback | string, ...rest: unknown[]) => {
      if (typeof callback !== 'function' || !hooks.isTheGame()) return schedule(callback, ...rest);
      const run: Callback = (...args) => {
        if (!repeats) held.delete(`${kind} ${id}`);
        callback.apply(window, args);
      };
      const id = schedule(run, ...rest);
      const ms = Number(rest[0]) || 0;
      const hurry = (): void => {
        cancel(id);
        run(...(isFrame ? [performance.now()] : rest.slice(1)));
      };
      const what = isFrame ? 'an animation frame' : `${repeats ? 'an interval' : 'a timeout'} of ${ms} ms`;
      held.set(`${kind} ${id}`, { what, hurry: repeats || ms > SHORT_MS ? undefined : hurry });
      return id;
    });
    for (const stop of stops) hooks.afterCall(window, stop, (_, __, id: number) => held.delete(`${kind} ${id}`));
  }

  function watchListeners(): void {
    type Args = [type: string, listener: unknown, options?: boolean | AddEventListenerOptions];
    const listeners = new Set<{ target: EventTarget; type: string; listener: unknown; capture: boolean }>();
    const { addEventListener } = EventTarget.prototype;
    const outsiders = new Map<EventTarget | null, string>([
      [window, 'window'],
      [document, 'document'],
      [document.documentElement, '<html>'],
      [document.body, '<body>'],
      [visualViewport, 'visualViewport'],
    ]);
    const optionsOf = (options: Args[2]): AddEventListenerOptions =>
      typeof options === 'boolean' ? { capture: options } : (options ?? {});
    const forget = (target: EventTarget, _: unknown, ...[type, listener, options]: Args): void => {
      for (const other of listeners) {
        const isSame = other.target === target && other.type === type && other.listener === listener;
        if (isSame && other.capture === !!optionsOf(options).capture) listeners.delete(other);
      }
    };
    const note = (target: EventTarget, _: unknown, ...[type, listener, options]: Args): void => {
      const place = target instanceof MediaQueryList ? 'a media query' : outsiders.get(target);
      if (!place || !listener) return;
      const { capture = false, once, signal } = optionsOf(options);
      const entry = { target, type, listener, capture: !!capture };
      listeners.add(entry);
      if (once) addEventListener.call(target, type, () => listeners.delete(entry), { capture, once, passive: true });
      const isOver = (): boolean => !listeners.has(entry) || !!signal?.aborted;
      held.set(entry, { what: `a ${type} listener on ${place}`, isOver });
    };
    hooks.afterCall(EventTarget.prototype, 'addEventListener', note);
    hooks.afterCall(EventTarget.prototype, 'removeEventListener', forget);
    for (const [target, place] of outsiders) {
      for (const name in target) {
        if (!name.startsWith('on')) continue;
        const before: unknown = Reflect.get(target, name);
        // The body shows some of the window's handlers as its own.
        const others = (): unknown[] => [null, before, target === document.body ? Reflect.get(window, name) : null];
        const isOver = (): boolean => others().includes(Reflect.get(target, name));
        held.set(`${place} ${name}`, { what: `${name} on ${place}`, isOver });
      }
    }
  }

  function watchObservers(): void {
    const targets = new WeakMap<object, Set<unknown>>();
    for (const { name, prototype } of [ResizeObserver, IntersectionObserver, MutationObserver, PerformanceObserver]) {
      hooks.afterCall(prototype, 'observe', (observer: object, _, target: unknown) => {
        targets.set(observer, (targets.get(observer) ?? new Set()).add(target));
        held.set(observer, { what: `an observer (${name})`, isOver: () => !targets.get(observer)?.size });
      });
      hooks.afterCall(prototype, 'disconnect', (observer: object) => targets.delete(observer));
      if (!('unobserve' in prototype)) continue;
      hooks.afterCall(prototype, 'unobserve', (observer: object, _, target) => targets.get(observer)?.delete(target));
    }
  }

  function watchDevices(): void {
    for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
      hooks.afterCall(prototype, 'getContext', (_, context: WebGLRenderingContext | null, kind: string) => {
        if (!context || !kind.includes('webgl')) return;
        held.set(context, { what: 'a GL context', isOver: () => context.isContextLost() });
      });
    }
    hooks.afterNew('AudioContext', (context) => held.set(context, { what: 'an audio context' }));
    hooks.afterCall(AudioContext.prototype, 'close', (context) => held.delete(context));
    hooks.afterNew('Worker', (worker) => held.set(worker, { what: 'a worker' }));
    hooks.afterCall(Worker.prototype, 'terminate', (worker) => held.delete(worker));
    hooks.afterCall(MediaRecorder.prototype, 'start', (recorder: MediaRecorder) =>
      held.set(recorder, { what: 'a recorder', isOver: () => recorder.state === 'inactive' }),
    );
  }

  watchScheduler('requestAnimationFrame', ['cancelAnimationFrame'], 'frame');
  watchScheduler('setTimeout', ['clearTimeout', 'clearInterval'], 'timer');
  watchScheduler('setInterval', [], 'timer');
  watchListeners();
  watchObservers();
  watchDevices();

  return {
    hurry() {
      for (const [key, { hurry }] of [...held]) if (held.has(key)) hurry?.();
    },
    list: () => [...held.values()].filter(({ isOver }) => !isOver?.()).map(({ what }) => what),
  };
}
