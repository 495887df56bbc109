// Makes a compiled module as small as it will go.
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fail, output, run } from './shell.ts';
import { WASM_FEATURES } from './targets.ts';
import type { ShortNames } from './wasm-glue.ts';
import { prune } from './wasm-prune.ts';

function optimise(from: string, to: string): ShortNames {
  const wasmOpt = fileURLToPath(import.meta.resolve('binaryen/bin/wasm-opt'));
  const features = Object.values(WASM_FEATURES).map((feature) => `--enable-${feature}`);
  const passes = [
    '--zero-filled-memory',
    '--low-memory-unused',
    '-Oz',
    '--flatten',
    '--rereloop',
    '-Oz',
    '-Oz',
    '--strip-producers',
  ];
  // Functions of one module are alike, and pack better side by side.
  passes.push('--reorder-functions-by-name');
  // wasm-opt is itself wasm, and is done before V8's optimising compiler could pay for itself.
  const program = ['--liftoff-only', wasmOpt];
  const common = [...program, '--mvp-features', '--enable-bulk-memory-opt', ...features, '--strip-target-features'];
  // This copy keeps its function names, for twiggy.
  const named = join(dirname(to), 'named.wasm');
  run(process.execPath, [...common, from, ...passes, '-g', '-o', named]);
  if (/core(\[\w+\])?::fmt::/.test(readFileSync(named, 'latin1')))
    fail(`The game formats text, which costs thousands of bytes. Look for core::fmt in ${named}.`);
  const printed = output(process.execPath, [...common, named, '--minify-imports-and-exports-and-modules', '-o', to]);
  if (printed === undefined) fail('wasm-opt failed.');
  const { imports, exports } = JSON.parse(printed) as Record<'imports' | 'exports', string[][]>;
  const byLongName = (list: string[][]): Map<string, string> =>
    new Map(list.map((names) => names.slice(-2) as [string, string]));
  return { imports: byLongName(imports), exports: byLongName(exports) };
}

/** Gives the module as the scripts carry it. Each stage of it is left in the folder `work`. */
export async function shrink(compiled: Buffer, work: string): Promise<{ wasm: Buffer; shortNames: ShortNames }> {
  const [pruned, final] = [join(work, 'pruned.wasm'), join(work, 'final.wasm')];
  writeFileSync(pruned, await prune(compiled));
  const shortNames = optimise(pruned, final);
  return { wasm: readFileSync(final), shortNames };
}
