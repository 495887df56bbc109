// Compiles a game's Rust into its generated/ folder: the module as each script packs it, its glue, and the names that cross to it.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { entrySource, type Script } from './entries.ts';
import { gameNamed, ROOT } from './paths.ts';
import { run } from './shell.ts';
import { WASM_FEATURES } from './targets.ts';
import { announce, cargoBuildWasm, setUpBindgen } from './toolchain.ts';
import { glueFactory } from './wasm-glue.ts';
import { bridgeSource, namesSource, readTables, sizesOf } from './wasm-names.ts';
import { shrink } from './wasm-shrink.ts';

/** The files whose change makes a shrunken module stale. */
const RECIPE = [
  'entries.ts',
  'wasm.ts',
  'wasm-glue.ts',
  'wasm-names.ts',
  'wasm-prune.ts',
  'wasm-shrink.ts',
  'bundling/deflate.ts',
  'bundling/pack.ts',
  '../../core/src/packing/contexts.ts',
  '../../core/src/packing/model.ts',
  'targets.ts',
];
/** Enough for replays of a minute, which are moved by value. A game with longer ones sets `config.stackKiB` in its package. */
const STACK_KIB = 256;

/** The flags of the bundle's build. The wasm tests use them too. */
export const RUST_ENV = {
  CARGO_ENCODED_RUSTFLAGS: [
    '-Ctarget-cpu=mvp',
    `-Ctarget-feature=+${Object.keys(WASM_FEATURES).join(',+')}`,
    `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), '.cargo')}=`,
  ].join('\x1f'),
};

/** Holds each stage of a script's module: `named.wasm` is for twiggy, and `final.wasm` is what the script carries. */
export function wasmWorkFolder(name: string, script: Script = 'small'): string {
  return join(ROOT, 'target/wasm', name, script === 'full' && hasFullWasm(name) ? 'full' : '');
}

/** A game that draws a brand has this program, which is its full script's wasm. Any other has one wasm for both. */
const hasFullWasm = (name: string): boolean => existsSync(join(ROOT, 'rust', name, 'web/src/full.rs'));

/** The file in `generated` that has a script's glue. */
export const glueFile = (name: string, script: Script): string =>
  script === 'full' && hasFullWasm(name) ? 'full-wasm.js' : 'wasm.js';

/** Leaves a file alone if it is already right, so that nothing which watches it is woken. */
function update(path: string, text: string): void {
  if (existsSync(path) && readFileSync(path, 'utf8') === text) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** Runs cargo and wasm-bindgen, and gives the path that each of the files they leave begins with. */
async function compile(name: string, script: Script): Promise<string> {
  announce(`Compiling ${name} to wasm${script === 'full' ? ', for its full script' : ''}`);
  const { config } = JSON.parse(readFileSync(join(gameNamed(name).folder, 'package.json'), 'utf8'));
  const [flags, program] = script === 'full' ? [['--features=bridge/brand'], `${name}-full`] : [[]];
  const stackKiB = config?.stackKiB ?? STACK_KIB;
  const building = cargoBuildWasm(`${name}-web`, ['--release', ...flags], RUST_ENV, stackKiB, program);
  // Each has long stretches on one core, so they are quicker side by side.
  const [module, bindgen] = await Promise.all([building, setUpBindgen()]);
  run(bindgen, [module, wasmWorkFolder(name, script)]);
  return join(wasmWorkFolder(name, script), basename(module, '.wasm'));
}

/** Builds one module, which these scripts carry. */
async function buildModule(name: string, scripts: Script[]): Promise<void> {
  const script = scripts[0]!;
  const stem = await compile(name, script);
  const compiled = readFileSync(`${stem}_bg.wasm`);
  const tables = readTables(compiled);
  const generated = join(ROOT, `packages/game-${name}/generated`);
  update(join(ROOT, 'packages/core/generated/bridge.ts'), bridgeSource(tables, readFileSync(`${stem}.d.ts`, 'utf8')));
  update(join(generated, 'names.ts'), namesSource(tables));

  const hash = createHash('sha256').update(compiled);
  for (const file of RECIPE) hash.update(readFileSync(new URL(file, import.meta.url)));
  const stamp = `// ${hash.digest('hex')}\n`;
  const target = join(generated, glueFile(name, script));
  if (existsSync(target) && readFileSync(target, 'utf8').startsWith(stamp)) return;

  announce('Shrinking the wasm');
  const { wasm, shortNames } = await shrink(compiled, wasmWorkFolder(name, script));
  const glue = glueFactory(readFileSync(`${stem}_bg.js`, 'utf8'), shortNames, sizesOf(tables));
  for (const each of scripts)
    update(join(generated, `${each}.ts`), await entrySource(gameNamed(name), each, wasm, basename(target)));
  update(target, `${stamp}${glue}\n`);
}

/** Builds the cargo package `<name>-web` for `packages/game-<name>`: for both its scripts, or for `only` one. */
export async function buildWasm(name: string, only?: Script): Promise<void> {
  const modules: Script[][] = hasFullWasm(name) ? [['small'], ['full']] : [['small', 'full']];
  for (const scripts of modules) if (!only || scripts.includes(only)) await buildModule(name, scripts);
}
