// The game as a host sees it: the element, and all else that its modules export.
import { type AnySave, type EventsOf, GameElement, type GameState } from 'og-core';
import type { Details, Round } from './game.ts';
import type { Messages } from './text.ts';

/** A wind-up chick gathers stars before the clock runs out. */
export class Ornek extends GameElement<Round, Messages, Details> {}

/** One save with all the progress of two. It throws if either can't be read, or if they name two players. */
export function mergeSaves(a: AnySave, b: AnySave): GameState | null {
  return Ornek.mergeSaves(a, b);
}

export type OrnekEventMap = EventsOf<Details>;
export type { GameState, Messages, Round };

declare global {
  interface HTMLElementTagNameMap {
    'og-ornek': Ornek;
  }
}
