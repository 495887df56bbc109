// Text that depends on the round.
import { dayNumber, daysBefore } from '../contract/days.ts';
import type { Words } from '../text/words.ts';
import type { Current } from './current.ts';

/** What a round's name is made from. */
export type Named = Pick<Current, 'words' | 'host' | 'plan' | 'block' | 'date'>;
/** What a result's title is made from. */
export type Titled = Pick<Current, 'words' | 'game' | 'plan' | 'result'>;

/** By medal. Each has its place written on it, so they differ by more than colour. */
export const MEDAL_SIGNS = ['', '🥉', '🥈', '🥇'];

/** With `byNumber`, today's block is named as it will be tomorrow. */
export function roundName(round: Named, byNumber?: boolean): string {
  const { words, plan, block, host } = round;
  if (plan.level) return words.say('level', plan.level, plan.levelCount);
  const isDay = host.get('daily') && block <= plan.today && dayNumber(block) > 0 && daysBefore(block, 0) === block;
  if (labelOf(round) || isDay) return labelOf(round) || dayName(words, block);
  return block === round.date && !byNumber ? words.say('today') : words.say('block', `${block}`);
}

export function dayName(words: Words, day: number): string {
  return words.say('day', `${dayNumber(day)}`);
}

/** The host's name for the round on show, if it has one. */
export function labelOf({ host, plan }: Named): string | undefined {
  return plan.isHosts ? host.get('label') : undefined;
}

export function resultTitle({ result, plan, game, words }: Titled): string {
  const { round, outcome, wonAll } = result!;
  if (outcome !== 'complete') return words.say(game.defeat?.(round) ?? 'timeUp');
  return words.say(plan.level ? (wonAll ? 'wonAll' : 'won') : game.rank(round));
}
