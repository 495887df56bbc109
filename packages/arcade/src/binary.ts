// Builds the server, and the programs of its benchmarks.
import { announce, cargoBuild, setUpAnyToolchain, setUpToolchain } from '../../tooling/src/toolchain.ts';

async function build(kind: 'bin' | 'example', name: string, crate = 'arcade', profile = 'shipped'): Promise<string> {
  (profile === 'server' ? setUpAnyToolchain : setUpToolchain)();
  const paths = await cargoBuild(crate, ['--profile', profile, `--${kind}`, name], {}, name);
  // The server's library has its name too.
  return paths.find((path) => !/\.(rlib|rmeta)$/.test(path))!;
}

let [server, load]: (Promise<string> | undefined)[] = [];

export function serverBinary(): Promise<string> {
  // This runs the tests on another build, to see that a new one fails without its fix.
  if (process.env.SERVER_BINARY) return Promise.resolve(process.env.SERVER_BINARY);
  if (!server) announce('Compiling the arcade, which takes a few minutes the first time');
  return (server ??= build('bin', 'arcade'));
}

/** For `npm run arcade`. It compiles in a fraction of the time, and serves fewer people at once. */
export function quickServerBinary(): Promise<string> {
  announce('Compiling the arcade, which takes a few minutes the first time');
  return build('bin', 'arcade', 'arcade', 'server');
}

export function loadBinary(): Promise<string> {
  return (load ??= build('example', 'load'));
}

export function censusBinary(): Promise<string> {
  return build('example', 'census', 'arcade-signs');
}
