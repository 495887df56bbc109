// Tells how a round went, and teaches a new player as it goes.
import { CommonGauge, type Gauges, type Moment, type Words } from 'og-core';
import { Cue, Gauge } from '../generated/names.ts';
import type { MessageKey } from './text/en.ts';
import type { Round } from './types.ts';

export const STORY_CUES = Cue.Demolished | Cue.Toppled | Cue.ComboLost;

/** What brought a building down. The first that fits is taken, and the last is the claw. */
const BLOWS: [cue: number, sign: string][] = [
  [Cue.Toppled, '🗼'],
  [Cue.Burst, '🔥'],
  [Cue.Landed, '🚗'],
  [Cue.Stomped, '👣'],
  [Cue.Demolished, '👊'],
];
const BREAKS_NAMED = 3;
/** Walking to the nearest building scores this on about one classic block in ten. */
const LEGEND_SCORE = 35_000;

/** There is one for each medal or, with none to win, for every five buildings. */
export function rank({ medals, score, destroyed }: Round): MessageKey {
  const place = medals
    ? 1 + Object.values(medals).filter((needed) => score >= needed).length
    : Math.min(Math.ceil(destroyed / 5), score < LEGEND_SCORE ? 3 : 4);
  return `rank${place}` as MessageKey;
}

/** In the classic edition what fell, in grid order; in the grand one each blow, in the order of play. */
export function tell({ buildings, medals }: Round, moments: Moment[]): string {
  const signs = medals
    ? moments.map(([cues]) => {
        const blow = cues & (Cue.Demolished | Cue.Toppled) ? BLOWS.find(([cue]) => cues & cue)![1] : '';
        return (cues & Cue.ComboLost ? '💔' : '') + blow;
      })
    : buildings.map(({ health }, lot) => (lot % 4 ? '' : '\n') + (health ? '🏢' : '💥'));
  return signs.join('');
}

export function lesson(moments: Moment[], words: Words<MessageKey>): string | undefined {
  // The count before the break, since a building may fall in the same frame.
  const breaks = moments.flatMap(([cues], at) => (cues & Cue.ComboLost ? moments[at - 1]![1] : []));
  if (breaks.length) return words.say('broke', breaks.slice(0, BREAKS_NAMED).join(', '));
  return moments[1] && words.say('unbroken');
}

export function hint(gauges: Gauges, seen: number): MessageKey | undefined {
  if (!gauges[CommonGauge.Done]) return;
  if (!(seen & Cue.Threw) && (gauges[Gauge.Holding] || gauges[Gauge.CarInReach])) return 'carHint';
  if (!(seen & Cue.Stomped) && gauges[Gauge.InStompRange]! > 1) return 'stompHint';
  if (gauges[Gauge.Combo] && gauges[Gauge.BestCombo]! < 3) return 'comboHint';
}
