// Builds the server, and the program that loads it for benchmarks.
import { announce, cargoBuild, setUpToolchain } from '../../tooling/src/toolchain.ts';

async function build(kind: 'bin' | 'example', name: string): Promise<string> {
  setUpToolchain();
  const [path] = await cargoBuild('arcade', ['--profile', 'server', `--${kind}`, name], {}, name);
  return path!;
}

let [server, load]: (Promise<string> | undefined)[] = [];

export function serverBinary(): Promise<string> {
  if (!server) announce('Compiling the arcade, which takes a few minutes the first time');
  return (server ??= build('bin', 'arcade'));
}

export function loadBinary(): Promise<string> {
  return (load ??= build('example', 'load'));
}
