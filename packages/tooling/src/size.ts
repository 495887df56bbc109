// Measures the bundle against its budget.
import type { Metafile } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { BUNDLE } from './paths.ts';
import { fail } from './shell.ts';

const BUDGET = 60_000;

/** The budget is defined by `gzip -9`. Node's zlib, which differs by a little, stands in where there is no gzip. */
export function gzipSize(input: Buffer | string): number {
  const { status, stdout } = spawnSync('gzip', ['-9'], { input });
  return (status === 0 ? stdout : gzipSync(input, { level: 9 })).length;
}

export function checkBudget(): void {
  const size = gzipSize(readFileSync(BUNDLE));
  console.log(`og-monster-block.js: ${size} of ${BUDGET} gzip bytes`);
  if (size > BUDGET)
    fail(`The bundle is ${size - BUDGET} bytes over its budget. \`npm run size\` shows where they are.`);
}

const PARTS: [string, RegExp][] = [
  ['Lit', /node_modules/],
  ['wasm glue', /generated/],
  ['core', /packages\/core/],
  ['styles', /\.css$/],
  ['text', /\/text\//],
  ['views', /\/views\//],
  ['element', /./],
];

/**
 * The wasm is measured alone. The script's parts compress together, so its size is shared among them by what each
 * gzips to alone.
 */
export function sizeByPart(metafile: Metafile, script: string): Record<string, number> {
  const bundle = readFileSync(BUNDLE, 'ascii');
  const payload = /[\w+/]{9999,}=*/;
  const wasm = gzipSize(payload.exec(bundle)![0]);
  const texts = new Map<string, string>();
  let offset = 0;
  for (const [path, { bytesInOutput }] of Object.entries(Object.values(metafile.outputs)[0]!.inputs)) {
    const [part] = PARTS.find(([, pattern]) => pattern.test(path))!;
    texts.set(part, (texts.get(part) ?? '') + script.slice(offset, (offset += bytesInOutput)));
  }
  const alone = [...texts].map(([part, text]) => [part, gzipSize(text.replace(payload, ''))] as const);
  const share = (gzipSize(bundle) - wasm) / alone.reduce((sum, [, size]) => sum + size, 0);
  return { wasm, ...Object.fromEntries(alone.map(([part, size]) => [part, Math.round(size * share)])) };
}
