// Running counts, such as wins, by season. A total can't be merged, since two copies may share some of it. So each visit
// keeps its own counts in `extra`, under a key that no other writes, and "the newer of each key" merges them exactly.
import type { Progress } from 'og-core';

/** An entry is text, which no back end reshapes: the counts with commas between, a space, and the season. */
const ENTRY = /^(\d+(?:,\d+)*) ?(.*)$/s;
const PREFIX = 'tally';

/** The seasons that this page has played in. A key has a season's place here, since its name could be any text. */
const seasons: string[] = [];

/** The sum of every visit's counts: in one season, or without one in all. A count that no visit has is left out. */
export function sumTallies(extra: Record<string, unknown> | undefined, season?: string): number[] {
  const sum: number[] = [];
  for (const key in extra) {
    const entry = key.startsWith(PREFIX) && ENTRY.exec(extra[key] as string);
    if (entry && (season ?? entry[2]) === entry[2])
      entry[1]!.split(',').forEach((count, at) => (sum[at] = (sum[at] ?? 0) + +count));
  }
  return sum;
}

export function addTally(progress: Progress, season = '', counts: number[]): void {
  if (!seasons.includes(season)) seasons.push(season);
  // The first id is the one that this visit made up.
  const key = PREFIX + [...progress.ids][0] + seasons.indexOf(season);
  const before = sumTallies({ [key]: progress.extra[key] });
  progress.remember(key, `${counts.map((count, at) => count + (before[at] ?? 0))} ${season}`);
}
