// Runs in the page before its scripts. It takes over the clock, so that a round plays as fast as it can be computed,
// and it notes the game's events. The bundle itself has no test hook.

export interface Probe {
  events: { type: string; detail: Record<string, unknown> }[];
  /** Software GL is slow, so draw calls are dropped unless this is set. */
  drawing: boolean;
  /** How many frames the page has been given. */
  frames: number;
  /** The latest recorder has had its first frame. */
  filming: boolean;
  /** Moves the clock on, in frames of at most `frameMs`. Only the last is drawn, and only if `draw` is set. */
  advance(ms: number, frameMs: number, draw: boolean): Promise<void>;
  /** Waits for the browser's own next frames, in which its observers report. */
  settle(): Promise<void>;
}

declare global {
  var probe: Probe;
}

function installProbe(realClock: boolean): void {
  const realFrame = requestAnimationFrame.bind(window);
  const waiting = new Map<number, FrameRequestCallback>();
  let now = 1000;
  let lastId = 0;

  globalThis.probe = {
    events: [],
    drawing: realClock,
    frames: 0,
    filming: false,
    async advance(ms, frameMs, draw) {
      for (let left = ms; left > 1e-6; left -= frameMs) {
        probe.drawing = draw && left <= frameMs + 1e-6;
        now += Math.min(left, frameMs);
        for (const id of [...waiting.keys()]) {
          const callback = waiting.get(id);
          if (!waiting.delete(id)) continue;
          probe.frames++;
          callback!(now);
        }
        // Lit renders in microtasks.
        for (let turn = 0; turn < 8; turn++) await null;
      }
    },
    settle: () => new Promise((resolve) => realFrame(() => realFrame(() => resolve()))),
  };

  const names =
    'ready level-start level-complete level-fail game-complete state-change round-end error track export phase knockout';
  for (const name of names.split(' ')) {
    document.addEventListener(`og-${name}`, (event) =>
      probe.events.push({ type: event.type, detail: (event as CustomEvent).detail }),
    );
  }
  if (realClock) return;

  const recorder = window.MediaRecorder?.prototype;
  const start = recorder?.start;
  if (recorder) {
    recorder.start = function (...args) {
      probe.filming = false;
      this.addEventListener('start', () => (probe.filming = true));
      start.apply(this, args);
    };
  }

  performance.now = () => now;
  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
  const gl = WebGL2RenderingContext.prototype as unknown as Record<string, (...args: unknown[]) => void>;
  for (const name of ['clear', 'drawElementsInstanced']) {
    const call = gl[name]!;
    gl[name] = function (...args) {
      if (probe.drawing) call.apply(this, args);
    };
  }
}

/** The script to run first in a page. tsx wraps named functions in a helper, which the page must be given too. */
export function probeScript(realClock = false): string {
  return `globalThis.__name = (f) => f; (${installProbe.toString()})(${realClock})`;
}
