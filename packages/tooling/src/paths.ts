// Where things are, whatever folder a command was started from, and which game a command is for.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../../', import.meta.url));

/** Holds the tools that set-up installs. Deleting it is safe. */
export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'monster-block');

/** A game describes itself by its folder's name: all else follows from that. */
export interface GamePaths {
  slug: string;
  tag: string;
  packageName: string;
  className: string;
  folder: string;
  /** The small script, and the full one. */
  bundle: string;
  fullBundle: string;
}

export function gameNamed(slug: string): GamePaths {
  const [tag, packageName] = [`og-${slug}`, `game-${slug}`];
  const folder = join(ROOT, 'packages', packageName);
  const className = slug.replace(/(?:^|-)(.)/g, (_, letter: string) => letter.toUpperCase());
  const [bundle, fullBundle] = [join(folder, `dist/${tag}.js`), join(folder, `dist/${tag}.full.js`)];
  return { slug, tag, packageName, className, folder, bundle, fullBundle };
}

export const GAMES = readdirSync(join(ROOT, 'packages'))
  .filter((name) => name.startsWith('game-') && existsSync(join(ROOT, 'packages', name, 'package.json')))
  .map((name) => gameNamed(name.slice('game-'.length)));

/** The game that the repository's root is the package of. It is the site's too. */
export const FLAGSHIP = gameNamed(
  JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).name.slice('game-'.length),
);

const FLAG = '--game=';
/** The game that was asked for, with `--game=<name>` or by running a file in its folder. */
export const ASKED_FOR =
  process.argv.find((word) => word.startsWith(FLAG))?.slice(FLAG.length) ??
  GAMES.find(({ folder }) => process.argv[1]?.startsWith(join(folder, 'test')))?.slug;
/** A command's other arguments. */
export const WORDS = process.argv.slice(2).filter((word) => !word.startsWith(FLAG));

if (ASKED_FOR !== undefined && !GAMES.some(({ slug }) => slug === ASKED_FOR)) {
  console.error(`There is no game "${ASKED_FOR}". The games are: ${GAMES.map(({ slug }) => slug).join(', ')}`);
  process.exit(1);
}

/** For a command that takes one game. */
export const CHOSEN = ASKED_FOR ? gameNamed(ASKED_FOR) : FLAGSHIP;
export const { folder: GAME, bundle: BUNDLE, fullBundle: FULL_BUNDLE, tag: TAG } = CHOSEN;
/** For a command that takes them all, unless it is told otherwise. */
export const CHOSEN_OR_ALL = ASKED_FOR ? [CHOSEN] : GAMES;
