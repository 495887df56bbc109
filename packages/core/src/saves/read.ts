// Reads a save in whatever shape a back end left it. What can mean only one thing is loaded. The rest is refused, with
// the field's name, so that no save is ever loaded in part.
import type { GameState, LevelRecord } from '../contract/contract.ts';
import { toNumber } from '../contract/inputs.ts';
import type { Best, Bests } from './bests.ts';

/** What the game keeps in `extra`, apart from settings. */
export interface Ledger {
  /** Random, and the same for the life of a save. */
  saveId?: string;
  /** The ids of other saves that have been merged into this one. */
  mergedIds?: string[];
  /** The host's name for the owner. */
  player?: unknown;
  /** Rises with every change. */
  revision?: number;
  levelReached?: number;
  dailyBests?: Bests;
  /** When each other key of `extra` was last changed. One that isn't listed is as new as `revision`. */
  settingTimes?: Record<string, unknown>;
}

export type FullState = Required<GameState> & { extra: Ledger };
type Table = Record<string, unknown>;

export const LEDGER_KEYS = ['saveId', 'mergedIds', 'player', 'revision', 'levelReached', 'dailyBests', 'settingTimes'];
export const MAX_RECORDS = 10_000;
const MAX_DEPTH = 64;
/** In characters of JSON. A save with every other limit reached still fits the second. */
const MAX_EXTRA = 1_000_000;
const MAX_TEXT = 5_000_000;

export function refuse(field: string, problem = 'is not valid'): never {
  throw Error(`${field} ${problem}`);
}

/** Dates, and the objects of a database's client, say for themselves what they hold. */
function unwrap(value: unknown): unknown {
  const given = value as { toJSON?: unknown } | undefined;
  return typeof given?.toJSON === 'function' ? given.toJSON() : value;
}

/** An array or a plain object. A `Map` and the like would read as empty. */
function table(value: unknown, field: string): Table {
  value = unwrap(value) ?? {};
  return /Object|Array/.test({}.toString.call(value)) ? (value as Table) : refuse(field);
}

/** Refuses a table in which one of `names` is spelled another way, as `current_level` for `currentLevel`. */
function checkNames(given: Table, names: string[], prefix = ''): void {
  for (const key in given) {
    const name = names.find((name) => name.toLowerCase() === key.toLowerCase().replace(/[\W_]/g, ''));
    if (name && !(name in given)) refuse(prefix + key, `should be ${name}`);
  }
}

function amount(value: unknown, field: string): number {
  const number = toNumber(typeof value === 'bigint' ? `${value}` : unwrap(value ?? 0))!;
  return number >= 0 ? number : refuse(field);
}

function whole(value: unknown, field: string): number {
  const number = amount(value, field);
  return Number.isSafeInteger(number) ? number : refuse(field);
}

/** The entries of an array or a map. The gaps of a map that became an array are null, and are left out. */
function entries(value: unknown, field: string): [string, unknown][] {
  const given = table(value, field);
  const keys = (given.length as number) > 2 * MAX_RECORDS ? undefined : Object.keys(given);
  const filled = keys?.filter((key) => given[key] != null);
  if (!filled || filled.length > MAX_RECORDS) refuse(field, `has over ${MAX_RECORDS} records`);
  return filled.map((key) => [key, given[key]]);
}

function bests(value: unknown, field: string): Record<number, number> {
  return Object.fromEntries(entries(value, field).map(([level, best]) => [whole(level, field), amount(best, field)]));
}

/** Text is kept as it is. A database's timestamp, or a count of milliseconds since 2001, becomes ISO 8601. */
function moment(value: unknown, field: string): string {
  const given = unwrap(value) as Table | undefined;
  if (typeof given === 'string') return given;
  const seconds = toNumber(given?.seconds ?? given?._seconds);
  const nanoseconds = amount(given?.nanoseconds ?? given?._nanoseconds ?? given?.nanos, field);
  const ms = toNumber(given) ?? seconds! * 1000 + nanoseconds / 1e6;
  return ms >= 1e12 && ms < 1e13 ? new Date(ms).toISOString() : refuse(field);
}

function levelRecord([index, value]: [string, unknown]): LevelRecord {
  const field = `completedLevels[${index}]`;
  const given = table(value, field);
  const names = ['level', 'durationMs', 'completedAt', 'moves', 'score'];
  // Most records have only the usual names, and there may be thousands.
  if (Object.keys(given).some((key) => !names.includes(key))) checkNames(given, names, `${field}.`);
  const record: LevelRecord = {
    level: whole(given.level, `${field}.level`),
    durationMs: amount(given.durationMs, `${field}.durationMs`),
    completedAt: moment(given.completedAt, `${field}.completedAt`),
  };
  for (const key of ['moves', 'score'] as const) {
    if (given[key] != null) record[key] = amount(given[key], `${field}.${key}`);
  }
  return record;
}

