// What a check is, and the ways in which it fails.
import { inspect, isDeepStrictEqual } from 'node:util';
import type { Lab } from '../lab.ts';

const MOST_LISTED = 8;
const LONGEST_ITEM = 400;

export interface Check {
  id: string;
  title: string;
  /**
   * `file`: only the script's bytes. `browser`: Chromium. `start`: a game that starts. `play`: a driver that has played
   * it too. `start, better play`: it can do without that, but then sees less. `start, maybe play`: it says for
   * itself when it has.
   */
  needs: 'file' | 'browser' | 'start' | 'start, maybe play' | 'start, better play' | 'play';
  /** Earlier checks whose fault would fail this one too. After one of those, its own failure is left unchecked. */
  restsOn?: string[];
  /** Fails by throwing the reason. */
  run(lab: Lab): Promise<Notes | void> | Notes | void;
}

export interface Notes {
  remark?: string;
  /** What it couldn't look at, and why. */
  unchecked?: string;
}

export function show(value: unknown): string {
  return inspect(value, { depth: 4, breakLength: Infinity, compact: true, maxStringLength: 200 });
}

export function demand(condition: unknown, reason: string): asserts condition {
  if (!condition) throw Error(reason);
}

export function demandEqual(what: string, actual: unknown, expected: unknown): void {
  demand(isDeepStrictEqual(actual, expected), `${what} is ${show(actual)}, not ${show(expected)}.`);
}

export function demandNone(heading: string, found: Iterable<string>): void {
  const all = [...new Set(found)].map((text) => text.replace(/\s+/g, ' ').slice(0, LONGEST_ITEM));
  const more = all.length > MOST_LISTED ? `; and ${all.length - MOST_LISTED} more` : '';
  demand(!all.length, `${heading}: ${all.slice(0, MOST_LISTED).join('; ')}${more}`);
}
