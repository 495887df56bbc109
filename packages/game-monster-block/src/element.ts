// The game as a host sees it: the element, and all else that its modules export.
import { type AnySave, GameElement, type GameState, portraitOf } from 'og-core';
import { MONSTERS } from '../generated/names.ts';
import type { Messages } from './text/en.ts';
import type { Details, Edition, MascotClips, MonsterId, Round } from './types.ts';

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

  /** A GLB file, which joins the three monsters and plays by Munch's rules. Only the full script has it. */
  declare mascot: Blob | ArrayBuffer | ArrayBufferView | undefined;

  /** The name on the mascot's button. */
  declare mascotName: string | undefined;

  /** Turns a mascot that doesn't face +Z, in degrees anticlockwise from above. One that faces +X needs -90. */
  declare mascotTurn: number | undefined;

  /** Which of the mascot's clips to play. As an attribute, it is JSON. */
  declare mascotClips: MascotClips | undefined;

  /** A 512-pixel PNG of a monster, on a transparent ground. The element must be in a page, for its colours. */
  portrait(id: MonsterId): Promise<Blob> {
    return portraitOf(this.kit, MONSTERS, id);
  }
}

/** One save with all the progress of two. It throws if either can't be read, or if they name two players. */
export function mergeSaves(a: AnySave, b: AnySave): GameState | null {
  return MonsterBlock.mergeSaves(a, b);
}

export { dailySeed, readChallenge } from 'og-core';
export type {
  AnySave,
  Approve,
  Challenge,
  DailyRound,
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
