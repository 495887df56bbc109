// Text that depends on the round.
import { CommonGauge } from '../../generated/bridge.ts';
import { dayNumber, daysBefore, isDate } from '../contract/days.ts';
import type { Current } from './current.ts';

/** What a round's name is made from. */
export type Named = Pick<Current, 'words' | 'host' | 'plan' | 'block' | 'date'>;
/** What a result's title is made from. */
export type Titled = Pick<Current, 'words' | 'game' | 'plan' | 'result'>;

/** By medal. Each has its place written on it, so they differ by more than colour. */
export const MEDAL_SIGNS = ['', '🥉', '🥈', '🥇'];

/** A block with a longer number than this is named by none, which would mean nothing to a player. */
const LONGEST_NAMED = 9999;

/** With `forKeeps`, today's block is named as it will be tomorrow. It may have no name. */
export function roundName(round: Named, forKeeps?: boolean): string {
  const { words, plan, block, host } = round;
  if (plan.level) return words.say('level', plan.level, plan.levelCount);
  // Where the host names the day's block, no other is known to be any day's.
  const day = !plan.dailyRound ? block : block === plan.dailyRound.block ? plan.today : 0;
  // A friend's day may be ahead of the player's.
  const isDay = isDate(day) && day <= daysBefore(plan.today, -1) && dayNumber(day) > 0;
  if (labelOf(round)) return labelOf(round)!;
  if (block === round.date && !forKeeps && !host.get('daily')) return words.say('today');
  return isDay ? words.say('day', `${dayNumber(day)}`) : block > LONGEST_NAMED ? '' : words.say('block', `${block}`);
}

/** What names a round outside the game, on a card or in a shared text. */
export function keepsakeName(round: Named & Titled): string {
  return dotted(roundName(round, true), round.result!.edition);
}

export function dotted(...parts: unknown[]): string {
  return parts.filter(Boolean).join(' · ');
}

/** The result's medal, unless the round is one whose medal no day keeps. */
export function medalSign({ plan, result }: Titled): string {
  return MEDAL_SIGNS[plan.isOffDay ? 0 : (result!.medal ?? 0)]!;
}

/** By the game's clock, which a stall doesn't move. */
export function secondsPlayed({ result }: Titled): number {
  return Math.round(result!.final[CommonGauge.PlayedMs]! / 100) / 10;
}

/** The host's name for the round on show, if it has one. */
export function labelOf({ host, plan }: Named): string | undefined {
  return plan.isHosts ? host.get('label') : undefined;
}

export function resultTitle({ result, plan, game, words }: Titled): string {
  const { round, outcome, wonAll, title } = result!;
  if (title) return title;
  if (outcome !== 'complete') return words.say(game.defeat?.(round) ?? 'timeUp');
  return words.say(plan.level ? (wonAll ? 'wonAll' : 'won') : game.rank(round));
}
