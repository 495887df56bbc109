// Importing this defines <og-mallet-ring>.
import type { AnySave, GameState } from 'og-core';
import { MalletRing } from './element.ts';

/** One save with all the progress of two. It throws if either can't be read, or if they name two players. */
export function mergeSaves(a: AnySave, b: AnySave): GameState | null {
  return MalletRing.mergeSaves(a, b);
}

export { MalletRing };
export type { AnySave, GameState };
export type { Messages } from './text/en.ts';
export type * from './types.ts';

declare global {
  interface HTMLElementTagNameMap {
    'og-mallet-ring': MalletRing;
  }
}
