// Importing this defines <og-monster-block>.
import type { AnySave, GameState } from 'og-core';
import { MonsterBlock } from './element.ts';

/** One save with all the progress of two. It throws if either can't be read, or if they name two players. */
export function mergeSaves(a: AnySave, b: AnySave): GameState | null {
  return MonsterBlock.mergeSaves(a, b);
}

export { MonsterBlock };
export { dailySeed, readChallenge } from 'og-core';
export type {
  AnySave,
  Approve,
  Challenge,
  ErrorCode,
  ExportKind,
  GameState,
  LevelRecord,
  Medal,
  Mode,
  Outcome,
  Phase,
  SlotName,
} from 'og-core';
export type { Messages } from './text/en.ts';
export type * from './types.ts';

declare global {
  interface HTMLElementTagNameMap {
    'og-monster-block': MonsterBlock;
  }
}
