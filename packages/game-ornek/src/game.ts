// The game, as the kit sees it.
import * as kit from 'og-core';
import { CommonGauge } from 'og-core';
import { Action, Cue, Gauge, SWATCHES } from '../generated/names.ts';
import { type Key, TEXTS } from './text.ts';

const STAR = 'M12 3l3 6 6 1-4 5 1 6-6-3-6 3 1-6-4-5 6-1z';
const DASH = 'M4 6l6 6-6 6M13 6l6 6-6 6';

/** On the screen, +x runs down to the right and +z down to the left. `star` is the nearest one. */
export interface Round {
  block: number;
  level: number;
  timeLeftMs: number;
  score: number;
  gathered: number;
  goal: number;
  chick: { x: number; z: number };
  star: { x: number; z: number };
}

export interface Details extends kit.CommonDetails {
  /** A star has been gathered. */
  'og-star': { gathered: number };
}

export const GAME: kit.Game<Round, Key> = {
  slug: 'ornek',
  languages: new kit.Languages(TEXTS),
  swatches: SWATCHES,
  buttons: [{ action: Action.Dash, keyCode: 'Space', picture: DASH, labels: ['dash'], cooldown: [Gauge.DashLeft] }],
  hud: (read, words) => [
    kit.clockGauge(read, words),
    kit.scoreGauge(read, words),
    kit.goalGauge(read, words.say('stars'), STAR),
  ],
  firstActions: [
    [Cue.Walked, 'move'],
    [Cue.Dashed, 'dash'],
  ],
  hear(cues, gauges, play) {
    // Each star is a semitone higher than the last.
    if (cues & Cue.Gathered) play(kit.tune('sine', 523, 784), 0, 2 ** (gauges[CommonGauge.Done]! / 12));
    if (cues & Cue.Dashed) play([['noise', 600, 2400, 0.2, 0.5]]);
    if (cues & Cue.NotReady) play(kit.COMMON_SOUNDS.refused);
  },
  readRound: (gauges, level) => ({
    block: gauges[CommonGauge.Block]!,
    level,
    timeLeftMs: gauges[CommonGauge.TimeLeftMs]!,
    score: gauges[CommonGauge.Score]!,
    gathered: gauges[CommonGauge.Done]!,
    goal: gauges[CommonGauge.Goal]!,
    chick: { x: gauges[Gauge.X]!, z: gauges[Gauge.Z]! },
    star: { x: gauges[Gauge.StarX]!, z: gauges[Gauge.StarZ]! },
  }),
  rank: ({ gathered, goal }) => (gathered < goal ? 'timeUp' : 'cleared'),
  stats: ({ gathered, goal }, words) => [`${words.say('stars')} ${gathered}/${goal}`],
};

const stars: kit.Feature<Round, Key, Details> = {
  join: ({ host }) => ({
    cued: (cues, gauges) => cues & Cue.Gathered && host.emit('og-star', { gathered: gauges[CommonGauge.Done]! }),
  }),
};

export const FEATURES = [stars, kit.rumbles([Cue.Gathered, 0.4]), ...kit.STANDARD];
/** What the full script adds. */
export const extras = (): kit.Feature[] => [kit.logo, kit.clip(), kit.settings()];
