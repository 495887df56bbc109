// Times one round, and tells the host and the save how it began and ended.
import { CommonCue, CommonGauge } from '../../generated/bridge.ts';
import type { CommonRoundEnd, CommonRoundStart } from '../contract/types.ts';
import type { Gauges } from '../engine/readout.ts';
import type { Kit } from '../kit.ts';
import { Stopwatch } from '../page/stopwatch.ts';
import type { Result } from '../round/current.ts';

export function describe(kit: Kit): CommonRoundStart {
  const { mode, level } = kit.plan;
  return Object.assign({ mode, level: level || 1, block: kit.block }, ...kit.each((hooks) => hooks.describe?.()));
}

/** Made at the round's first input. */
export class Reporter {
  readonly stopwatch = new Stopwatch();
  readonly #kit: Kit;
  #cuesSeen = 0;

  constructor(kit: Kit) {
    this.#kit = kit;
  }

  hear(cues: number): void {
    const { host, plan, game } = this.#kit;
    const fresh = cues & ~this.#cuesSeen;
    this.#cuesSeen |= cues;
    if (fresh & CommonCue.Started)
      host.emit('og-level-start', {
        level: plan.level || 1,
        startedAt: new Date().toISOString(),
        ...(plan.ranked !== undefined && { ranked: plan.ranked }),
      });
    for (const [cue, action] of game.firstActions) if (fresh & cue) host.track('first_action', { action });
  }

  /** Brings the save up to date, calls `settled`, and only then emits, so that a listener finds everything in place. */
  finish(final: Gauges, replay: string, abandoned: boolean, settled: (result: Result) => void): void {
    this.stopwatch.setPaused(true);
    const kit = this.#kit;
    const { host, plan, game } = kit;
    const { progress } = host.save;
    const [level, round, score] = [plan.level || 1, kit.roundOf(final), final[CommonGauge.Score]!];
    // A frame plays time from before it began, some of which the stopwatch may have spent in a pause.
    const durationMs = Math.max(this.stopwatch.ms, final[CommonGauge.PlayedMs]!);
    const record = game.record?.(round) ?? { score };
    const complete = !abandoned && !!final[CommonGauge.Complete];
    const outcome = abandoned ? 'abandoned' : complete ? 'complete' : 'failed';
    // A ghost can deal a level that the player hasn't reached.
    const isReached = level <= progress.levelReached;
    const unlocks = plan.level && complete && isReached ? Math.min(level + 1, plan.levelCount) : undefined;
    const result: Result = { final, round, score, outcome, wonAll: unlocks === level, durationMs, replay };
    const fields = kit.each((hooks) => hooks.ended?.(result));
    const common = { durationMs, outcome, ranked: !!plan.ranked };
    const end: CommonRoundEnd = Object.assign(describe(kit), record, game.summary?.(round), ...fields, common);

    const isBest = (result.isBest = progress.addRound({
      level: plan.level,
      durationMs,
      // A bot may have played a server's match for them.
      record: complete && !kit.isOneOff ? record : undefined,
      timed: !!final[CommonGauge.Won] && isReached,
      unlocks,
      edition: kit.edition,
      apart: !!plan.edition,
      day: plan.day,
      medal: result.medal,
    }));
    if (unlocks && progress.replaying) progress.remember('replaying', progress.toReplay(level + 1));
    const { state } = host;
    settled(result);

    if (complete) host.emit('og-level-complete', { level, durationMs, ...record, isBest });
    else if (!abandoned) host.emit('og-level-fail', { level, reason: game.reason?.(round) ?? 'timeout' });
    if (result.wonAll) host.emit('og-game-complete', { totalMs: progress.totalPlayMs });
    host.track('round_end', end);
    host.emit('og-round-end', { ...end, replay: result.replay });
    host.emitState(state, progress);
  }
}
