// The bests that a save keeps in `extra.dailyBests`: each recent day's, and each later edition's of all time.
import { daysBefore } from '../contract/days.ts';

/** `medal` is from 0, none, to 3, gold. `streak` counts the days in a row up to this one, and outlasts their own entries. */
export type Best = [score: number, medal?: number, streak?: number];
export type Bests = Partial<Record<string, Best>>;

const KEPT = 64;

/** Names sort after digits, so it is the oldest days that give way. */
export function keyOf(edition: string, day?: number): string {
  return day ? `${day}-${edition}` : edition;
}

function higher(a?: Best, b?: Best): Best {
  return [0, 1, 2].map((at) => Math.max(a?.[at] ?? 0, b?.[at] ?? 0)) as Best;
}

export function mergeDailyBests(a: Bests = {}, b: Bests = {}): Bests | undefined {
  const keys = Object.keys({ ...a, ...b }).sort();
  return keys.length ? Object.fromEntries(keys.slice(-KEPT).map((key) => [key, higher(a[key], b[key])])) : undefined;
}

/** A day is played whichever edition it was played in. */
export function bestOn(day: number, bests?: Bests): Best | undefined {
  let best;
  for (const key in bests) if (parseInt(key) === day) best = higher(best, bests[key]);
  return best;
}

/** Days played on two devices join up, once their saves have met. */
export function streakTo(day: number, bests?: Bests): number {
  const best = bestOn(day, bests);
  return best ? Math.max(best[2]!, 1 + streakTo(daysBefore(day, 1), bests)) : 0;
}
