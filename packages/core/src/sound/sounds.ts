// The sounds that every game has. They are wooden and small, as toys would be.
import type { Note } from './synth.ts';

/** A rising or falling run of chimes. */
export function tune(wave: OscillatorType, ...pitches: number[]): Note[] {
  return pitches.map((pitch, index) => [wave, pitch, pitch, 0.3, 0.3, index * 0.09]);
}

export const COMMON_SOUNDS = {
  select: [['triangle', 330, 660, 0.14, 0.4]],
  start: tune('triangle', 392, 587),
  refused: [['square', 150, 130, 0.14, 0.15]],
  tick: [['sine', 1046, 1046, 0.09, 0.35]],
  win: tune('triangle', 523, 659, 784, 1046, 784, 1046),
  lose: tune('triangle', 392, 349, 311, 233),
} satisfies Record<string, Note[]>;
