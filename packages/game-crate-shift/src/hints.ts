// What to tell a player outside the lessons.
import { CommonGauge, type Gauges } from 'og-core';
import { Cue, Gauge, ObjectGauge } from '../generated/names.ts';
import { ALARM } from './hud.ts';
import type { Key } from './text/en.ts';

/** Each cue that brings a word of why a press did nothing, or of what has just happened. */
export const TOASTS: [Cue, Key][] = [
  [Cue.NoTool, 'noTool'],
  [Cue.NothingAhead, 'nothingAhead'],
  [Cue.NoRoomBehind, 'noRoomBehind'],
  [Cue.NoRoomAbove, 'noRoomAbove'],
  [Cue.NothingNear, 'nothingNear'],
  [Cue.NoneOfColour, 'noneOfColour'],
  [Cue.Astray, 'astray'],
  [Cue.Helped, 'helped'],
  [Cue.Stuck, 'stuck'],
];

/** The board's marks: what teaches each, and whether it is on show. A save has a bit for each, so add only at the end. */
export const MARKS: [Key, (gauges: Gauges) => unknown][] = [
  ['dropMark', () => true],
  ['pushMark', (gauges) => gauges[Gauge.CanClear]],
  ['facingMark', (gauges) => gauges[Gauge.Depth]! > 1 && gauges[CommonGauge.PlayedMs]! > 10_000],
];

/** By what is held: the cue of its use, and its hint. */
const TOOL_HINTS: [cue: number, hint: Key][] = [
  [Cue.Pulled, 'magnetHint'],
  [Cue.Blasted, 'dynamiteHint'],
  [Cue.Flew, 'featherHint'],
];

/** For a new player. `seen` is all the round's cues so far. */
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
