// Runs programs as someone would who has no checkout.
import { execFileSync } from 'node:child_process';
import { delimiter } from 'node:path';
import { ROOT } from '../paths.ts';

/** Gives what the program prints. The checkout's own tools are off PATH, so they can't stand in for missing ones. */
export function runIn(cwd: string, program: string, ...args: string[]): string {
  const folders = process.env.PATH!.split(delimiter).filter((folder) => !folder.startsWith(ROOT));
  return execFileSync(program, args, {
    cwd,
    env: { ...process.env, PATH: folders.join(delimiter) },
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
}
