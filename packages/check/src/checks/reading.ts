// Looks at what became of a state that was set.
import { isDeepStrictEqual } from 'node:util';
import { isEmpty } from '../back-ends.ts';
import type { GameState } from '../contract.ts';
import type { Visit } from '../visit.ts';
import { demand, demandNone, show } from './check.ts';

/** An optional field that is empty may as well be absent. */
function fieldOf(state: object, key: string): unknown {
  const value: unknown = Reflect.get(state, key);
  return (key === 'extra' || key === 'bestScores') && isEmpty(value) ? undefined : value;
}

export async function demandState(
  visit: Visit,
  when: string,
  expected: Partial<GameState>,
  fields: 'exactly' | 'at least' = 'exactly',
): Promise<void> {
  const differences = async (): Promise<string[]> => {
    const actual = await visit.state();
    if (!actual || typeof actual !== 'object') return [`state is ${show(actual)}`];
    return Object.keys(fields === 'exactly' ? { ...expected, ...actual } : expected)
      .filter((key) => !isDeepStrictEqual(fieldOf(actual, key), fieldOf(expected, key)))
      .map((key) => `state.${key} is ${show(fieldOf(actual, key))}, not ${show(fieldOf(expected, key))}`);
  };
  await visit.promptly(async () => !(await differences()).length);
  demandNone(when, await differences());
}

export async function demandNoSaveEmitted(visit: Visit): Promise<void> {
  await visit.linger();
  demand(!(await visit.events('og-state-change')).length, 'Setting state emitted og-state-change.');
}
