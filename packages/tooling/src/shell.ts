// Runs other programs.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT } from './paths.ts';

/** Ends the command with a message for the person who ran it. */
export function fail(message: string): never {
  console.error(`\n${message}`);
  process.exit(1);
}

/** Runs a program in the repository's root, with its output shown. A failure ends the command. */
export function run(program: string, args: string[], env: NodeJS.ProcessEnv = {}): void {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', env: { ...process.env, ...env } });
  if (status !== 0) fail(`Failed: ${program} ${args.join(' ')}${error ? `\n${error.message}` : ''}`);
}

/** The same, while the caller gets on with something else. */
export async function runAside(program: string, args: string[], env: NodeJS.ProcessEnv = {}): Promise<void> {
  const child = spawn(program, args, { cwd: ROOT, stdio: 'inherit', env: { ...process.env, ...env } });
  const [status] = await once(child, 'exit');
  if (status !== 0) fail(`Failed: ${program} ${args.join(' ')}`);
}

/** What a program prints, or undefined if it is missing or fails. */
export function output(program: string, args: string[]): string | undefined {
  const { status, stdout } = spawnSync(program, args, { cwd: ROOT, encoding: 'utf8', maxBuffer: 1 << 26 });
  return status === 0 ? stdout.trim() : undefined;
}

/** The full path of the first of these programs that is on PATH. */
export function which(...programs: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return programs
    .flatMap((program) => folders.flatMap((folder) => [join(folder, program), join(folder, `${program}.exe`)]))
    .find((path) => existsSync(path));
}

export function putFirstOnPath(folder: string): void {
  process.env.PATH = folder + delimiter + process.env.PATH;
}
