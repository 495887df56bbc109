// Text that depends on the round.
import { dailySeed } from '../challenge.ts';
import type { Session } from '../session.ts';
import type { Round } from '../types.ts';
import type { MessageKey } from './en.ts';

export function blockName({ words, lineup }: Session, { block, level }: Round): string {
  if (lineup.recordKey) return words.say('level', level, lineup.levelCount);
  return block === dailySeed() ? words.say('today') : words.say('block', `${block}`);
}

export function resultTitle({ result, lineup }: Session): MessageKey {
  const { round, complete, wonAll } = result!;
  if (!complete) return 'timeUp';
  if (lineup.recordKey) return wonAll ? 'wonAll' : 'won';
  // A rank for every five buildings, so the last takes all sixteen.
  return `rank${Math.ceil(round.destroyed / 5)}` as MessageKey;
}
