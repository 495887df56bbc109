// Times the frames of a game's wasm as it plays replays: with a ghost and without, and in each edition.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Shot, Subject, Wasm } from '../../../core/generated/bridge.ts';
import { CHOSEN, type GamePaths } from '../paths.ts';
import { wasmWorkFolder } from '../wasm.ts';
import { type Lab, median } from './lab.ts';

export interface Showing {
  replay: string;
  ghost?: string;
  /** How much of it is played before the timing. */
  fromMs?: number;
  game?: GamePaths;
}

interface Rig {
  rounds: (Showing & { glue: string; base64: string })[];
  shot: Shot;
  subject: Subject;
}

export interface Frame {
  mainMs: number;
  wholeMs: number;
}

/** Runs in the page. The rounds take turns, so that a slow spell of the machine's falls on all alike. */
async function timeInPage({ rounds, shot, subject }: Rig): Promise<Frame[][]> {
  const [width, height, frames, shadowSize] = [1280, 720, 48, 768];
  const sides = [];
  for (const { glue, base64, replay, ghost = '', fromMs = 0 } of rounds) {
    const { instantiate } = (await import(`data:text/javascript,${encodeURIComponent(glue)}`)) as {
      instantiate(module: WebAssembly.Module): Promise<Wasm>;
    };
    const module = await WebAssembly.compile(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
    const wasm = await instantiate(module);
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const gl = canvas.getContext('webgl2', { stencil: true })!;
    wasm.attach(gl, shadowSize);
    wasm.setAtlas(document.createElement('canvas'));
    wasm.setViewport(width, height, 0, 0, width, height);
    if (!wasm.watch(replay) || wasm.race(ghost) !== !!ghost) throw Error('The replay was refused');
    for (let played = 0; played < fromMs; played += 100) wasm.advance(100, shot, false);
    sides.push({ wasm, gl, timings: [] as Frame[] });
  }
  for (let frame = 0; frame < frames; frame++) {
    for (const { wasm, gl, timings } of sides) {
      // The frames that are timed are spread over ten seconds.
      wasm.advance(200, shot, false);
      const start = performance.now();
      wasm.advance(1000 / 60, shot, false);
      wasm.draw(subject, 0, width, height);
      const mainMs = performance.now() - start;
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      timings.push({ mainMs, wholeMs: performance.now() - start });
    }
  }
  return sides.map(({ timings }) => timings.slice(frames / 4));
}

export async function time(lab: Lab, rounds: Showing[]): Promise<Frame[][]> {
  // The build writes this module, so it can't be loaded before that.
  const names = await import('../../../core/generated/bridge.ts');
  const page = await lab.blank();
  const sides = await page.evaluate(timeInPage, {
    rounds: rounds.map(({ game = CHOSEN, ...round }) => ({
      ...round,
      glue: readFileSync(join(game.folder, 'generated/wasm.js'), 'utf8'),
      base64: readFileSync(join(wasmWorkFolder(game.slug), 'final.wasm'), 'base64'),
    })),
    shot: names.Shot.Play,
    subject: names.Subject.Game,
  });
  await page.close();
  return sides;
}

/** The ghost is the round's own replay, so it is always in view. */
export async function ghostCost(lab: Lab, replay: string): Promise<void> {
  const sides = await time(lab, [{ replay }, { replay, ghost: replay }]);
  const compare = (key: keyof Frame): string => {
    const [alone, racing] = sides.map((frames) => median(frames.map((frame) => frame[key]))) as [number, number];
    return `${racing.toFixed(2)} ms against ${alone.toFixed(2)}, ratio ${(racing / alone).toFixed(2)}`;
  };
  console.log(`A whole frame with a ghost: ${compare('wholeMs')} (target 1.15). Its wasm alone: ${compare('mainMs')}`);
}

/** A round's busy frame is its ninth decile, which leaves out the machine's own hiccups. */
export async function editionCost(lab: Lab, first: string[], later: string[]): Promise<void> {
  const sides = await time(
    lab,
    [...first, ...later].map((replay) => ({ replay })),
  );
  const compare = (key: keyof Frame): string => {
    const busy = sides.map(
      (frames) => frames.map((frame) => frame[key]).sort((a, b) => a - b)[Math.floor(frames.length * 0.9)]!,
    );
    const [usual, busiest] = [median(busy.slice(0, first.length)), Math.max(...busy.slice(first.length))];
    return `${busiest.toFixed(2)} ms against ${usual.toFixed(2)}, ratio ${(busiest / usual).toFixed(2)}`;
  };
  console.log(
    `A busy frame of the busiest of ${later.length} rounds of a later edition: ${compare('wholeMs')} (target 1.25). Its wasm alone: ${compare('mainMs')}`,
  );
}
