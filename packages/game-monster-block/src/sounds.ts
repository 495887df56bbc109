// A voice for each event. They are wooden and small, as toys would be.
import { COMMON_SOUNDS, type Gauges, type Note, type Play, tune } from 'og-core';
import { Cue, Gauge } from '../generated/names.ts';

// prettier-ignore
export const SOUNDS = {
  miss: [['noise', 700, 2800, 0.25, 0.5]],
  hit: [['triangle', 260, 90, 0.14, 0.8], ['noise', 1800, 600, 0.1, 0.7]],
  demolition: [['sine', 130, 40, 0.5, 0.8], ['noise', 900, 120, 0.6, 0.9], ['noise', 500, 90, 0.6, 0.9, 0.36]],
  combo: [['triangle', 523, 523, 0.25, 0.35, 0.03], ['triangle', 784, 784, 0.35, 0.35, 0.11]],
  comboLost: [['triangle', 392, 196, 0.35, 0.25]],
  stomp: [['sine', 180, 520, 0.2, 0.3], ['triangle', 110, 30, 0.7, 1, 0.18], ['noise', 260, 60, 0.6, 1, 0.18]],
  stompReady: tune('sine', 880, 1319),
  grab: [['square', 420, 440, 0.12, 0.12], ['square', 530, 560, 0.2, 0.12, 0.1]],
  throw: [['noise', 400, 1600, 0.35, 0.4], ['sine', 1200, 600, 0.5, 0.2]],
  impact: [['sawtooth', 150, 45, 0.3, 0.5], ['noise', 4000, 900, 0.4, 0.7], ['square', 930, 870, 0.25, 0.1]],
  // A groan that sinks as the landmark leans, a rush of air, and the crash as it lands.
  topple: [['sawtooth', 110, 45, 1.6, 0.4], ['noise', 200, 1600, 0.9, 0.5, 0.5], ['triangle', 90, 25, 1.6, 1, 1.1], ['noise', 700, 60, 1, 1, 1.1]],
  burst: [['sawtooth', 110, 30, 0.7, 0.8], ['noise', 2800, 90, 0.9, 1]],
} satisfies Record<string, Note[]>;

/** The sounds that simply follow a cue. */
const CUED: [Cue, Note[]][] = [
  [Cue.Stomped, SOUNDS.stomp],
  [Cue.Grabbed, SOUNDS.grab],
  [Cue.Threw, SOUNDS.throw],
  [Cue.Landed, SOUNDS.impact],
  [Cue.Leaned, SOUNDS.topple],
  [Cue.Burst, SOUNDS.burst],
  [Cue.ComboLost, SOUNDS.comboLost],
  [Cue.StompReady, SOUNDS.stompReady],
  [Cue.NoCar | Cue.StompCooling, COMMON_SOUNDS.refused],
];

export function hear(cues: number, gauges: Gauges, play: Play): void {
  const combo = gauges[Gauge.Combo]!;
  // A blow is heard when the picture shows it; see `pose.rs`.
  const lands = cues & Cue.Stomped ? 0.18 : cues & Cue.Swiped ? 0.04 : 0;
  for (const [cue, notes] of CUED) if (cues & cue) play(notes);
  if (cues & Cue.Hit) play(SOUNDS.hit, lands, 0.9 + Math.random() * 0.2);
  else if (cues & Cue.Swiped) play(SOUNDS.miss);
  if (cues & Cue.Demolished) {
    play(SOUNDS.demolition, lands, 1 + combo / 24);
    // A semitone higher for each link of the combo.
    play(SOUNDS.combo, lands, 2 ** (combo / 12));
  }
}
