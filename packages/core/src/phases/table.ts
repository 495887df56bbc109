// What is on show: the phase, the round and its result. The session changes it, and every other part only reads it.
import { CommonGauge } from '../../generated/bridge.ts';
import type { Link } from '../contract/common-inputs.ts';
import type { ErrorCode } from '../contract/contract.ts';
import type { Phase } from '../contract/types.ts';
import { isRound } from '../devices/client.ts';
import type { Game, Gauges, Moment } from '../game.ts';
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
  /** From 0, none, to 3, gold. */
  medal: number;
  moments: Moment[];
  replay: string;
}

/** How far a round that a server runs has got. Once it has started, no pause stops it. */
export const enum Live {
  Joined = 1,
  Started,
}

export class Table {
  /** The gauges as the round was dealt. Its block and its goal hold throughout. */
  dealt?: Gauges;
  result?: Result;
  error?: ErrorCode;
  /** Only a round that a server runs has these two. */
  declare live?: Live;
  declare names?: string[];
  readonly lineup: Lineup;
  #phase: Phase = 'loading';

  constructor(
    readonly host: Host,
    readonly game: Game,
    readonly link: Link,
    readonly words: Words,
  ) {
    this.lineup = new Lineup(link, game);
  }

  get phase(): Phase {
    return this.#phase;
  }

  /** The host hears once the change is whole, so that a listener may make another. */
  set phase(phase: Phase) {
    const previous = this.#phase;
    this.#phase = phase;
    if (phase !== previous) queueMicrotask(() => this.link.emit('og-phase', { phase, previous }));
  }

  /** A round or a replay is playing, so its frames must go on. */
  get running(): boolean {
    if (this.game.online && this.phase === 'paused') return this.live === Live.Started;
    return this.phase === 'playing' || this.phase === 'watching';
  }

  get inRound(): boolean {
    return isRound(this.phase);
  }

  get block(): number {
    return this.dealt![CommonGauge.Block]!;
  }

  get edition(): string {
    return this.game.editions?.[this.lineup.edition] ?? 'classic';
  }

  /** The round is a daily page's round of the day. */
  get isDaily(): boolean {
    const { link, lineup } = this;
    return !!link.get('daily') && lineup.isHosts && !lineup.recordKey && this.block === lineup.today;
  }

  get medals(): number[] | undefined {
    return this.game.medals?.(this.dealt!);
  }

  roundOf(gauges: Gauges): unknown {
    return this.game.online
      ? this.game.readRound(gauges, this.lineup.level, this.names)
      : this.game.readRound(gauges, this.lineup.level);
  }

  /** From 0, none, to 3, gold. */
  medalFor(score: number): number {
    return this.medals?.filter((needed) => score >= needed).length ?? 0;
  }
}
