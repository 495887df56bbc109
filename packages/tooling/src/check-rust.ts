// The checks of all the Rust. Each step has long stretches on one core, so the caller does other work meanwhile.
import { runAside } from './shell.ts';
import { setUpWasmTests } from './toolchain.ts';
import { RUST_ENV } from './wasm.ts';

const GAMES = ['--workspace', '--exclude=arcade', '--exclude=arcade-packed'];
/** The arcade is mostly tested from outside, as its binary, so its many crates are compiled for that profile alone. */
const ARCADE = ['--package=arcade', '--profile=shipped'];
const LINTING = ['--all-targets', '--', '--deny=warnings'];

const cargo = (command: string, ...flags: string[]): Promise<void> =>
  runAside('cargo', [command, '--quiet', '--locked', ...flags]);

export const buildServer = (): Promise<void> => cargo('build', ...ARCADE);

export async function checkGames(): Promise<void> {
  await runAside('cargo', ['fmt', '--check']);
  await cargo('clippy', ...GAMES, '--features=bridge/brand', ...LINTING);
  await cargo('test', ...GAMES);
}

export async function checkGamesAsWasm(): Promise<void> {
  const inWasm = await setUpWasmTests();
  await runAside('cargo', ['test', '--locked', ...inWasm, '--package', '*-web', '--test', 'replay'], RUST_ENV);
}

/** The site must be built, since it goes into `arcade-packed`. */
export async function checkServer(): Promise<void> {
  await cargo('clippy', ...ARCADE, '--package=arcade-packed', ...LINTING);
  // Its own tests are light, and optimising it for them would take minutes.
  await cargo('test', ...ARCADE, '--lib', '--config=profile.shipped.package.arcade.opt-level=0');
}
