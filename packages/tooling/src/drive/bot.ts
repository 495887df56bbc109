// The chosen game's bot, which is `test/bot.ts` in its package. It reads `round` alone, as a host's own bot would.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { GameElement } from '../../../core/src/element.ts';
import { GAME } from '../paths.ts';

/** What the tooling expects of any game's `round`. */
export interface CommonRound {
  score: number;
  timeLeftMs: number;
}

export type AnyGame<Round = CommonRound> = GameElement<Round, unknown>;

/** For the next 200 ms, by `KeyboardEvent.code`. */
export interface Keys {
  hold: string[];
  tap?: string;
}

export interface Bot {
  /** Starts a round's clock. */
  OPENING_KEY: string;
  /** How long after that it is until the player can move, if not at once. */
  LEAD_IN_MS?: number;
  /** Inputs with which it wins the hardest level, if it can't count on that without them. */
  EASY_INPUTS?: object;
  /** A direction that changes `round` while it is held, if Up doesn't. */
  WALKING_KEY?: string;
  /** What `verify` calls the game's first edition, if not `classic`. */
  FIRST_EDITION?: string;
  /** Plays to win. */
  keysFor(round: unknown): Keys;
  /** Plays to lose, in a game in which standing still doesn't. */
  keysToLose?(round: unknown): Keys;
  /** Enough has been done for a random round to be complete when its time runs out. */
  hasScored(round: unknown): boolean;
}

export const bot = (await import(pathToFileURL(join(GAME, 'test/bot.ts')).href)) as Bot;
