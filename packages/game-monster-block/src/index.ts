// Importing this defines <og-monster-block>.
import { type AnySave, define, type GameState } from 'og-core';
import { MonsterBlock } from './game.ts';

define('og-monster-block', MonsterBlock);

/** One save with all the progress of two. It throws if either can't be read, or if they name two players. */
export function mergeSaves(a: AnySave, b: AnySave): GameState | null {
  return MonsterBlock.mergeSaves(a, b);
}

export { MonsterBlock };
export { dailySeed, readChallenge } from './challenge.ts';
export type { AnySave, ErrorCode, GameState, LevelRecord, Mode } from 'og-core';
export type { Messages } from './text/en.ts';
export type * from './types.ts';

declare global {
  interface HTMLElementTagNameMap {
    'og-monster-block': MonsterBlock;
  }
}
