// Tells how a round went, and teaches a new player as it goes.
import { CommonGauge, type Gauges, type Moment, type Words } from 'og-core';
import { Cue, Gauge, ObjectGauge } from '../generated/names.ts';
import { ALARM } from './hud.ts';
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

/** A complete random round has a rank for its title, so what ended it is told here. */
export function stats(round: Round, words: Words<Key>): string[] {
  const { cleared, rows, moves, bestCombo, goal } = round;
  return [
    cleared && !goal ? words.say(defeat(round)) : '',
    `${words.say('crates')} ${cleared}`,
    goal?.kind === 'rows' ? `${words.say('rows')} ${rows}` : '',
    goal ? `${words.say('moves')} ${moves}` : `${words.say('bestCombo')} ${bestCombo}`,
  ].filter(Boolean);
}

export function goal({ goal }: Round, words: Words<Key>): string {
  const { kind, colour, count } = goal!;
  return colour
    ? words.say('colourQuota', count, words.say(colour))
    : words.say(kind === 'rows' ? 'rowQuota' : 'quota', count);
}

/** By what is held: the cue of its use, and its hint. */
const TOOL_HINTS: [cue: number, hint: Key][] = [
  [Cue.Pulled, 'magnetHint'],
  [Cue.Blasted, 'dynamiteHint'],
  [Cue.Flew, 'featherHint'],
];

export function hint(gauges: Gauges, seen: number): Key | undefined {
  const [used, toolHint] = TOOL_HINTS[gauges[Gauge.Held]! - 1] ?? [];
  const seconds = gauges[CommonGauge.PlayedMs]! / 1000;
  const isBlack = used === Cue.Blasted && gauges[Gauge.Worker + ObjectGauge.Colour]! < 0;
  if (!seconds) return;
  if (gauges[Gauge.Threatened] && !(seen & Cue.Smashed)) return 'dodgeHint';
  if (gauges[Gauge.Load]! >= ALARM) return 'fullHint';
  if (gauges[Gauge.CanUse] && !(seen & used!)) return isBlack ? 'blackHint' : toolHint;
  if (gauges[Gauge.CanClimb] && !(seen & Cue.Jumped)) return 'jumpHint';
  if (gauges[Gauge.GoalIsRows] || (seconds > 50 && seconds < 56)) return seen & Cue.RowCleared ? undefined : 'rowHint';
  if (!(seen & Cue.Earned)) return 'pushHint';
  if (!(seen & Cue.Turned) && seconds > 30 && seconds < 36) return 'turnHint';
}
