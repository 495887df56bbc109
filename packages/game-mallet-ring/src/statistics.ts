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
    /** The first so many of the season's counts, or else of all, unless they are all 0. */
    function figures(length: number): unknown {
      const counts = sumTallies(host.save.progress.extra, season()).slice(0, length);
      const line = counts.map((count, at) => `${words.say(COUNTS[at]!)}\u00a0${words.number(count)}`).join(' · ');
      return counts.some(Boolean) ? chip(season() ? `${season()}: ${line}` : line) : '';
    }
    return {
      ended({ outcome, round: { fighters, seat, won, knockouts, timesPicked, turnsSurvived } }) {
        // A match that is left counts only once it is lost. One who leaves an online match may join it again.
        if (outcome === 'abandoned' && (kit.isOneOff || fighters[seat]!.alive)) return;
        addTally(host.save.progress, season(), [+won, knockouts, timesPicked, 1, turnsSurvived]);
      },
      views: {
        [Place.Progress]: () => (peopleIn(kit) > 1 ? '' : figures(1)),
        [Place.Switches]: () => (peopleIn(kit) > 1 || kit.phase !== 'paused' ? '' : figures(COUNTS.length)),
      },
    };
  },
};
