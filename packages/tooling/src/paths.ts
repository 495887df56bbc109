// Where things are, whatever folder a command was started from.
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../../', import.meta.url));
export const GAME = join(ROOT, 'packages/game-monster-block');
export const BUNDLE = join(GAME, 'dist/og-monster-block.js');

/** Holds the tools that set-up installs. Deleting it is safe. */
export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'monster-block');
