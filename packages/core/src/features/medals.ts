// Bronze, silver and gold, for a score.
import { CommonGauge } from '../../generated/bridge.ts';
import type { Gauges } from '../engine/readout.ts';
import { type Feature, Place } from '../kit.ts';
import { MEDAL_SIGNS } from '../round/phrases.ts';
import { chip, show } from '../views/parts.ts';

const NAMES = [null, 'bronze', 'silver', 'gold'];

/** `scoresIn` gives the three scores, if the round that was dealt has medals. */
export function medals(scoresIn: (dealt: Gauges) => number[] | undefined): Feature {
  return {
    join(kit) {
      const { words } = kit;
      const scores = (): number[] | undefined => scoresIn(kit.dealt!);
      const medalFor = (score: number): number | undefined => scores()?.filter((needed) => score >= needed).length;
      /** The medal to go for, or the last once it is won. */
      function next(score: number): unknown {
        const won = medalFor(score)!;
        const needed = scores()?.[won];
        return needed
          ? chip(words.say('nextMedal', MEDAL_SIGNS[won + 1]!, needed))
          : show(won, () => chip(MEDAL_SIGNS[won]!, 'accent'));
      }
      return {
        ended(result) {
          result.medal = medalFor(result.outcome === 'complete' ? result.score : -1);
          return { medal: NAMES[result.medal ?? 0] };
        },
        views: {
          [Place.Briefing]: () =>
            scores() &&
            chip(
              scores()!
                .map((score, at) => `${MEDAL_SIGNS[at + 1]}\u00a0${words.number(score)}`)
                .join(' '),
            ),
          [Place.Standings]: () => next(kit.readout.read(CommonGauge.Score)),
          [Place.Verdict]: () => (kit.result!.medal! < 3 ? next(kit.result!.score) : ''),
        },
      };
    },
  };
}
