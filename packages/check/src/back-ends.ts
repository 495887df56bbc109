// The ways in which real back ends reshape a save. All must load as the original does.
import type { GameState } from './contract.ts';

function rewrite(state: GameState, change: (value: unknown, key: string) => unknown): unknown {
  return JSON.parse(JSON.stringify(state, (key, value) => change(value, key)));
}

export function isEmpty(value: unknown): boolean {
  return typeof value === 'object' && value !== null && !Object.keys(value).length;
}

function toTimestamp(date: string): object {
  const ms = Date.parse(date);
  return { seconds: Math.floor(ms / 1000), nanoseconds: (ms % 1000) * 1e6 };
}

export const BACK_ENDS: Record<string, (state: GameState) => unknown> = {
  'a JSON string': (state) => JSON.stringify(state),
  'an indented JSON string': (state) => `${JSON.stringify(state, null, 2)}\r\n`,
  'JSON with a byte-order mark': (state) => `\ufeff${JSON.stringify(state)}`,
  'numbers as strings': (state) => rewrite(state, (value) => (typeof value === 'number' ? `${value}` : value)),
  'null for empty': (state) => rewrite(state, (value) => (isEmpty(value) ? null : value)),
  'nothing for empty': (state) => rewrite(state, (value) => (isEmpty(value) ? undefined : value)),
  'an array for an empty map': (state) => rewrite(state, (value) => (isEmpty(value) ? [] : value)),
  'maps as arrays': (state) =>
    rewrite(state, (value, key) => (key === 'bestTimes' || key === 'bestScores' ? Object.assign([], value) : value)),
  'arrays as maps': (state) => ({ ...state, completedLevels: { ...state.completedLevels } }),
  'dates as timestamps': (state) =>
    rewrite(state, (value, key) => (key === 'completedAt' ? toTimestamp(value as string) : value)),
  'a row with its own columns': (state) => ({ _id: 7, updatedAt: '2026-12-25', ...state }),
};
