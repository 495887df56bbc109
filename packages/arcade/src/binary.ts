// Builds the server, and the programs of its benchmarks.
import { announce, cargoBuild, setUpToolchain } from '../../tooling/src/toolchain.ts';

async function build(kind: 'bin' | 'example', name: string, crate = 'arcade'): Promise<string> {
  setUpToolchain();
  const [path] = await cargoBuild(crate, ['--profile', 'server', `--${kind}`, name], {}, name);
  return path!;
}

let [server, load]: (Promise<string> | undefined)[] = [];

export function serverBinary(): Promise<string> {
  // This runs the tests on another build, to see that a new one fails without its fix.
  if (process.env.SERVER_BINARY) return Promise.resolve(process.env.SERVER_BINARY);
  if (!server) announce('Compiling the arcade, which takes a few minutes the first time');
  return (server ??= build('bin', 'arcade'));
}

export function loadBinary(): Promise<string> {
  return (load ??= build('example', 'load'));
}

export function censusBinary(): Promise<string> {
  return build('example', 'census', 'arcade-signs');
}
