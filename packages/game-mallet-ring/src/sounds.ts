// A voice for each event: tin, springs and wood.
import { COMMON_SOUNDS, type Gauges, type Note, type Play, tune } from 'og-core';
import { Cue } from '../generated/names.ts';

// prettier-ignore
export const SOUNDS: [Cue, Note[]][] = [
  [Cue.Jumped, [['sine', 260, 620, 0.16, 0.35]]],
  [Cue.Dashed, [['noise', 600, 2800, 0.2, 0.6]]],
  [Cue.Refused | Cue.TooLow, COMMON_SOUNDS.refused],
  [Cue.Launched, [['noise', 200, 1600, 0.6, 0.6], ['sine', 180, 520, 0.4, 0.3]]],
  // The one sound that a runner must know.
  [Cue.WoundUp, [['square', 700, 1400, 0.35, 0.15]]],
  [Cue.Missed, [['triangle', 140, 50, 0.2, 0.8], ['noise', 600, 200, 0.14, 0.5]]],
  // A thump, and the squeak of a squeezed toy.
  [Cue.Hit, [['triangle', 260, 30, 0.5, 1], ['noise', 2800, 200, 0.3, 0.9], ['square', 900, 1800, 0.2, 0.2, 0.06]]],
  [Cue.Out, [['sine', 1200, 200, 0.7, 0.35, 0.2]]],
  [Cue.Scored, tune('triangle', 659, 784, 1046, 1319)],
  [Cue.Thrown, [['triangle', 520, 180, 0.25, 0.5]]],
  [Cue.Clicked, [['square', 1400, 700, 0.04, 0.15]]],
  [Cue.Picked, tune('square', 392, 311)],
  [Cue.Began, COMMON_SOUNDS.start],
  [Cue.Marked, [['sine', 880, 880, 0.14, 0.2]]],
  [Cue.Struck | Cue.Burst, [['sawtooth', 110, 30, 0.6, 0.6], ['noise', 4000, 90, 0.7, 0.9]]],
  [Cue.Waved, [['sine', 90, 260, 0.4, 0.6]]],
  [Cue.Crumbled, [['noise', 900, 120, 0.3, 0.5]]],
];

export function hear(cues: number, _: Gauges, play: Play): void {
  for (const [cue, notes] of SOUNDS) if (cues & cue) play(notes);
}
