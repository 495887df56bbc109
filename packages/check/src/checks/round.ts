// Reads the events of one round.
import type { EventType, GameState, Inputs } from '../contract.ts';
import type { Heard } from '../page/host.ts';
import { KnockOn } from '../errors.ts';

export const TWO_LEVELS: Inputs = { mode: 'levels', levelCount: 2, seed: 5 };
/** The second level isn't the last, which is the hardest and takes longest. */
export const TEN_LEVELS: Inputs = { ...TWO_LEVELS, levelCount: 10 };

export function eventOf(round: Heard[], type: EventType): Heard {
  const event = round.findLast((event) => event.type === type);
  if (!event) throw new KnockOn('order', `The round had no ${type}.`);
  return event;
}

export function hasSave(round: Heard[]): boolean {
  return round.some(({ type }) => type === 'og-state-change');
}

export function saveOf(round: Heard[]): GameState {
  const { state } = eventOf(round, 'og-state-change').detail;
  if (!state || typeof state !== 'object') throw new KnockOn('events', 'og-state-change has no state in its detail.');
  return state as GameState;
}

/** As in `og-level-start 1, og-level-fail 1, og-state-change`. */
export function outlineOf(round: Heard[]): string {
  return round.map(({ type, detail }) => (type.startsWith('og-level-') ? `${type} ${detail.level}` : type)).join(', ');
}
