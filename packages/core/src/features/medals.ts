// Bronze, silver and gold, for a score.
import { CommonGauge } from '../../generated/bridge.ts';
import type { Gauges } from '../engine/readout.ts';
import { type Feature, Place } from '../kit.ts';
import { MEDAL_SIGNS } from '../round/phrases.ts';
import { track } from '../views/hud.ts';
import { chip, show } from '../views/parts.ts';

const NAMES = [null, 'bronze', 'silver', 'gold'];

/** `scoresIn` gives the three scores, if the round that was dealt has medals. */
export function medals(scoresIn: (dealt: Gauges) => number[] | undefined): Feature {
  return {
    join(kit) {
      const { words, host } = kit;
      const medalFor = (score: number): number | undefined =>
        scoresIn(kit.dealt!)?.filter((needed) => score >= needed).length;
      /** None is shown that the day wouldn't keep. */
      const shown = (): number[] | undefined => (kit.plan.isOffDay ? undefined : scoresIn(kit.dealt!));
      /** The medal to go for, or the last once it is won. */
      function next(score = 0): unknown {
        const won = medalFor(score)!;
        const needed = shown()?.[won];
        return needed
          ? chip(words.say('nextMedal', MEDAL_SIGNS[won + 1]!, needed))
          : show(shown(), () => chip(MEDAL_SIGNS[won]!));
      }
      function ladder(): unknown {
        const { score, medal } = kit.result!;
        const [scores, won] = [shown()!, medal!];
        const steps = scores.map((needed, at): [number, string] => {
          const from = scores[at - 1] ?? 0;
          return [(score - from) / (needed - from), MEDAL_SIGNS[at + 1]!];
        });
        return [track(steps), won < 3 ? chip(words.say('toMedal', MEDAL_SIGNS[won + 1]!, scores[won]! - score)) : ''];
      }
      return {
        ended(result) {
          result.medal = medalFor(result.outcome === 'complete' ? result.score : -1);
          return { medal: NAMES[result.medal ?? 0] };
        },
        views: {
          [Place.Progress]: () => show(host.save.progress.totalPlayMs, () => next(kit.best)),
          [Place.Standings]: () => next(kit.readout.read(CommonGauge.Score)),
          [Place.Verdict]: () => show(shown() && kit.result!.outcome === 'complete', ladder),
        },
      };
    },
  };
}
