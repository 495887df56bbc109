// Notes what the game holds on to, all of which its removal must end.
import type { Hooks } from './hooks.ts';
import type { Host } from './host.ts';
import type { Listening } from './listeners.ts';

export interface Holdings {
  /** Removes the element, lets what would end by itself do so, on any clock, and describes all that is still held. */
  remove(): Promise<string[]>;
  /** Runs each of the game's waiting timers once, however far off it is. */
  skipAhead(): void;
}

export function watchHoldings(hooks: Hooks, host: Host, listeners: () => Listening[]): Holdings {
  type Callback = (...args: unknown[]) => void;
  interface Holding {
    what: string;
    isOver?(): boolean;
    /** Makes a scheduled call now. */
    hurry?(): void;
    isBrief?: boolean;
  }
  const BRIEF_MS = 1000;
  /** What is still asking for frames or timeouts after so many turns is taken to go on for ever. */
  const TURNS_TO_WIND_DOWN = 10;
  /** By the object that is held, or by the name of a scheduled call. */
  const held = new Map<unknown, Holding>();

  function watchScheduler(start: string, stops: string[], kind: string): void {
    const schedule: (...args: unknown[]) => number = Reflect.get(window, start);
    const cancel: Callback = Reflect.get(window, stops[0]!);
    const repeats = start === 'setInterval';
    Reflect.set(window, start, (callback: Callback | string, ...rest: unknown[]) => {
      if (typeof callback !== 'function' || !hooks.isTheGame()) return schedule(callback, ...rest);
      const run: Callback = (...args) => {
        if (!repeats) held.delete(`${kind} ${id}`);
        callback.apply(window, args);
      };
      const id = schedule(run, ...rest);
      const ms = Number(rest[0]) || 0;
      const hurry = (): void => {
        const deadline = { didTimeout: true, timeRemaining: () => 0 };
        if (!repeats) cancel(id);
        try {
          run(...(kind === 'timer' ? rest.slice(1) : [kind === 'idle callback' ? deadline : performance.now()]));
        } catch (error) {
          reportError(error);
        }
      };
      const what = kind === 'timer' ? `${repeats ? 'an interval' : 'a timeout'} of ${ms} ms` : `an ${kind}`;
      held.set(`${kind} ${id}`, { what, hurry, isBrief: !repeats && ms <= BRIEF_MS });
      return id;
    });
    for (const stop of stops) hooks.afterCall(window, stop, (_, __, id: number) => held.delete(`${kind} ${id}`));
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
    hooks.afterCall(HTMLMediaElement.prototype, 'play', (media: HTMLMediaElement) =>
      held.set(media, { what: `a looping <${media.localName}>`, isOver: () => media.paused || !media.loop }),
    );
  }

  watchScheduler('requestAnimationFrame', ['cancelAnimationFrame'], 'animation frame');
  watchScheduler('requestIdleCallback', ['cancelIdleCallback'], 'idle callback');
  watchScheduler('setTimeout', ['clearTimeout', 'clearInterval'], 'timer');
  watchScheduler('setInterval', [], 'timer');
  watchObservers();
  watchDevices();

  const list = (): string[] =>
    [...[...held.values()].filter(({ isOver }) => !isOver?.()), ...listeners()].map(({ what }) => what);

  function hurry(isDue: (holding: Holding) => unknown): void {
    for (const [key, holding] of [...held]) if (held.has(key) && isDue(holding)) holding.hurry?.();
  }

  return {
    async remove() {
      host.element.remove();
      await host.frame();
      for (let turn = 0; turn < TURNS_TO_WIND_DOWN && list().length; turn++) {
        hurry(({ isBrief }) => isBrief);
        await host.frame();
      }
      return list();
    },
    skipAhead: () => hurry(() => true),
  };
}
