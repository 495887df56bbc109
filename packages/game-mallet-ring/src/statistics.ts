// The player's running counts of matches against bots, in all and by season.
import { html } from 'lit/html.js';
import { type Feature, Place, shortText } from 'og-core';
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
      const text = season() ? `${season()}: ${line}` : line;
      return counts.some(Boolean) ? html`<span part="chip counts" class="chip" .textContent=${text}></span>` : '';
    }
    return {
      ended({ outcome, round: { fighters, won, knockouts, timesPicked, turnsSurvived } }) {
        // Only its server knows whether an online match counts. Any other that is left counts only once it is lost.
        if (kit.isOneOff || (outcome === 'abandoned' && fighters[0]!.alive)) return;
        addTally(host.save.progress, season(), [+won, knockouts, timesPicked, 1, turnsSurvived]);
      },
      views: {
        [Place.Progress]: () => (peopleIn(kit) > 1 ? '' : figures(1)),
        [Place.Switches]: () => (peopleIn(kit) > 1 || kit.phase !== 'paused' ? '' : figures(COUNTS.length)),
      },
    };
  },
};
