// Times one round, and tells the host and the save how it began and ended.
import { Stopwatch } from 'og-core';
import { Cue, type Wasm } from './engine.ts';
import type { Link } from './inputs.ts';
import type { Lineup } from './lineup.ts';
import { Gauge, readRound } from './reading.ts';
import type { Round, RoundEnd, RoundStart, Track, TrackData } from './types.ts';

/** What the result screen shows. */
export interface Result {
  round: Round;
  complete: boolean;
  isBest: boolean;
  durationMs: number;
  /** The points for the time that was left. */
  timeBonus: number;
  /** It won the last level. */
  wonAll: boolean;
}

const ACTIONS: [Cue, TrackData['first_action']['action']][] = [
  [Cue.Walked, 'move'],
  [Cue.Swiped, 'claw'],
  [Cue.Stomped, 'stomp'],
  [Cue.Grabbed, 'grab'],
  [Cue.Threw, 'throw'],
];

export function track<Name extends keyof TrackData>(link: Link, name: Name, data: TrackData[Name]): void {
  link.emit('og-track', { name, data } as Track);
}

export function describe({ mode }: Lineup, { level, block, monster }: Round): RoundStart {
  return { mode, level, block, monster: monster.id };
}

/** Made at the round's first input. */
export class Referee {
  readonly stopwatch = new Stopwatch();
  readonly #link: Link;
  readonly #lineup: Lineup;
  #cuesSeen = 0;

  constructor(link: Link, lineup: Lineup) {
    this.#link = link;
    this.#lineup = lineup;
  }

  hear(cues: number): void {
    const fresh = cues & ~this.#cuesSeen;
    if (!fresh) return;
    this.#cuesSeen |= cues;
    if (fresh & Cue.Started)
      this.#link.emit('og-level-start', { level: this.#lineup.level, startedAt: new Date().toISOString() });
    for (const [cue, action] of ACTIONS) if (fresh & cue) track(this.#link, 'first_action', { action });
  }

  /** Brings the save up to date, calls `settled`, and only then emits, so that a listener finds everything in place. */
  finish(wasm: Wasm, abandoned: boolean, settled: (result: Result) => void): void {
    this.stopwatch.setPaused(true);
    const [link, lineup] = [this.#link, this.#lineup];
    const round = readRound(wasm, lineup.level);
    // A frame plays time from before it began, some of which the stopwatch may have spent in a pause.
    const durationMs = Math.max(this.stopwatch.ms, wasm.gauge(Gauge.PlayedMs));
    const { level, score, destroyed, bestCombo, quota } = round;
    const { progress } = link.save;
    const levels = lineup.mode === 'levels';
    const complete = !abandoned && destroyed >= (levels ? quota : 1);
    const unlocks = levels && complete ? Math.min(level + 1, lineup.levelCount) : undefined;
    const wonAll = unlocks === level;

    const isBest = progress.addRound({
      level: lineup.recordKey,
      durationMs,
      score: complete ? score : undefined,
      timed: destroyed >= quota,
      unlocks,
    });
    if (unlocks && lineup.replaying) progress.remember('replaying', lineup.toReplay(level + 1));
    const { state } = link;
    const outcome = abandoned ? 'abandoned' : complete ? 'complete' : 'failed';
    const end: RoundEnd = { ...describe(lineup, round), score, destroyed, bestCombo, durationMs, outcome };
    settled({ round, complete, isBest, wonAll, durationMs, timeBonus: wasm.gauge(Gauge.TimeBonus) });

    if (complete) link.emit('og-level-complete', { level, durationMs, score, isBest });
    else if (!abandoned) link.emit('og-level-fail', { level, reason: 'timeout' });
    if (wonAll) link.emit('og-game-complete', { totalMs: progress.totalPlayMs });
    track(link, 'round_end', { ...end });
    link.emit('og-round-end', end);
    link.emitState(state, progress);
  }
}
