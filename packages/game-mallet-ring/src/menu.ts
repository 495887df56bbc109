// The home screen's own parts: how many people play, and the player's statistics.
import { chip, type Link, picker, sumTallies, type Words } from 'og-core';
import type { Key } from './text/en.ts';
import type { Round } from './types.ts';

/** The save's counts, in their order. Each is a key of the texts too. */
export const COUNTS = ['wins', 'knockouts', 'timesPicked', 'matches', 'turnsSurvived'] as const;

export function tally({ won, knockouts, timesPicked, turnsSurvived }: Round): number[] {
  return [+won, knockouts, timesPicked, 1, turnsSurvived];
}

/** So that one person's progress and attempts are their own. Online, each has a screen. */
function isPlayedAlone(link: Link, level: number): boolean {
  return level > 0 || link.get('attempts') !== undefined || !!link.get('online');
}

export function peopleIn(link: Link, level: number): number {
  return isPlayedAlone(link, level) ? 1 : (link.get('people') as number);
}

export function menu(link: Link, words: Words<Key>, level: number): unknown {
  const [people, season] = [peopleIn(link, level), link.get('season') as string | undefined];
  const statistics = (season?: string): unknown => {
    const counts = sumTallies(link.save.progress.extra, season).slice(0, COUNTS.length);
    const figures = counts.map((count, at) => `${words.say(COUNTS[at]!)}\u00a0${words.number(count)}`).join(' · ');
    return figures && chip(season ? `${season}: ${figures}` : figures);
  };
  return [
    isPlayedAlone(link, level)
      ? ''
      : picker({
          part: 'people',
          label: words.say('people', people),
          options: [1, 2, 3, 4].map((count) => [`${count}`, words.say('people', count)]),
          value: `${people}`,
          pick: (count) => link.set('people', count),
        }),
    people > 1 ? chip(words.say('seats')) : [statistics(), season && statistics(season)],
  ];
}
