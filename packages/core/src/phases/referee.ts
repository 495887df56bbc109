// Times one round, and tells the host and the save how it began and ended.
import { CommonCue, CommonGauge } from '../../generated/bridge.ts';
import type { Link } from '../contract/common-inputs.ts';
import type { CommonRoundStart, CommonTrackData } from '../contract/types.ts';
import type { Gauges, Moment } from '../game.ts';
import { Stopwatch } from '../page/stopwatch.ts';
import { addTally } from '../saves/tallies.ts';
import type { Result, Table } from './table.ts';

const MEDALS = [null, 'bronze', 'silver', 'gold'] as const;

export function track<Name extends keyof CommonTrackData>(link: Link, name: Name, data: CommonTrackData[Name]): void {
  link.emit('og-track', { name, data });
}

export function describe({ lineup: { mode, level, variant }, game, block }: Table): CommonRoundStart {
  return { mode, level, block, ...(game.cast && { [game.cast.role]: game.cast.names[variant] }) };
}

/** Made at the round's first input. */
export class Referee {
  readonly stopwatch = new Stopwatch();
  readonly #table: Table;
  readonly #moments: Moment[] = [];
  #cuesSeen = 0;
  declare private herald?: (gauges: Gauges) => void;

  constructor(table: Table) {
    this.#table = table;
  }

  hear(cues: number, gauges: Gauges): void {
    const { link, lineup, game } = this.#table;
    const fresh = cues & ~this.#cuesSeen;
    if (cues & game.storyCues!) this.#moments.push([cues, gauges[CommonGauge.Done]!]);
    if (game.herald) (this.herald ??= game.herald(link))(gauges);
    if (!fresh) return;
    this.#cuesSeen |= cues;
    if (fresh & CommonCue.Started)
      link.emit('og-level-start', {
        level: lineup.level,
        startedAt: new Date().toISOString(),
        ...(lineup.ranked !== undefined && { ranked: lineup.ranked }),
      });
    for (const [cue, action] of game.firstActions) if (fresh & cue) track(link, 'first_action', { action });
  }

  /** Brings the save up to date, calls `settled`, and only then emits, so that a listener finds everything in place. */
  finish(final: Gauges, replay: string, abandoned: boolean, settled: (result: Result) => void): void {
    this.stopwatch.setPaused(true);
    const table = this.#table;
    const { link, lineup, game, edition } = table;
    const { level, recordKey } = lineup;
    const { progress } = link.save;
    const round = table.roundOf(final);
    // Only its server has all of such a round.
    if (game.online && table.live) replay = '';
    // A frame plays time from before it began, some of which the stopwatch may have spent in a pause.
    const durationMs = Math.max(this.stopwatch.ms, final[CommonGauge.PlayedMs]!);
    const record = game.record?.(round) ?? { score: final[CommonGauge.Score]! };
    const complete = !abandoned && !!final[CommonGauge.Complete];
    const medal = complete ? table.medalFor(final[CommonGauge.Score]!) : 0;
    // A ghost can deal a level that the player hasn't reached.
    const isReached = level <= progress.levelReached;
    const unlocks = recordKey && complete && isReached ? Math.min(level + 1, lineup.levelCount) : undefined;
    const wonAll = unlocks === level;

    const isBest = progress.addRound({
      level: recordKey,
      durationMs,
      record: complete ? record : undefined,
      timed: !!final[CommonGauge.Won] && isReached,
      unlocks,
      edition,
      apart: !!lineup.edition,
      day: table.isDaily ? table.block : undefined,
      medal,
    });
    if (!abandoned) lineup.ghosts.keep(final[CommonGauge.Score]!, replay);
    if (unlocks && lineup.replaying) progress.remember('replaying', lineup.toReplay(level + 1));
    // One who leaves an online round may join it again, and it counts only once.
    if (game.tally && !(abandoned && table.live))
      addTally(progress, link.get('season') as string | undefined, game.tally(round));
    const { state } = link;
    const outcome = abandoned ? 'abandoned' : complete ? 'complete' : 'failed';
    const end = {
      ...describe(table),
      ...record,
      ...game.summary?.(round),
      ...(game.editions && !game.editionRole && { edition }),
      ...(game.medals && { medal: MEDALS[medal] }),
      ...(game.online ? table.live && { online: true } : {}),
      durationMs,
      outcome,
      ranked: !!lineup.ranked,
    } as const;
    settled({ final, round, complete, isBest, wonAll, durationMs, medal, moments: this.#moments, replay });

    if (complete) link.emit('og-level-complete', { level, durationMs, ...record, isBest });
    else if (!abandoned) link.emit('og-level-fail', { level, reason: game.reason?.(round) ?? 'timeout' });
    if (wonAll) link.emit('og-game-complete', { totalMs: progress.totalPlayMs });
    track(link, 'round_end', end);
    link.emit('og-round-end', { ...end, replay });
    link.emitState(state, progress);
  }
}
