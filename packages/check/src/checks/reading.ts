// Looks at what became of a state that was set: by reading it back, and by playing on from it.
import { isDeepStrictEqual } from 'node:util';
import { isEmpty } from '../back-ends.ts';
import type { GameState } from '../contract.ts';
import type { Lab } from '../lab.ts';
import type { Visit } from '../visit.ts';
import { KnockOn } from '../errors.ts';
import { demandEqual, demandNone, show } from './check.ts';
import { eventOf, saveOf } from './round.ts';

/** Longer than any round, so a save that has it can only have come from the host. */
export const LONG_PLAY_MS = 10_000_000;

/** What any game might have emitted after its first level. */
export function madeUpSave({ game }: Lab): GameState {
  return {
    version: 1,
    gameId: game!.gameId,
    currentLevel: 2,
    completedLevels: [{ level: 1, durationMs: 6000, completedAt: '2026-01-02T03:04:05.000Z' }],
    bestTimes: { 1: 6000 },
    totalPlayMs: LONG_PLAY_MS,
  };
}

/** The game's own save after its first level, on another day. */
export function earlierSave({ run }: Lab): GameState {
  return { ...saveOf(run!.firstWin), currentLevel: 2, totalPlayMs: LONG_PLAY_MS };
}

/** An optional field that is empty may as well be absent. */
function fieldOf(state: object, key: string): unknown {
  const value: unknown = Reflect.get(state, key);
  return (key === 'extra' || key === 'bestScores') && isEmpty(value) ? undefined : value;
}

export function differences(actual: unknown, expected: Partial<GameState>, keys?: string[]): string[] {
  if (!actual || typeof actual !== 'object') return [`state is ${show(actual)}`];
  return (keys ?? Object.keys({ ...expected, ...actual }))
    .filter((key) => !isDeepStrictEqual(fieldOf(actual, key), fieldOf(expected, key)))
    .map((key) => `state.${key} is ${show(fieldOf(actual, key))}, not ${show(fieldOf(expected, key))}`);
}

/** A game may add to a save that isn't its own work, so only the progress is compared. */
export async function demandItReadsBack(visit: Visit, when: string, save: GameState): Promise<void> {
  const found = async (): Promise<string[]> =>
    differences(await visit.state(), save, ['currentLevel', 'bestTimes', 'totalPlayMs']);
  await visit.promptly(async () => !(await found()).length);
  demandNone(when, await found());
}

/** What a save that follows `given` by one round has lost of it. If that had won level 1, the round was of level 2. */
export function losses(later: GameState, given: GameState): string[] {
  const firstLevelOf = ({ completedLevels, bestTimes, bestScores }: GameState): object => ({
    completedLevels: Object.values(completedLevels ?? {}).filter((record) => record?.level === 1),
    bestTimes: bestTimes?.[1],
    bestScores: bestScores?.[1],
  });
  const { totalPlayMs } = later;
  const lost = given.completedLevels.length ? differences(firstLevelOf(later), firstLevelOf(given)) : [];
  const addsUp = Number.isFinite(totalPlayMs) && Math.floor((totalPlayMs - given.totalPlayMs) / LONG_PLAY_MS) === 0;
  return [
    ...lost.map((flaw) => `for level 1, ${flaw}`),
    ...(addsUp ? [] : [`state.totalPlayMs is ${show(totalPlayMs)}, not ${given.totalPlayMs} and a round`]),
  ];
}

/** A property reads back whatever was put in it, so only a round shows that `earlierSave` was taken. */
export async function demandItResumes(lab: Lab, visit: Visit, when: string): Promise<void> {
  const round = await visit.play('win');
  demandEqual(`${when}, the level played`, eventOf(round, 'og-level-start').detail.level, 2);
  demandNone(`${when}, and a round played`, losses(saveOf(round), earlierSave(lab)));
  lab.hasResumed = true;
}

/** No save came but those of rounds. */
export async function demandNoEcho(visit: Visit): Promise<void> {
  const [first] = await visit.events('og-state-change', 'og-level-start', 'og-level-complete', 'og-level-fail');
  if (first?.type === 'og-state-change') throw new KnockOn('setters', 'Setting state emitted og-state-change.');
}
