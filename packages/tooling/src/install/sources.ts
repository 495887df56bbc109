// The two things that a host can install from. Both start from the last commit, with nothing built.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { GAME, ROOT, TAG } from '../paths.ts';
import { runIn } from './outside.ts';

export interface Source {
  name: string;
  /** Gives the arguments of `npm install`. It may work in `scratch`. */
  locate(scratch: string): string[];
  /** Where the game's files are in the installed package. */
  gameFolder: string;
}

const GAME_FOLDER = relative(ROOT, GAME);

/** Packs a clone whose `dist` has a stale script, a stray file and nothing else. */
function pack(scratch: string): string {
  runIn(scratch, 'git', 'clone', '--quiet', ROOT, 'clone');
  const game = join(scratch, 'clone', GAME_FOLDER);
  mkdirSync(join(game, 'dist'));
  for (const name of [`${TAG}.js`, 'stray.js']) writeFileSync(join(game, 'dist', name), 'throw "stale";');
  return join(game, runIn(game, 'npm', 'pack', '--loglevel=error').trim().split('\n').at(-1)!);
}

/** npm 12 refuses a git URL without the flag. The flag needs its value, or it takes the URL for one. */
export function fromGit(repository: string): string[] {
  return ['--allow-git=root', `git+${pathToFileURL(join(repository, '.git'))}`];
}

export const SOURCES: Source[] = [
  { name: 'tarball', locate: (scratch) => [pack(scratch)], gameFolder: '.' },
  { name: 'git', locate: () => fromGit(ROOT), gameFolder: GAME_FOLDER },
];
