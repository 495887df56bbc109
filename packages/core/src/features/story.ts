// Keeps a round's moments, to tell of them in the shared text and on the result.
import { CommonGauge } from '../../generated/bridge.ts';
import { type Feature, Place } from '../kit.ts';
import type { Words } from '../text/words.ts';

/** A frame's cues, and how much of the goal was done after it. */
export type Moment = [cues: number, done: number];

/**
 * A frame that has any of `storyCues` is a moment. `tell` gives what a shared text says of the round: with medals its
 * second line, and otherwise what follows the boast. `lesson` gives what the player could learn from it.
 */
export function story<Round, Key extends string = never>(
  storyCues: number,
  tell: (round: Round, moments: Moment[]) => string,
  lesson?: (moments: Moment[], words: Words<Key>) => string | undefined,
): Feature<Round, Key> {
  return {
    join({ words }) {
      let moments: Moment[];
      return {
        planned: () => (moments = []),
        cued: (cues, gauges) => cues & storyCues && moments.push([cues, gauges[CommonGauge.Done]!]),
        ended(result) {
          result.story = tell(result.round, moments);
        },
        views: { [Place.LaterFacts]: () => lesson?.(moments, words) },
      };
    },
  };
}
