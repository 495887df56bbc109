// What is on show: the phase, the round and its result. The session changes it, and every other part only reads it.
import { CommonGauge } from '../../generated/bridge.ts';
import type { Link } from '../contract/common-inputs.ts';
import type { ErrorCode } from '../contract/contract.ts';
import type { Phase } from '../contract/types.ts';
import { isRound } from '../devices/client.ts';
import type { Game, Gauges } from '../game.ts';
import type { Host } from '../page/component.ts';
import type { Words } from '../text/words.ts';
import { Lineup } from './lineup.ts';

/** What the result screen shows. */
export interface Result {
  /** The gauges as the round ended, and what the game read from them. */
  final: Gauges;
  round: unknown;
  complete: boolean;
  isBest: boolean;
  /** It won the last level. */
  wonAll: boolean;
  durationMs: number;
}

export class Table {
  phase: Phase = 'loading';
  /** The gauges as the round was dealt. Its block and its goal hold throughout. */
  dealt?: Gauges;
  result?: Result;
  error?: ErrorCode;
  readonly lineup: Lineup;

  constructor(
    readonly host: Host,
    readonly game: Game,
    readonly link: Link,
    readonly words: Words,
  ) {
    this.lineup = new Lineup(link, game.cast);
  }

  get inRound(): boolean {
    return isRound(this.phase);
  }

  get block(): number {
    return this.dealt![CommonGauge.Block]!;
  }
}
