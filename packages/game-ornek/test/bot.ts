// Plays from `round` alone, for the tests and the tooling: it walks to the nearest star.
import type { Keys } from '../../tooling/src/drive/bot.ts';
import type { Round } from '../src/game.ts';

export const OPENING_KEY = 'KeyS';

/** It keeps to one star until it has gathered any, or it would dither between two that are as near. */
let aim: Round | undefined;

export function keysFor(round: Round): Keys {
  if (aim?.gathered !== round.gathered || aim.timeLeftMs <= round.timeLeftMs || aim.block !== round.block) aim = round;
  const [x, z] = [aim.star.x - round.chick.x, aim.star.z - round.chick.z];
  const way = (share: number, less: string, more: string): string[] =>
    Math.abs(share) < 0.54 * Math.hypot(x, z) ? [] : [share < 0 ? less : more];
  return { hold: [...way(x - z, 'KeyA', 'KeyD'), ...way(x + z, 'KeyW', 'KeyS')] };
}

export function hasScored({ gathered }: Round): boolean {
  return gathered > 0;
}
