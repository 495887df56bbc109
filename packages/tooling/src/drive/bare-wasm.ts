// A game's wasm, as its script carries it, with no element round it. All but drawing works in Node.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CommonCue, CommonGauge, Shot, type Wasm } from '../../../core/generated/bridge.ts';
import { CHOSEN } from '../paths.ts';
import { wasmWorkFolder } from '../wasm.ts';

export async function bareWasm(game = CHOSEN, script: 'small' | 'full' = 'small'): Promise<Wasm> {
  const folder = wasmWorkFolder(game.slug, script);
  // A game that draws no brand has one wasm for both scripts.
  const glue = folder === wasmWorkFolder(game.slug) ? 'wasm.js' : 'full-wasm.js';
  const { instantiate } = (await import(`${pathToFileURL(join(game.folder, 'generated', glue))}`)) as {
    instantiate(module: WebAssembly.Module): Promise<Wasm>;
  };
  return instantiate(new WebAssembly.Module(readFileSync(join(folder, 'final.wasm'))));
}

/** Plays on until the round ends, and gives its score. `beforeFrame` may give input. */
export function playOut(wasm: Wasm, beforeFrame?: (frame: number) => void): number {
  for (let frame = 0; frame < 20_000; frame++) {
    beforeFrame?.(frame);
    if (wasm.advance(50, Shot.Play, false) & CommonCue.Ended) return wasm.read()[CommonGauge.Score]!;
  }
  throw Error('The round never ended');
}

/** A whole round of walking in loops and pressing every button. */
export function wander(wasm: Wasm, seed: number): { replay: string; score: number } {
  wasm.load(seed, 0, 1, 0, 0);
  const score = playOut(wasm, (frame) =>
    wasm.control(Math.sin(frame / 23), Math.cos(frame / 37), 1, frame % 40 ? 0 : 7, -1, -1),
  );
  return { replay: wasm.replay(), score };
}
