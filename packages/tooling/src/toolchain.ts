// Finds or installs Rust with its wasm target, and builds with it. Every crate comes from Cargo.lock, the tools' too.
// There is no rust-toolchain.toml, because it would send rustup to the network on machines that can't reach it.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { CACHE, ROOT } from './paths.ts';
import { fail, output, putFirstOnPath, run, which } from './shell.ts';

/** What set-up installs, where it finds no Rust that will do. */
const RUST_VERSION = '1.96.0';
export const OLDEST_RUST = /^rust-version = "(.+)"/m.exec(readFileSync(join(ROOT, 'Cargo.toml'), 'utf8'))![1]!;
export const WASM_TARGET = 'wasm32-unknown-unknown';

let isAnnouncing = true;

/** Says what the build is about to do. It goes to stderr, which leaves stdout to a command's results. */
export function announce(step: string): void {
  if (isAnnouncing) console.error(`${step}…`);
}

/** For a build that goes on beside a server, whose own lines matter more. */
export function stopAnnouncing(): void {
  isAnnouncing = false;
}

/** False also where there is no Rust. */
function isNewEnough(): boolean {
  const version = /^rustc ([\d.]+)/.exec(output('rustc', ['--version']) ?? '')?.[1];
  return version !== undefined && version.localeCompare(OLDEST_RUST, 'en', { numeric: true }) >= 0;
}

function rustWillDo(): boolean {
  const libraries = output('rustc', ['--print', 'target-libdir', '--target', WASM_TARGET]);
  return libraries !== undefined && existsSync(libraries) && isNewEnough();
}

/** Puts a Rust that can build the game on this process's PATH. */
export function setUpToolchain(): void {
  if (rustWillDo()) return;
  const prefix = join(CACHE, `rust-${RUST_VERSION}`);
  putFirstOnPath(join(prefix, 'bin'));
  if (rustWillDo()) return;

  const conda = which('micromamba', 'mamba', 'conda');
  if (conda) {
    announce(`Installing Rust ${RUST_VERSION} from conda-forge into ${prefix}`);
    const packages = [`rust=${RUST_VERSION}`, `rust-std-${WASM_TARGET}=${RUST_VERSION}`];
    run(conda, ['create', '-q', '-y', '-p', prefix, '--override-channels', '-c', 'conda-forge', ...packages]);
  } else if (!isNewEnough()) {
    fail(`Rust ${OLDEST_RUST} or later is needed. Install it from https://rustup.rs, or run: rustup update`);
  } else if (which('rustup')) {
    announce('Adding the wasm target with rustup');
    run('rustup', ['target', 'add', WASM_TARGET]);
  } else {
    fail(`This Rust has no ${WASM_TARGET} target. Add it, or install Rust from https://rustup.rs`);
  }
}

/** For a program that needs no wasm target. The machine's own Rust needs no download, and rustup's is the quicker. */
export function setUpAnyToolchain(): void {
  if (!isNewEnough()) setUpToolchain();
}

/** Builds a package's library or a `program` as wasm, and gives its path. Cargo skips link-time optimisation if it makes an rlib too. */
export async function cargoBuildWasm(
  name: string,
  flags: string[],
  env: NodeJS.ProcessEnv,
  stackKiB = 1024,
  program?: string,
): Promise<string> {
  const target = [...(program ? [`--bin=${program}`] : ['--lib', '--crate-type=cdylib']), '--target', WASM_TARGET];
  const stack = `-Clink-arg=-zstack-size=${stackKiB * 1024}`;
  const files = await cargoBuild(name, [...flags, ...target, '--', stack], env, program);
  return files.find((file) => file.endsWith('.wasm'))!;
}

/** Builds one of the workspace's packages, and gives the paths of its files, wherever cargo is set to put them. */
export async function cargoBuild(
  name: string,
  flags: string[],
  env: NodeJS.ProcessEnv = {},
  product = name.replaceAll('-', '_'),
): Promise<string[]> {
  const args = [
    'rustc',
    '--quiet',
    '--locked',
    '--message-format=json-render-diagnostics',
    '--package',
    name,
    ...flags,
  ];
  const cargo = spawn('cargo', args, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [printed, [status]] = await Promise.all([text(cargo.stdout), once(cargo, 'close')]);
  if (status !== 0) fail(`Failed: cargo ${args.join(' ')}`);
  return printed
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as { target?: { name: string }; filenames?: string[] })
    .flatMap(({ target, filenames = [] }) => (target?.name === product ? filenames : []));
}

/** Gives the path of the program in `rust/<name>`. It is kept in the cache, so that a new checkout needn't build it again. */
async function setUpTool(name: string): Promise<string> {
  const hash = createHash('sha256');
  for (const source of ['Cargo.lock', `rust/${name}/src/main.rs`]) hash.update(readFileSync(join(ROOT, source)));
  const suffix = process.platform === 'win32' ? '.exe' : '';
  const cached = join(CACHE, `${name}-${hash.digest('hex').slice(0, 16)}${suffix}`);
  if (existsSync(cached)) return cached;

  announce(`Compiling the ${name} tool, once`);
  const [built] = await cargoBuild(name, ['--profile', 'tool', '--bin', name], {}, name);
  mkdirSync(dirname(cached), { recursive: true });
  // Another build may be looking for it, and must not find half of it.
  const partial = `${cached}.${process.pid}`;
  copyFileSync(built!, partial);
  renameSync(partial, cached);
  return cached;
}

let bindgen: Promise<string> | undefined;

export const setUpBindgen = (): Promise<string> => (bindgen ??= setUpTool('bindgen'));

/**
 * Gives the flags that make `cargo test` build its tests as wasm, and run them with wasm-bindgen-test's runner. Add no
 * `--quiet`, which cargo would pass on, and the runner refuse.
 */
export async function setUpWasmTests(): Promise<string[]> {
  const runner = JSON.stringify([await setUpTool('wasm-test-runner')]);
  return ['--release', '--target', WASM_TARGET, '--config', `target.${WASM_TARGET}.runner=${runner}`];
}