function withinLimit(characters: number, field: string, limit = MAX_EXTRA): number {
  return characters > limit ? refuse(field, `is over ${limit} characters`) : characters;
}

/** Its length as JSON, or a little more. Refuses what JSON can't hold, or would empty. */
function weigh(value: unknown, field: string, depth: number): number {
  value = unwrap(value);
  if (typeof value === 'bigint') refuse(field);
  if (!value || typeof value !== 'object') return `${JSON.stringify(value)}`.length;
  if (depth > MAX_DEPTH) refuse(field, `is nested over ${MAX_DEPTH} deep`);
  const given = table(value, field);
  const isArray = Array.isArray(given);
  let sum = withinLimit(isArray ? given.length + 2 : 2, field);
  for (const key in given) {
    sum = withinLimit(sum + (isArray ? 0 : key.length + 4) + weigh(given[key], field, depth + 1), field);
  }
  return sum;
}

function readExtra(value: unknown): FullState['extra'] {
  const given = { ...table(value, 'extra') } as FullState['extra'];
  // Hosts have long been free to add a `Player` of their own.
  checkNames(
    given,
    LEDGER_KEYS.filter((key) => key !== 'player'),
    'extra.',
  );
  for (const key of ['revision', 'levelReached'] as const) {
    given[key] = given[key] == null ? undefined : whole(given[key], `extra.${key}`);
  }
  let sum = 0;
  for (const key in given) {
    const characters = key.length + weigh(given[key], `extra.${key}`, 2);
    // What the game itself adds doesn't count, so that it never writes a save that it can't read.
    const isOwn = LEDGER_KEYS.includes(key) || (given.settingTimes?.[key] as number) > given.revision!;
    if (!isOwn) sum = withinLimit(sum + characters, 'extra');
  }
  const extra = JSON.parse(JSON.stringify(given)) as FullState['extra'];
  if (extra.saveId != null) extra.saveId = `${extra.saveId}`;
  if (extra.mergedIds) extra.mergedIds = entries(extra.mergedIds, 'extra.mergedIds').map(([, id]) => `${id}`);
  for (const key in extra.settingTimes) extra.settingTimes[key] = toNumber(extra.settingTimes[key]);
  const field = 'extra.dailyBests';
  const best = (value: unknown): Best => [0, 1, 2].map((at) => amount(table(value, field)[at], field)) as Best;
  const days = entries(extra.dailyBests, field).map(([key, value]) => [key, best(value)]);
  if (days.length) extra.dailyBests = Object.fromEntries(days);
  else delete extra.dailyBests;
  return extra;
}

function parse(text: string): unknown {
  withinLimit(text.length, 'the text', MAX_TEXT);
  // Trimming drops a byte-order mark too.
  return JSON.parse(text.trim());
}

/** Gives a copy that shares nothing with `value`, or null for null. Throws an error that names what can't be read. */
export function readState(value: unknown, gameId: string): FullState | null {
  const given = unwrap(typeof value === 'string' ? parse(value) : value) as Table | null | undefined;
  if (given == null) return null;
  if (given.gameId !== gameId) refuse('gameId', `is not ${gameId}`);
  if (toNumber(`${given.version}`) !== 1) refuse('version', 'is not 1');
  const state: FullState = {
    version: 1,
    gameId,
    currentLevel: whole(given.currentLevel, 'currentLevel') || 1,
    completedLevels: entries(given.completedLevels, 'completedLevels').map(levelRecord),
    bestTimes: bests(given.bestTimes, 'bestTimes'),
    bestScores: bests(given.bestScores, 'bestScores'),
    totalPlayMs: amount(given.totalPlayMs, 'totalPlayMs'),
    extra: readExtra(given.extra),
  };
  checkNames(given, Object.keys(state));
  return state;
}

export function blankState(gameId: string): FullState {
  return readState({ version: 1, gameId }, gameId)!;
}

/** The host's name for a save's owner. A back end may have turned `'42'` into a number. */
export function ownerOf(state: FullState | null): string | undefined {
  const player = state?.extra.player;
  return player && typeof player === 'string' ? player : toNumber(player)?.toString();
}
