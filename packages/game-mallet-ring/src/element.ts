// The game as a host sees it: the element, and all else that its modules export.
import { type AnySave, GameElement, type GameState } from 'og-core';
import { relays } from './online.ts';
import { fixedTurns } from './people.ts';
import { turnOrder } from './rules.ts';
import { COUNTS } from './statistics.ts';
import { sumTallies } from './tallies.ts';
import type { Messages } from './text/en.ts';
import type { Details, Round, Rules, Statistics, Turn } from './types.ts';

/**
 * Wind-up toys dodge a giant mallet on a shrinking ring, until one is left.
 *
 * @csspart people - The home screen's picker of how many people play.
 * @csspart counts - The player's statistics, at home and in the pause.
 */
export class MalletRing extends GameElement<Round, Messages, Details> {
  /** Overrides for the numbers of the matches to come, levels too. The attribute takes JSON. */
  declare rules: Rules | undefined;

  /** How many people share the screen in a random match, from 1 to 4. The player can change it too. */
  declare people: number;

  /** The host's name for the season, which has statistics of its own. */
  declare season: string | undefined;

  /** Lets a server run its matches, through `og-send` and `receive()`. Between them, Play is against bots. */
  declare online: boolean;

  /** Takes one of the server's messages, in order. Without `online`, it does nothing. */
  receive(data: ArrayBuffer | Uint8Array): void {
    relays.get(this)!.receive(data);
  }

  /** Fixes the coming turn, of the match under way or else of the next. */
  nextTurn(turn: Turn): void {
    const order = turnOrder(turn);
    if (order) fixedTurns.set(this, order);
    else this.kit.host.report('bad-input', 'nextTurn() takes hunters from 0 to 9, and effects by name');
  }

  /** The player's counts in a season, or without one in all. Online matches are for their server to count. */
  statistics(season?: string): Statistics {
    const counts = sumTallies(this.state?.extra, season);
    return Object.fromEntries(COUNTS.map((name, at) => [name, counts[at] ?? 0])) as unknown as Statistics;
  }
}

/** One save with all the progress of two. It throws if either can't be read, or if they name two players. */
export function mergeSaves(a: AnySave, b: AnySave): GameState | null {
  return MalletRing.mergeSaves(a, b);
}

export type { AnySave, GameState };
export type { Messages } from './text/en.ts';
export type * from './types.ts';

declare global {
  interface HTMLElementTagNameMap {
    'og-mallet-ring': MalletRing;
  }
}
