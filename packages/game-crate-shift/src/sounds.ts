// Wood that scrapes and knocks, a xylophone for what clears, and the drone's whistle.
import { COMMON_SOUNDS, type Gauges, type Note, type Play, tune } from 'og-core';
import { Cue, Gauge } from '../generated/names.ts';

export const REFUSALS =
  Cue.NoTool | Cue.NothingAhead | Cue.NoRoomBehind | Cue.NoRoomAbove | Cue.NothingNear | Cue.NoneOfColour | Cue.Astray;

const SOUNDS: [cues: number, notes: Note[]][] = [
  [Cue.Stepped, [['triangle', 240, 170, 0.05, 0.2]]],
  [Cue.Turned, [['triangle', 420, 380, 0.04, 0.15]]],
  [Cue.Bumped, [['triangle', 110, 70, 0.1, 0.5]]],
  [Cue.Pushed | Cue.Pulled, [['noise', 380, 700, 0.16, 0.9]]],
  [Cue.Jumped, [['sine', 260, 620, 0.15, 0.3]]],
  [Cue.Flew, [['sine', 300, 1400, 0.4, 0.3]]],
  [Cue.Pulled, [['sawtooth', 90, 180, 0.25, 0.15]]],
  [Cue.Landed, [['triangle', 150, 60, 0.12, 0.45]]],
  [Cue.Smashed | Cue.Hurt, [['noise', 2200, 400, 0.22, 0.9]]],
  [Cue.Hurt, [['square', 420, 70, 0.45, 0.25]]],
  [Cue.Took | Cue.Helped, tune('sine', 659, 880)],
  [Cue.Healed, tune('sine', 523, 784, 1046, 1568)],
  [Cue.RowCleared, [['noise', 300, 5000, 0.45, 0.8]]],
  [Cue.Blasted, [['noise', 900, 60, 0.6, 1]]],
  [Cue.Blasted | Cue.RowCleared, [['sine', 130, 40, 0.45, 0.8]]],
  [REFUSALS, COMMON_SOUNDS.refused],
];

export function hear(cues: number, gauges: Gauges, play: Play): void {
  for (const [heard, notes] of SOUNDS) if (cues & heard) play(notes);
  // Only a drop that is coming for the worker whistles.
  if (cues & Cue.Dropped && gauges[Gauge.Threatened]) play([['sine', 1500, 700, 0.6, 0.25]]);
  // Each step of the combo and each fall of a chain is a tone higher.
  const tones = gauges[Gauge.Multiplier]! + gauges[Gauge.Chain]! - 3;
  if (cues & Cue.Earned) play(tune('triangle', 523, 659, 784), 0, 2 ** (tones / 6));
  else if (cues & Cue.Matched) play(tune('sine', 392, 494));
}
