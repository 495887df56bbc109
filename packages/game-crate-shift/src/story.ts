// Tells how a round went.
import type { Moment, Words } from 'og-core';
import { Cue } from '../generated/names.ts';
import type { Key } from './text/en.ts';
import type { Reason, Round } from './types.ts';

/** The first that fits a moment is taken. */
const SIGNS: [cue: number, sign: string][] = [
  [Cue.Hurt, '💔'],
  [Cue.Healed, '💗'],
  [Cue.Blasted, '🧨'],
  [Cue.RowCleared, '🧹'],
  [Cue.Earned, '📦'],
];
export const STORY_CUES = Cue.Hurt | Cue.Healed | Cue.Earned;
const MOST_SIGNS = 24;

/** A long round is thinned out evenly, but keeps each life that was lost or won. */
export function tell(_: Round, moments: Moment[]): string {
  const every = Math.ceil(moments.length / MOST_SIGNS);
  return moments
    .filter(([cues], at) => cues & (Cue.Hurt | Cue.Healed) || !(at % every))
    .map(([cues]) => SIGNS.find(([cue]) => cues & cue)![1])
    .join('');
}

export function rank({ medals, score }: Round): Key {
  return `rank${Object.values(medals!).filter((needed) => score >= needed).length}` as Key;
}

export function reason({ lives, load, goal }: Round): Reason {
  return lives && goal ? (load < 1 ? 'timeout' : 'full') : 'lives';
}

export function defeat({ lives, load }: Round): Key | 'timeUp' {
  return lives ? (load < 1 ? 'timeUp' : 'full') : 'flattened';
}

/** The most telling comes first. A complete random round has a rank for its title, so what ended it is told here. */
export function stats(round: Round, words: Words<Key>): string[] {
  const { cleared, rows, moves, bestCombo, goal } = round;
  const fact = (key: Key, value: number): string => `${words.say(key)} ${words.number(value)}`;
  const crates = fact('crates', cleared);
  if (goal) return [goal.kind === 'rows' ? fact('rows', rows) : crates, fact('moves', moves)];
  return [crates, bestCombo > 1 ? fact('bestCombo', bestCombo) : '', cleared ? words.say(defeat(round)) : ''].filter(
    Boolean,
  );
}

export function goal({ goal }: Round, words: Words<Key>): string {
  const { kind, colour, count } = goal!;
  return colour
    ? words.say('colourQuota', count, words.say(colour))
    : words.say(kind === 'rows' ? 'rowQuota' : 'quota', count);
}
