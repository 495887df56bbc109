// Measures the bundle against its budget.
import type { Metafile } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import { BUNDLE, type GamePaths } from './paths.ts';
import { fail } from './shell.ts';

const BUDGETS = { bundle: 60_000, fullBundle: 100_000 };
/** What the build has packed, as a string in a script. */
export const PAYLOAD = /"[#-;=-[\]-~]{2000,}"/g;

/** The larger of what `gzip -9` and Node's zlib make of it, since a host may measure with either. */
export function gzipSize(input: Buffer | string): number {
  // Windows has no gzip.
  return Math.max(spawnSync('gzip', ['-9'], { input }).stdout?.length ?? 0, gzipSync(input, { level: 9 }).length);
}

export function checkBudget(game: GamePaths): void {
  for (const [script, budget] of Object.entries(BUDGETS)) {
    const path = game[script as keyof typeof BUDGETS];
    const size = gzipSize(readFileSync(path));
    console.log(`${basename(path)}: ${size} of ${budget} gzip bytes`);
    if (size > budget) fail(`It is ${size - budget} bytes over its budget. \`npm run size\` shows where they are.`);
  }
}

const PARTS: [string, RegExp][] = [
  ['Lit', /node_modules/],
  ['wasm glue', /generated/],
  ['views', /\/views\//],
  ['features', /\/features\//],
  ['kit', /packages\/core/],
  ['game', /./],
];

/**
 * The two payloads are measured alone. The script's parts compress together, so its size is shared among them by what each
 * gzips to alone.
 */
export function sizeByPart(metafile: Metafile, script: string): Record<string, number> {
  const bundle = readFileSync(BUNDLE, 'ascii');
  const [text, wasm] = script
    .match(PAYLOAD)!
    .map(gzipSize)
    .sort((a, b) => a - b) as [number, number];
  const texts = new Map<string, string>();
  // The parts' places are known only roughly, so a payload could straddle two.
  const blanked = script.replace(PAYLOAD, (payload) => ' '.repeat(payload.length));
  let offset = 0;
  for (const [path, { bytesInOutput }] of Object.entries(Object.values(metafile.outputs)[0]!.inputs)) {
    const [part] = PARTS.find(([, pattern]) => pattern.test(path))!;
    texts.set(part, (texts.get(part) ?? '') + blanked.slice(offset, (offset += bytesInOutput)));
  }
  const alone = [...texts].map(([part, text]) => [part, gzipSize(text)] as const);
  const share = (gzipSize(bundle) - wasm - text) / alone.reduce((sum, [, size]) => sum + size, 0);
  return {
    wasm,
    'css, text': text,
    ...Object.fromEntries(alone.map(([part, size]) => [part, Math.round(size * share)])),
  };
}
