// Leaves out a slow step of a game's build when its files are just as it last left them.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type GamePaths, ROOT } from './paths.ts';

/** All that a step may read: these in the game's package and in the kit's, the build itself, and its libraries' lock. */
const OF_A_PACKAGE = ['src', 'generated', 'lang', 'package.json'];
const OF_THE_BUILD = ['packages/tooling/src', 'package.json', 'package-lock.json', 'tsconfig.json'];

function filesAt(path: string): string[] {
  if (!existsSync(path)) return [];
  return statSync(path).isFile() ? [path] : readdirSync(path).flatMap((name) => filesAt(join(path, name)));
}

function hashOf(paths: string[]): string {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesAt)) hash.update(`${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

export function sourcesOf({ folder }: GamePaths): string[] {
  const packages = [folder, join(ROOT, 'packages/core')];
  const own = packages.flatMap((each) => OF_A_PACKAGE.map((path) => join(each, path)));
  return [...own, ...OF_THE_BUILD.map((path) => join(ROOT, path))];
}

/** `stamp` is a file of the step's own. A source that is saved during the work makes the next call work again. */
export async function unlessFresh(
  { stamp, sources, outputs }: { stamp: string; sources: string[]; outputs: string[] },
  work: () => unknown,
): Promise<void> {
  const before = hashOf(sources);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === before + hashOf(outputs)) return;
  await work();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, before + hashOf(outputs));
}
