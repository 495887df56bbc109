// Text that depends on the round.
import { CommonGauge } from '../../generated/bridge.ts';
import { dayNumber, daysBefore } from '../contract/days.ts';
import type { Table } from '../phases/table.ts';

/** By medal. Each has its place written on it, so they differ by more than colour. */
export const MEDAL_SIGNS = ['', '🥉', '🥈', '🥇'];

/** With `byNumber`, today's block is named as it will be tomorrow. */
export function roundName(table: Table, byNumber?: boolean): string {
  const { words, lineup, block, link } = table;
  if (lineup.recordKey) return words.say('level', lineup.level, lineup.levelCount);
  const isDay = link.get('daily') && block <= lineup.today && dayNumber(block) > 0 && daysBefore(block, 0) === block;
  if (labelOf(table) || isDay) return labelOf(table) || dayName(table, block);
  return block === lineup.date && !byNumber ? words.say('today') : words.say('block', `${block}`);
}

export function dayName({ words }: Table, day: number): string {
  return words.say('day', `${dayNumber(day)}`);
}

/** The host's name for the round on show, if it has one. */
export function labelOf({ link, lineup }: Table): string | undefined {
  return lineup.isHosts ? link.get('label') : undefined;
}

/** All of a shared text but its link. */
export function roundStory(table: Table): string {
  const { words, game, medals } = table;
  const { round, moments, medal, final } = table.result!;
  const story = game.story?.(round, moments) ?? '';
  const score = finalScore(table);
  const heading = `${words.say('title')} · ${roundName(table, true)} ${MEDAL_SIGNS[medal]}`.trim();
  if (medals)
    return `${heading}\n${story}\n${words.say('scoreAndTime', score, Math.round(final[CommonGauge.PlayedMs]! / 100) / 10)}`;
  return `${labelOf(table) || table.isDaily ? `${heading}\n` : ''}${words.say('boast', score)}${story}`;
}

export function resultTitle({ result, lineup, game, words }: Table): string {
  const { round, complete, wonAll } = result!;
  const title = lineup.recordKey ? (wonAll ? 'wonAll' : 'won') : game.rank?.(round);
  return words.say((complete ? title : game.defeat?.(round)) ?? 'timeUp');
}

export function finalScore({ result }: Table): number {
  return result!.final[CommonGauge.Score]!;
}
