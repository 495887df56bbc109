// The result as those at the screen see it. The events and the save are the first person's, as `verify` is, but where
// several have played, the screen is about whoever did best.
import { CommonGauge, type Feature, type Words } from 'og-core';
import type { Key } from './text/en.ts';
import type { Fighter, Round } from './types.ts';

/** The people of a shared screen, by score. A winner comes first, whatever the others scored. */
function standings({ fighters, people }: Round): (Fighter & { number: number })[] {
  return fighters
    .slice(0, people)
    .map((fighter, seat) => ({ ...fighter, number: seat + 1 }))
    .sort((a, b) => +b.alive - +a.alive || b.score - a.score);
}

/** At most three. With several people they are the scores of those whom the title doesn't name. */
export function facts(round: Round, words: Words<Key>): string[] {
  if (round.people > 1)
    return standings(round)
      .flatMap(({ number, score, alive }) => (alive ? [] : words.say('ofPerson', number, score)))
      .slice(0, 3);
  return [
    ...round.fighters.flatMap(({ name, alive }) => (alive && !round.won ? `👑 ${name}` : [])),
    ...(['knockouts', 'turnsSurvived'] as const).map((count) => `${words.say(count)} ${round[count]}`),
  ];
}

export const podium: Feature<Round, Key> = {
  join: (kit) => ({
    planned: () => (kit.variant = 0),
    ended(result) {
      const { round } = result;
      if (round.people < 2 || result.outcome === 'abandoned') return;
      const { number, score, alive } = standings(round)[0]!;
      const winner = round.fighters.find(({ alive }) => alive)?.name;
      if (winner) result.title = alive ? kit.words.say('personWins', number, winner) : kit.words.say('toyWins', winner);
      result.score = score;
      // The card's portrait is of this seat's toy.
      kit.variant = number - 1;
      result.outcome = alive ? 'complete' : 'failed';
    },
    entered() {
      // Another's score is never kept as a best.
      if (kit.result && kit.result.score !== kit.result.final[CommonGauge.Score]) kit.result.isBest = false;
    },
  }),
};
