// Merges saves. Every rule takes the best few of a union by a total order, which is what makes the whole commutative,
// associative and idempotent: saves can meet in any order, any number of times, and end alike.
import type { GameState, LevelRecord } from '../contract/contract.ts';
import { toNumber } from '../contract/inputs.ts';
import { mergeDailyBests } from './bests.ts';
import { type FullState, LEDGER_KEYS, MAX_RECORDS, ownerOf, readState, refuse } from './read.ts';

const RANDOM_ROUNDS_KEPT = 200;
const MERGED_IDS_KEPT = 8;

const compare = (a: string, b: string): number => +(a > b) - +(a < b);

/** Each level's best run and the latest random rounds, oldest first. */
function mergeRecords(records: LevelRecord[]): LevelRecord[] {
  const seen = new Set<unknown>();
  let randomRounds = 0;
  return records
    .map((record) => ({ score: -1, ...record, at: Date.parse(record.completedAt) || 0, record }))
    .sort(
      (a, b) =>
        a.level - b.level ||
        (a.level ? b.score - a.score || a.durationMs - b.durationMs : b.at - a.at) ||
        compare(JSON.stringify(a), JSON.stringify(b)),
    )
    .filter(({ level, at, score, durationMs }) => {
      // A round is still the same one after a back end has rounded its time, or cut its date to whole seconds.
      const key = level || `${[Math.floor(at / 1000), score, Math.round(durationMs)]}`;
      return !seen.has(key) && seen.add(key) && (level || randomRounds++ < RANDOM_ROUNDS_KEPT);
    })
    .slice(0, MAX_RECORDS)
    .sort((a, b) => a.at - b.at)
    .map(({ record }) => record);
}

type Bests = Record<number, number>;

function mergeBests(a: Bests, b: Bests, better: (a: number, b: number) => number): Bests {
  return Object.fromEntries(
    Object.entries({ ...a, ...b })
      .slice(0, MAX_RECORDS)
      .map(([level, best]) => [level, better(best, a[+level] ?? best)]),
  );
}

/** Oldest first, since an id starts with its time. */
export function idsOf(...states: FullState[]): string[] {
  return [...new Set(states.flatMap(({ extra }) => [extra.saveId ?? [], extra.mergedIds ?? []].flat()))].sort();
}

export function withIds(saveId: string | undefined, ids: string[]): FullState['extra'] {
  const others = ids.filter((id) => id !== saveId).slice(-MERGED_IDS_KEPT);
  return { saveId, mergedIds: others.length ? others : undefined };
}

export function settingTime({ settingTimes, revision = 0 }: FullState['extra'], key: string): number {
  return toNumber(settingTimes?.[key]) ?? revision;
}

function mergeExtra(a: FullState, b: FullState, tiesGoToB?: boolean): FullState['extra'] {
  const higher = (key: 'revision' | 'levelReached'): number | undefined =>
    a.extra[key]! > (b.extra[key] ?? -1) ? a.extra[key] : b.extra[key];
  const revision = higher('revision');
  // The newest value of each key comes last, and so is the one that stays.
  const settings = [a, b]
    .flatMap(({ extra }) => Object.entries(extra).map(([key, value]) => ({ key, value, at: settingTime(extra, key) })))
    .filter(({ key }) => !LEDGER_KEYS.includes(key))
    .sort(
      (a, b) =>
        compare(a.key, b.key) ||
        a.at - b.at ||
        (tiesGoToB ? 0 : compare(JSON.stringify(a.value), JSON.stringify(b.value))),
    )
    .filter(({ key }, index, all) => key !== all[index + 1]?.key);
  const times = settings.filter(({ at }) => at !== (revision ?? 0)).map(({ key, at }) => [key, at]);
  const ids = idsOf(a, b);
  return {
    ...Object.fromEntries(settings.map(({ key, value }) => [key, value])),
    ...withIds(ids[0], ids),
    player: ownerOf(b) ?? ownerOf(a) ?? b.extra.player ?? a.extra.player,
    revision,
    levelReached: higher('levelReached'),
    dailyBests: mergeDailyBests(a.extra.dailyBests, b.extra.dailyBests),
    settingTimes: times.length ? Object.fromEntries(times) : undefined,
  };
}

/** Settings of one age are chosen between by their value, or with `tiesGoToB` by their side. */
export function merge(a: FullState, b: FullState, tiesGoToB?: boolean): FullState {
  return {
    ...a,
    currentLevel: Math.max(a.currentLevel, b.currentLevel),
    completedLevels: mergeRecords([...a.completedLevels, ...b.completedLevels]),
    bestTimes: mergeBests(a.bestTimes, b.bestTimes, Math.min),
    bestScores: mergeBests(a.bestScores, b.bestScores, Math.max),
    totalPlayMs: Math.max(a.totalPlayMs, b.totalPlayMs),
    extra: mergeExtra(a, b, tiesGoToB),
  };
}

export type AnySave = GameState | string | null | undefined;

/** What a game exports as `mergeSaves`. */
export function mergeSavesOf(gameId: string, ...saves: [unknown, unknown]): GameState | null {
  const [a, b] = saves.map((save) => readState(save, gameId)) as [FullState | null, FullState | null];
  if ((ownerOf(a) ?? ownerOf(b)) !== (ownerOf(b) ?? ownerOf(a))) refuse('extra.player', 'names two players');
  // Two saves within the limits can pass them together.
  return readState(a || b ? merge((a ?? b)!, (b ?? a)!) : null, gameId);
}
