// Text that depends on the round.
import { CommonGauge } from '../../generated/bridge.ts';
import { dailySeed } from '../contract/challenge.ts';
import type { Table } from '../phases/table.ts';

/** With `byNumber`, today's block is named as it will be tomorrow. */
export function roundName({ words, lineup, block }: Table, byNumber?: boolean): string {
  if (lineup.recordKey) return words.say('level', lineup.level, lineup.levelCount);
  return block === dailySeed() && !byNumber ? words.say('today') : words.say('block', `${block}`);
}

export function resultTitle({ result, lineup, game, words }: Table): string {
  const { round, complete, wonAll } = result!;
  const title = lineup.recordKey ? (wonAll ? 'wonAll' : 'won') : game.rank?.(round);
  return words.say((complete && title) || 'timeUp');
}

export function finalScore({ result }: Table): number {
  return result!.final[CommonGauge.Score]!;
}
