// What is on show: the phase, the round and its result. The session changes it, and the other parts read it.
import { CommonGauge } from '../../generated/bridge.ts';
import type { ErrorCode } from '../contract/contract.ts';
import { dailySeed, type Day } from '../contract/days.ts';
import type { Outcome, Phase } from '../contract/types.ts';
import { isRound } from '../devices/client.ts';
import type { Gauges, Readout } from '../engine/readout.ts';
import type { Game } from '../game.ts';
import type { Host } from '../host/host.ts';
import type { Owner } from '../page/component.ts';
import type { Words } from '../text/words.ts';
import type { Plan } from '../planning/plan.ts';

/** How long the result takes to appear, as `dialogs.css` has it. */
export const RESULT_ARRIVES_MS = 1100;

/** How a round ended. */
export interface Result<Round = unknown> {
  /** The gauges as it ended, and what the game read from them. */
  final: Gauges;
  round: Round;
  score: number;
  outcome: Outcome;
  isBest?: boolean;
  /** It won the last level. */
  wonAll: boolean;
  durationMs: number;
  replay: string;
  /** From 0, none, to 3, gold. Undefined in a round that has no medals. */
  medal?: number;
  /** In place of the title that the game's `rank` or `defeat` gives. */
  title?: string;
  /** The name of its edition, where the player chooses that. */
  edition?: string;
  /** What a shared text tells of it. */
  story?: string;
}

export abstract class Current {
  abstract readonly element: Owner;
  abstract readonly game: Game;
  abstract readonly host: Host;
  abstract readonly words: Words;
  /** The round on show has had no input, and its host counts an attempt only from that. So it can be changed or left. */
  abstract readonly isOpen: boolean;

  phase: Phase = 'loading';
  error?: ErrorCode;
  /** The gauges as the round was dealt. Its block and its goal hold throughout. The next two are there if this is. */
  dealt?: Gauges;
  plan!: Plan;
  readout!: Readout;
  result?: Result;
  /** Which of the cast plays. */
  variant = 0;
  /** Whose portrait stands for the player, if that isn't the same. */
  face?: number;
  /** The replay that plays in place of the player. */
  watched?: string;
  /** A feature may set these two, which hold until the next deal. With this one, no pause or result stops the world. */
  runsOn?: boolean;
  /** With this one, the round isn't the page's to deal again, so there is no Retry and no challenge. */
  isOneOff?: boolean;

  /** A feature is making rounds easier, so the host is told that the next won't be ranked. */
  isEased?: boolean;

  /** The world is going, so its frames must go on. */
  get running(): boolean {
    return this.runsOn || this.phase === 'playing' || this.phase === 'watching';
  }

  get inRound(): boolean {
    return isRound(this.phase);
  }

  get block(): number {
    return this.dealt![CommonGauge.Block]!;
  }

  get edition(): string {
    return this.plan.editions[this.plan.edition]!;
  }

  /** The host's, where it has effect. */
  get dailyRound(): Day | undefined {
    return this.host.get('daily') ? this.host.get('dailyRound') : undefined;
  }

  /** The date as it is now. */
  get date(): number {
    return this.dailyRound?.date ?? dailySeed(new Date(), this.host.get('daily') || undefined);
  }

  /** The day, or its round, has changed since the round on show was dealt. */
  get isOutdated(): boolean {
    const { plan, date, dailyRound } = this;
    return !this.isOneOff && (plan.today !== date || plan.dailyRound?.block !== dailyRound?.block);
  }

  /** The round on show was the day's, and there is a new day's to play. */
  get hasDayTurned(): boolean {
    return !!this.plan.day && this.isOutdated;
  }

  /** The player's best score: the day's in the day's round, and otherwise that of the level or of all blocks. */
  get best(): number | undefined {
    const { level, day, edition } = this.plan;
    return this.host.save.progress.bestScore({ level, day, edition: this.edition, apart: !!edition });
  }

  /** The score to beat, if there is one. */
  get target(): number | undefined {
    const { challenge, run, level } = this.plan;
    if (!this.watched) return challenge?.beat ?? (run.isFirst && level < 2 ? this.host.get('beat') : undefined);
  }

  roundOf(gauges: Gauges): unknown {
    return this.game.readRound(gauges, this.plan.level || 1, this.plan);
  }
}
