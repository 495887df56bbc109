// Compiles rust/web and shrinks it into the game's generated/ folder: the deflated module, and its glue as a factory.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { GAME, ROOT } from './paths.ts';
import { fail, output, run } from './shell.ts';
import { WASM_FEATURES } from './targets.ts';
import { announce, cargoBuild, setUpBindgen, WASM_TARGET } from './toolchain.ts';

const WORK = join(ROOT, 'target/wasm-pack');
const GENERATED = join(GAME, 'generated');
const STACK_BYTES = 256 * 1024;

/** The flags of the bundle's build. The wasm tests use them too. */
export const RUST_ENV = {
  CARGO_ENCODED_RUSTFLAGS: [
    '-Ctarget-cpu=mvp',
    `-Ctarget-feature=+${Object.keys(WASM_FEATURES).join(',+')}`,
    `-Clink-arg=-zstack-size=${STACK_BYTES}`,
    `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), '.cargo')}=`,
  ].join('\x1f'),
};

/** The ways into a panic. The element reports any trap alike, so their messages and formatting are dead weight. */
const PANICS = /panicking|_fail(ed)?\b|panic_|handle_alloc_error|capacity_overflow|raw_vec.*handle_error|throw_str/;

async function trapOnPanic(wasm: Uint8Array): Promise<Uint8Array> {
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
  return module.emitBinary();
}

/** Returns the short name that wasm-opt gave each import and export. */
function optimise(from: string, to: string): Map<string, string> {
  const wasmOpt = fileURLToPath(import.meta.resolve('binaryen/bin/wasm-opt'));
  const features = Object.values(WASM_FEATURES).map((feature) => `--enable-${feature}`);
  const passes = ['--zero-filled-memory', '--low-memory-unused', '-Oz', '--converge', '--strip-producers'];
  // wasm-opt is itself wasm, and is done before V8's optimising compiler could pay for itself.
  const program = ['--liftoff-only', wasmOpt];
  const common = [...program, '--mvp-features', '--enable-bulk-memory-opt', ...features, '--strip-target-features'];
  // This copy keeps its function names, for twiggy.
  const named = join(WORK, 'named.wasm');
  run(process.execPath, [...common, from, ...passes, '-g', '-o', named]);
  const printed = output(process.execPath, [...common, named, '--minify-imports-and-exports-and-modules', '-o', to]);
  if (printed === undefined) fail('wasm-opt failed.');
  const { imports, exports } = JSON.parse(printed) as Record<'imports' | 'exports', string[][]>;
  return new Map([...imports, ...exports].map((names) => names.slice(-2) as [string, string]));
}

/** wasm-bindgen writes glue for one instance a page. This wraps it in a function, so that each element has its own. */
function glueFactory(glue: string, shortNames: Map<string, string>): string {
  const names = [...glue.matchAll(/^export function (\w+)/gm)].map((match) => match[1]!);
  const imports = names.filter((name) => name.startsWith('__') && shortNames.has(name));
  const body = glue
    .replace(/^export /gm, '')
    .replace(/\bwasm\.(\w+)/g, (whole, name: string) => (shortNames.has(name) ? `wasm.${shortNames.get(name)}` : whole))
    // Only a few thousand bytes of shader source are ever decoded, so the guard against Safari's 2 GB limit can go.
    .replace(/^let cachedTextDecoder[^]*?return cachedTextDecoder\.decode\(bytes\);\n}/m, '')
    .replace('decodeText(', 'new TextDecoder().decode(')
    // Pointers stay far below 2 GB, and WebGL converts its own arguments.
    .replace(/\b(arg\d+|ptr) >>> 0/g, '$1');
  return `export async function instantiate(module) {
${body}
const imports = { ${imports.map((name) => `${shortNames.get(name)}: ${name}`).join(', ')} };
wasm = (await WebAssembly.instantiate(module, { a: imports })).exports;
wasm.${shortNames.get('__wbindgen_start')}();
return { ${names.filter((name) => !name.startsWith('__')).join(', ')} };
}`;
}

/** Leaves the module and wasm-bindgen's glue in `WORK`. */
async function compile(): Promise<void> {
  announce('Compiling the game to wasm');
  // Each has long stretches on one core, so they are quicker side by side.
  const [files, bindgen] = await Promise.all([
    cargoBuild('web', ['--release', '--target', WASM_TARGET], RUST_ENV),
    setUpBindgen(),
  ]);
  run(bindgen, [files.find((file) => file.endsWith('.wasm'))!, WORK]);
}

export async function buildWasm(): Promise<void> {
  await compile();
  const compiled = readFileSync(join(WORK, 'web_bg.wasm'));
  const recipe = readFileSync(fileURLToPath(import.meta.url));
  const stamp = `// ${createHash('sha256').update(compiled).update(recipe).digest('hex')}\n`;
  const target = join(GENERATED, 'wasm.js');
  if (existsSync(target) && readFileSync(target, 'utf8').startsWith(stamp)) return;

  announce('Shrinking the wasm');
  writeFileSync(join(WORK, 'trapping.wasm'), await trapOnPanic(compiled));
  const shortNames = optimise(join(WORK, 'trapping.wasm'), join(WORK, 'final.wasm'));
  const { deflateAsync } = await import('@gfx/zopfli');
  // Its handlers would print its own source in place of any later error.
  process.removeAllListeners('uncaughtException').removeAllListeners('unhandledRejection');
  const deflated = await deflateAsync(readFileSync(join(WORK, 'final.wasm')), { numiterations: 60 });

  mkdirSync(GENERATED, { recursive: true });
  writeFileSync(join(GENERATED, 'exports.d.ts'), readFileSync(join(WORK, 'web.d.ts')));
  writeFileSync(
    join(GENERATED, 'wasm.d.ts'),
    `export type Wasm = typeof import('./exports.js');
export function instantiate(module: WebAssembly.Module): Promise<Wasm>;
export const DEFLATED_BASE64: string;\n`,
  );
  const glue = glueFactory(readFileSync(join(WORK, 'web_bg.js'), 'utf8'), shortNames);
  writeFileSync(
    target,
    `${stamp}${glue}\nexport const DEFLATED_BASE64 = '${Buffer.from(deflated).toString('base64')}';\n`,
  );
}
