// Reads the events of one round.
import type { EventType, GameState, Inputs } from '../contract.ts';
import type { Heard } from '../page/host.ts';
import { demand } from './check.ts';

export const TWO_LEVELS: Inputs = { mode: 'levels', levelCount: 2, seed: 5 };

export function eventOf(round: Heard[], type: EventType): Heard {
  const event = round.findLast((event) => event.type === type);
  demand(event, `The round had no ${type}.`);
  return event;
}

export function saveOf(round: Heard[]): GameState {
  const { state } = eventOf(round, 'og-state-change').detail;
  demand(state && typeof state === 'object', 'og-state-change has no state in its detail.');
  return state as GameState;
}

/** As in `og-level-start 1, og-level-fail 1, og-state-change`. */
export function outlineOf(round: Heard[]): string {
  return round.map(({ type, detail }) => (type.startsWith('og-level-') ? `${type} ${detail.level}` : type)).join(', ');
}
