// The player's running counts, in all and by season.
import { chip, type Feature, Place, shortText } from 'og-core';
import { peopleIn } from './people.ts';
import { addTally, sumTallies } from './tallies.ts';
import type { Key } from './text/en.ts';
import type { Round } from './types.ts';

const SEASON_CHARACTERS = 40;

/** The save's counts, in their order. Each is a key of the texts too. */
export const COUNTS = ['wins', 'knockouts', 'timesPicked', 'matches', 'turnsSurvived'] as const;

export const statistics: Feature<Round, Key> = {
  inputs: { season: shortText(SEASON_CHARACTERS) },
  join(kit) {
    const { host, words } = kit;
    const season = (): string | undefined => host.get('season') as string | undefined;
    function figures(season?: string): unknown {
      const counts = sumTallies(host.save.progress.extra, season).slice(0, COUNTS.length);
      const line = counts.map((count, at) => `${words.say(COUNTS[at]!)}\u00a0${words.number(count)}`).join(' · ');
      return line && chip(season ? `${season}: ${line}` : line);
    }
    return {
      ended({ outcome, round: { won, knockouts, timesPicked, turnsSurvived } }) {
        // One who leaves an online match may join it again, and it counts only once.
        if (outcome === 'abandoned' && kit.isOneOff) return;
        addTally(host.save.progress, season(), [+won, knockouts, timesPicked, 1, turnsSurvived]);
      },
      views: { [Place.Menu]: () => (peopleIn(kit) > 1 ? '' : [figures(), season() && figures(season())]) },
    };
  },
};
