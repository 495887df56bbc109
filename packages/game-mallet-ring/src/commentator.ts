// Chooses the one line that is under the HUD in a match. There is room for no more, so the lines take turns.
import type { Gauges } from 'og-core';
import { Cue, FighterField, Gauge } from '../generated/names.ts';
import { effectKey, effectsOf, fieldOf, Role, seatsHere, Stage } from './gauges.ts';
import type { Key } from './text/en.ts';

const TOAST_MS = 1200;
/** A turn's effects share this long, but each has the least that it takes to read. */
const NEWS_MS = 3600;
const READING_MS = 1500;

/** A text, and the seats that it is meant for, unless that is everyone. */
export type Line = [key: Key, ...seats: number[]];

export type Commentator = (cues: number, gauges: Gauges, ms: number) => Line | undefined;

/** Make one for each match, and call it for each frame. */
export function commentator(givesHints: boolean): Commentator {
  const dashed = new Set<number>();
  let turn = 0;
  /** How long the turn's effects have been on show. */
  let newsMs = 0;
  let toastMs = 0;

  return (cues, gauges, ms) => {
    const seats = seatsHere(gauges);
    const inRole = (role: Role): number[] => seats.filter((seat) => fieldOf(gauges, seat, FighterField.Role) === role);
    for (const seat of seats) if (fieldOf(gauges, seat, FighterField.DashWait)) dashed.add(seat);
    if (turn !== gauges[Gauge.Turn]) newsMs = 0;
    turn = gauges[Gauge.Turn]!;
    toastMs = cues & Cue.TooLow ? TOAST_MS : toastMs - ms;

    if (toastMs > 0) return ['tooLow'];
    const hunters = inRole(Role.Hunter);
    if (gauges[Gauge.Stage] === Stage.Wheel && hunters.length) return ['picked', ...hunters];
    const news: Key[] = [...(gauges[Gauge.Chaos] ? ['chaos' as const] : []), ...effectsOf(gauges).map(effectKey)];
    const item = news[Math.floor((newsMs += ms) / Math.max(READING_MS, NEWS_MS / news.length))];
    if (item) return [item];
    if (gauges[Gauge.Role] === Role.Out) return ['out'];
    if (!givesHints || gauges[Gauge.Stage] !== Stage.Hunt) return;

    // Each hint stays until the last person has done what it teaches.
    const hasNotHit = (seat: number): boolean => !fieldOf(gauges, seat, FighterField.Knockouts);
    const hints: Line[] = [
      ['slamHint', ...inRole(Role.InTheAir).filter(hasNotHit)],
      ['leapHint', ...hunters.filter(hasNotHit)],
      ['dashHint', ...inRole(Role.Runner).filter((seat) => !dashed.has(seat))],
    ];
    return hints.find((hint) => hint.length > 1);
  };
}
