// Importing this defines <og-monster-block>.
import { define } from 'og-core';
import { MonsterBlock } from './game.ts';

define('og-monster-block', MonsterBlock);

export { MonsterBlock };
export { dailySeed, readChallenge } from './challenge.ts';
export type { ErrorCode, GameState, LevelRecord, Mode } from 'og-core';
export type { Messages } from './text/en.ts';
export type * from './types.ts';

declare global {
  interface HTMLElementTagNameMap {
    'og-monster-block': MonsterBlock;
  }
}
