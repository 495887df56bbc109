// Makes a compiled module as small as it will go.
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fail, output, run } from './shell.ts';
import { WASM_FEATURES } from './targets.ts';
import type { ShortNames } from './wasm-glue.ts';
import { NAMES_SECTION } from './wasm-names.ts';

/** Cuts out the names, which binaryen would keep. A section is an id, a length in LEB128, and that many bytes. */
function withoutNames(wasm: Buffer): Buffer {
  const CUSTOM = 0;
  const FIRST_SECTION = 8;
  for (let start = FIRST_SECTION; start < wasm.length;) {
    let [body, length] = [start + 1, 0];
    for (let shift = 0, more = true; more; shift += 7) {
      length |= (wasm[body]! & 0x7f) << shift;
      more = wasm[body++]! > 0x7f;
    }
    if (wasm[start] === CUSTOM && wasm.toString('latin1', body + 1, body + 1 + wasm[body]!) === NAMES_SECTION)
      return Buffer.concat([wasm.subarray(0, start), wasm.subarray(body + length)]);
    start = body + length;
  }
  return wasm;
}

/** The ways into a panic. The element reports any trap alike, so their messages and formatting are dead weight. */
const PANICS = /panicking|_fail(ed)?\b|panic_|handle_alloc_error|capacity_overflow|raw_vec.*handle_error|throw_str/;

/** Exports that only wasm-bindgen's own glue calls. Its start sets up handles for constants that are never used. */
const UNUSED_EXPORTS = ['__wbindgen_start', '__wbindgen_exn_store'];

async function prune(wasm: Uint8Array): Promise<Uint8Array> {
  // In a namespace that isn't its own, tsx leaves a module alone. It would spend 15 seconds on rewriting this one.
  const untouched = `${import.meta.resolve('binaryen')}?tsx-namespace=none`;
  const { default: binaryen } = (await import(untouched)) as typeof import('binaryen');
  // A part of binaryen's API that its types leave out.
  const functions = (binaryen as unknown as { Function: { setBody(func: number, body: number): void } }).Function;
  const module = binaryen.readBinary(wasm);
  binaryen.setDebugInfo(true);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    const { name, body } = binaryen.getFunctionInfo(func);
    if (body && PANICS.test(name)) functions.setBody(func, module.unreachable());
  }
  for (const name of UNUSED_EXPORTS) module.removeExport(name);
  return module.emitBinary();
}

function optimise(from: string, to: string): ShortNames {
  const wasmOpt = fileURLToPath(import.meta.resolve('binaryen/bin/wasm-opt'));
  const features = Object.values(WASM_FEATURES).map((feature) => `--enable-${feature}`);
  const passes = ['--zero-filled-memory', '--low-memory-unused', '-Oz', '--converge', '--strip-producers'];
  // wasm-opt is itself wasm, and is done before V8's optimising compiler could pay for itself.
  const program = ['--liftoff-only', wasmOpt];
  const common = [...program, '--mvp-features', '--enable-bulk-memory-opt', ...features, '--strip-target-features'];
  // This copy keeps its function names, for twiggy.
  const named = join(dirname(to), 'named.wasm');
  run(process.execPath, [...common, from, ...passes, '-g', '-o', named]);
  const printed = output(process.execPath, [...common, named, '--minify-imports-and-exports-and-modules', '-o', to]);
  if (printed === undefined) fail('wasm-opt failed.');
  const { imports, exports } = JSON.parse(printed) as Record<'imports' | 'exports', string[][]>;
  const byLongName = (list: string[][]): Map<string, string> =>
    new Map(list.map((names) => names.slice(-2) as [string, string]));
  return { imports: byLongName(imports), exports: byLongName(exports) };
}

/** Gives the deflated module. Each stage of it is left in the folder `work`. */
export async function shrink(compiled: Buffer, work: string): Promise<{ deflated: Buffer; shortNames: ShortNames }> {
  const [pruned, final] = [join(work, 'pruned.wasm'), join(work, 'final.wasm')];
  writeFileSync(pruned, await prune(withoutNames(compiled)));
  const shortNames = optimise(pruned, final);
  const { deflateAsync } = await import('@gfx/zopfli');
  // Its handlers would print its own source in place of any later error.
  process.removeAllListeners('uncaughtException').removeAllListeners('unhandledRejection');
  return { deflated: Buffer.from(await deflateAsync(readFileSync(final), { numiterations: 60 })), shortNames };
}
