// The element: the game as a host sees it.
import { GameElement } from 'og-core';
import { GAME } from './game.ts';
import type { Messages } from './text/en.ts';
import type { Details, Edition, MonsterId, Round } from './types.ts';

/**
 * A 45-second game in which a toy monster flattens a miniature city.
 *
 * @csspart monster - Each monster's button.
 */
export class MonsterBlock extends GameElement<Round, Messages, Details> {
  /** Who does the flattening. The player can change it too. */
  declare monster: MonsterId;

  /** Which cities and rules a random round has. Without it, `'grand'` on a daily page and `'classic'` on any other. */
  declare edition: Edition;

  /** A 512-pixel PNG of a monster, on a transparent ground. The element must be in a page, for its colours. */
  portrait(id: MonsterId): Promise<Blob> {
    return this.portraitOf(id);
  }

  static {
    this.define(GAME);
  }
}
