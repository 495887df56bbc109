// Reads a save in whatever shape a back end left it: as a JSON string, with numbers as strings, with null or nothing
// for what is empty, and with maps turned into arrays or arrays into maps.
import type { GameState, LevelRecord } from './contract.ts';
import { toNumber } from './inputs.ts';

export type FullState = Required<GameState>;

const MAX_RECORDS = 10_000;

function refuse(field: string, problem = 'is not valid'): never {
  throw Error(`${field} ${problem}`);
}

function amount(value: unknown, field: string): number {
  const number = toNumber(value ?? 0)!;
  return number >= 0 ? number : refuse(field);
}

function whole(value: unknown, field: string): number {
  const number = amount(value, field);
  return Number.isSafeInteger(number) ? number : refuse(field);
}

/** The entries of an array or a map. The gaps of a map that became an array are null, and are left out. */
function entries(value: unknown, field: string): [string, unknown][] {
  if (typeof (value ??= {}) !== 'object') refuse(field);
  const filled = Object.entries(value!).filter((entry) => entry[1] !== null);
  return filled.length > MAX_RECORDS ? refuse(field, `has over ${MAX_RECORDS} records`) : filled;
}

function bests(value: unknown, field: string): Record<number, number> {
  return Object.fromEntries(entries(value, field).map(([level, best]) => [whole(level, field), amount(best, field)]));
}

function levelRecord([index, value]: [string, unknown]): LevelRecord {
  const field = `completedLevels[${index}]`;
  const given = value as Record<string, unknown>;
  if (typeof given.completedAt !== 'string') refuse(field);
  const record: LevelRecord = {
    level: whole(given.level, field),
    durationMs: amount(given.durationMs, field),
    completedAt: given.completedAt,
  };
  for (const key of ['moves', 'score'] as const) if (given[key] != null) record[key] = amount(given[key], field);
  return record;
}

/** Gives a copy that shares nothing with `value`, or null for null. Throws an error that names what can't be read. */
export function readState(value: unknown, gameId: string): FullState | null {
  const save = JSON.parse(typeof value === 'string' ? value : JSON.stringify(value)) as Record<string, unknown> | null;
  // NaN and the like also turn into null as JSON.
  if (save === null && typeof value !== 'number') return null;
  if (save?.gameId !== gameId) refuse('gameId', `is not ${gameId}`);
  if (toNumber(save.version) !== 1) refuse('version', 'is not 1');
  if (typeof (save.extra ?? {}) !== 'object') refuse('extra');
  return {
    version: 1,
    gameId,
    currentLevel: whole(save.currentLevel, 'currentLevel') || 1,
    completedLevels: entries(save.completedLevels, 'completedLevels').map(levelRecord),
    bestTimes: bests(save.bestTimes, 'bestTimes'),
    bestScores: bests(save.bestScores, 'bestScores'),
    totalPlayMs: amount(save.totalPlayMs, 'totalPlayMs'),
    extra: { ...(save.extra as object) },
  };
}
