// The game as a host sees it: the element, and all else that its modules export.
import { type AnySave, GameElement, type GameState } from 'og-core';
import type { Messages } from './text/en.ts';
import type { Details, Layout, Round } from './types.ts';

/**
 * A beaver pushes and climbs falling crates to bring their colours together.
 *
 * @csspart layout - Each layout's button.
 */
export class CrateShift extends GameElement<Round, Messages, Details> {
  /** The depot of a random round. The player can change it too, unless `attempts` is set. */
  declare layout: Layout;
}

/** One save with all the progress of two. It throws if either can't be read, or if they name two players. */
export function mergeSaves(a: AnySave, b: AnySave): GameState | null {
  return CrateShift.mergeSaves(a, b);
}

export { dailySeed, readChallenge } from 'og-core';
export type { AnySave, Approve, Challenge, DailyRound, GameState, Medal, Mode, Outcome, Phase } from 'og-core';
export type { Messages };
export type * from './types.ts';

declare global {
  interface HTMLElementTagNameMap {
    'og-crate-shift': CrateShift;
  }
}
