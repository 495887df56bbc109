// The element: the game as a host sees it.
import { GameElement, type Link, sumTallies } from 'og-core';
import { fixedTurns, GAME } from './game.ts';
import { COUNTS } from './menu.ts';
import { turnOrder } from './rules.ts';
import type { Messages } from './text/en.ts';
import type { Details, Round, Rules, Statistics, Turn } from './types.ts';

/**
 * Wind-up toys dodge a giant mallet on a shrinking ring, until one is left.
 *
 * @fires og-knockout - A fighter is out. It and whoever gets the credit are indexes of `round.fighters`.
 * @fires og-send - With `online`, bytes for the host to carry to the server.
 *
 * @csspart people - The home screen's picker of how many people play.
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
    this.relay.receive(data);
  }

  /** Fixes the coming turn, of the match under way or else of the next. */
  nextTurn(turn: Turn): void {
    const [link, order] = [this.hostLink as Link, turnOrder(turn)];
    if (order) fixedTurns.set(link, order);
    else link.report('bad-input', 'nextTurn() takes hunters from 0 to 9, and effects by name');
  }

  /** The player's counts in a season, or without one in all. */
  statistics(season?: string): Statistics {
    const counts = sumTallies(this.state?.extra, season);
    return Object.fromEntries(COUNTS.map((name, at) => [name, counts[at] ?? 0])) as unknown as Statistics;
  }

  static {
    this.define(GAME);
  }
}
