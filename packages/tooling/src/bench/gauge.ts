// Runs in the benchmark's pages before their scripts, and measures the game and its twin alike.
import type { AnyGame } from '../drive/bot.ts';

/** One frame of the game's output: each layer's instances as floats, and the camera's matrix. */
export interface Recorded {
  layers: number[][];
  camera: number[];
}

export interface Timing {
  /** In the page's frame callbacks and the microtasks after them. */
  mainMs: number;
  /** Until the last pixel is ready. */
  wholeMs: number;
  draws: number;
}

export interface Gauge {
  /** The twin's page has none. */
  game: AnyGame;
  /** Set by the page just before the script under test. */
  scriptStart: number;
  /** From there until the first frame's pixels are ready. */
  firstFrameMs: Promise<number>;
  /** Takes the clock over, so that `frame` alone brings frames. */
  hold(): void;
  /** Gives the clock back to the browser, and counts its frames. */
  release(): void;
  liveFrames: number;
  /** One sixtieth of a second. With `skip` it is neither drawn nor waited for. */
  frame(skip?: boolean): Promise<Timing>;
  /** Set it to an array to have each frame added. */
  tape?: Recorded[];
  atlas?: HTMLCanvasElement;
  memory?: WebAssembly.Memory;
}

declare global {
  var gauge: Gauge;
}

export function installGauge(recording: boolean): void {
  const realFrame = requestAnimationFrame.bind(window);
  const waiting = new Map<number, FrameRequestCallback>();
  let [lastId, draws, clock] = [0, 0, 0];
  let [held, skipping] = [false, false];
  let gl: WebGL2RenderingContext | undefined;
  let firstFrame: (ms: number) => void;
  let taped: Recorded = { layers: [], camera: [] };

  const finish = (): void => gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  const runWaiting = (now: number): void => {
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
  };

  globalThis.gauge = {
    game: document.getElementById('game') as AnyGame,
    scriptStart: 0,
    firstFrameMs: new Promise((resolve) => (firstFrame = resolve)),
    hold() {
      [held, clock] = [true, performance.now()];
    },
    liveFrames: 0,
    release() {
      const tick = (now: number): void => {
        gauge.liveFrames++;
        runWaiting(now);
        realFrame(tick);
      };
      skipping = false;
      realFrame(tick);
    },
    async frame(skip = false) {
      if (!skip) await new Promise(realFrame);
      [skipping, draws, taped] = [skip, 0, { layers: [], camera: [] }];
      const callbacks = [...waiting.values()];
      waiting.clear();
      clock += 1000 / 60;
      const start = performance.now();
      for (const callback of callbacks) callback(clock);
      // Lit renders in a microtask, which is queued ahead of this one.
      await null;
      const mainMs = performance.now() - start;
      if (!skip) finish();
      gauge.tape?.push(taped);
      return { mainMs, wholeMs: performance.now() - start, draws };
    },
  };

  window.cancelAnimationFrame = (id) => void waiting.delete(id);
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    if (!held) {
      realFrame((now) => {
        if (held) return;
        runWaiting(now);
        if (!draws) return;
        finish();
        console.timeStamp('first frame');
        firstFrame(performance.now() - gauge.scriptStart);
      });
    }
    return lastId;
  };

  type Call = (this: WebGL2RenderingContext, ...args: unknown[]) => void;
  const calls = WebGL2RenderingContext.prototype as unknown as Record<string, Call>;
  const intercept = (name: string, proceed: (context: WebGL2RenderingContext, args: unknown[]) => unknown): void => {
    const call = calls[name]!;
    calls[name] = function (...args) {
      if (proceed(this, args) !== false) call.apply(this, args);
    };
  };
  for (const name of ['drawElements', 'drawArrays', 'drawElementsInstanced', 'drawArraysInstanced']) {
    intercept(name, (context) => ((gl = context), draws++, !skipping));
  }
  intercept('clear', () => !skipping);
  if (!recording) return;

  // The game uploads all its instances at once. Each layer has a vertex array that points at its share of them.
  const starts = new WeakMap<object, number>();
  const layerStarts = new Set<number>();
  let uploaded = new Float32Array();
  let bound: object;
  intercept('bindVertexArray', (_, [array]) => (bound = array as object));
  intercept('vertexAttribPointer', (_, [index, , , , , bytes]) => {
    if (index !== 1) return;
    starts.set(bound, +bytes! / 4);
    layerStarts.add(+bytes! / 4);
  });
  intercept('bufferSubData', (_, [, , bytes]) => (uploaded = new Float32Array((bytes as Uint8Array).slice().buffer)));
  intercept('drawElementsInstanced', (_, [, , , , count]) => {
    const start = starts.get(bound)!;
    if (gauge.tape) taped.layers[[...layerStarts].indexOf(start)] = [...uploaded.subarray(start, start + +count! * 20)];
  });
  intercept('uniform4fv', (_, [, view]) => (taped.camera = [...(view as Float32Array)].slice(0, 16)));
  intercept('texImage2D', (_, args) => (gauge.atlas = args.at(-1) as HTMLCanvasElement));
  const instantiate = WebAssembly.instantiate as (...args: unknown[]) => Promise<WebAssembly.Instance>;
  WebAssembly.instantiate = (async (...args: unknown[]) => {
    const instance = await instantiate(...args);
    // The first instance is the one that plays.
    gauge.memory ??= Object.values(instance.exports).find((item) => item instanceof WebAssembly.Memory);
    return instance;
  }) as typeof WebAssembly.instantiate;
}
