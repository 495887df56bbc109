// Finds or installs Rust with its wasm target, wasm-pack and wasm-bindgen, and puts them on this process's PATH.
// There is no rust-toolchain.toml, because it would send rustup to the network on machines that can't reach it.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, ROOT } from './paths.ts';
import { fail, output, putFirstOnPath, run, which } from './shell.ts';

const RUST_VERSION = '1.96.0';
const WASM_PACK_VERSION = '0.14.0';
const WASM_TARGET = 'wasm32-unknown-unknown';

function hasWasmTarget(): boolean {
  const libraries = output('rustc', ['--print', 'target-libdir', '--target', WASM_TARGET]);
  return libraries !== undefined && existsSync(libraries);
}

function setUpRust(): void {
  if (hasWasmTarget()) return;
  const prefix = join(CACHE, `rust-${RUST_VERSION}`);
  putFirstOnPath(join(prefix, 'bin'));
  if (hasWasmTarget()) return;

  const conda = which('micromamba', 'mamba', 'conda');
  if (conda) {
    console.log(`Installing Rust ${RUST_VERSION} from conda-forge into ${prefix}`);
    const packages = [
      `rust=${RUST_VERSION}`,
      `rust-std-${WASM_TARGET}=${RUST_VERSION}`,
      `wasm-pack=${WASM_PACK_VERSION}`,
    ];
    run(conda, ['create', '-q', '-y', '-p', prefix, '--override-channels', '-c', 'conda-forge', ...packages]);
  } else if (which('rustup')) {
    run('rustup', ['target', 'add', WASM_TARGET]);
  } else {
    fail(`Rust is missing. Install it from https://rustup.rs, then run: rustup target add ${WASM_TARGET}`);
  }
}

/** Builds a tool into the cache. An unoptimised build is much quicker to make and quick enough to use. */
function cargoInstall(name: string, root: string, version: string): void {
  console.log(`Building ${name} into ${root}. This takes a few minutes, once.`);
  // Not `--locked`: a tool's own lock file may name versions that a registry's mirror lacks.
  run('cargo', ['install', name, '--quiet', '--debug', '--root', root, '--version', version]);
}

function setUpWasmPack(): void {
  const root = join(CACHE, 'wasm-pack');
  putFirstOnPath(join(root, 'bin'));
  if (!which('wasm-pack')) cargoInstall('wasm-pack', root, WASM_PACK_VERSION);
}

/** The command-line tool has to be the same version as the crate. */
function setUpWasmBindgen(): void {
  const version = /^wasm-bindgen = .*"=(.+?)"/m.exec(readFileSync(join(ROOT, 'Cargo.toml'), 'utf8'))![1]!;
  const root = join(CACHE, `wasm-bindgen-${version}`);
  putFirstOnPath(join(root, 'bin'));
  if (output('wasm-bindgen', ['--version']) !== `wasm-bindgen ${version}`) {
    cargoInstall('wasm-bindgen-cli', root, version);
  }
}

export function setUpToolchain(): void {
  setUpRust();
  setUpWasmPack();
  setUpWasmBindgen();
}
