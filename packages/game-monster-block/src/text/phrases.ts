// Text that depends on the round.
import { dailySeed } from '../challenge.ts';
import type { Result } from '../referee.ts';
import type { Session } from '../session.ts';
import type { Round } from '../types.ts';
import type { MessageKey } from './en.ts';

export function blockName({ words, lineup }: Session, { block, level }: Round): string {
  if (lineup.recordKey) return words.say('level', level, lineup.levelCount);
  return block === dailySeed() ? words.say('today') : words.say('block', `${block}`);
}

export function resultTitle({ round: { destroyed }, complete, wonAll }: Result): MessageKey {
  if (wonAll) return 'wonAll';
  // A rank for every five buildings, so the last takes all sixteen.
  return destroyed && !complete ? 'timeUp' : (`rank${Math.ceil(destroyed / 5)}` as MessageKey);
}
