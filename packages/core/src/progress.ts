// One player's progress, and the rules by which a round changes it.
import type { GameState, LevelRecord } from './contract.ts';
import { toNumber } from './inputs.ts';
import { type FullState, readState } from './read-state.ts';

const RANDOM_ROUNDS_KEPT = 200;

export interface FinishedRound {
  /** 0 in random mode. */
  level: number;
  durationMs: number;
  /** Only for a complete round. */
  score?: number;
  /** Its time can be a best time. */
  timed?: boolean;
  /** The level that it opens. */
  unlocks?: number;
}

export class Progress {
  /** Random, and the same for the life of a save. */
  readonly saveId: string;
  /** Rises with every change. */
  revision: number;
  levelReached: number;
  readonly #state: FullState;

  constructor(gameId: string, loaded?: FullState | null) {
    const { extra, currentLevel } = (this.#state = loaded ?? readState({ version: 1, gameId }, gameId)!);
    const count = (value: unknown): number => Math.floor(toNumber(value) ?? 0);
    // The letter stops a back end from taking the id for a number.
    this.saveId =
      typeof extra.saveId === 'string' ? extra.saveId : `s${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;
    this.revision = count(extra.revision);
    this.levelReached = Math.max(currentLevel, count(extra.levelReached));
  }

  /** The player's settings, among any keys that others have put there. */
  get extra(): Record<string, unknown> {
    return this.#state.extra;
  }

  get totalPlayMs(): number {
    return this.#state.totalPlayMs;
  }

  bestScore(level: number): number | undefined {
    return this.#state.bestScores[level];
  }

  remember(name: string, value: unknown): void {
    this.extra[name] = value;
    this.revision++;
  }

  /** Says whether its score is the level's best so far. */
  addRound({ level, durationMs, score, timed, unlocks = 1 }: FinishedRound): boolean {
    this.#advance(durationMs, unlocks);
    if (score === undefined) return false;
    this.#addRecord({ level, durationMs, completedAt: new Date().toISOString(), score });
    if (timed) keepBest(this.#state.bestTimes, level, durationMs, -1);
    return keepBest(this.#state.bestScores, level, score, 1);
  }

  /** Takes in what was played and chosen while this save was still on its way. */
  absorb(earlier: Progress): void {
    const { completedLevels, bestTimes, bestScores, totalPlayMs, extra } = earlier.#state;
    this.#advance(totalPlayMs, earlier.levelReached);
    for (const record of completedLevels) this.#addRecord(record);
    for (const level in bestTimes) keepBest(this.#state.bestTimes, +level, bestTimes[level]!, -1);
    for (const level in bestScores) keepBest(this.#state.bestScores, +level, bestScores[level]!, 1);
    Object.assign(this.extra, extra);
  }

  /** Fresh plain JSON. The level reached is kept in `extra` too, so a lower `lastLevel` loses nothing. */
  toState(lastLevel: number): GameState {
    const { saveId, revision, levelReached } = this;
    const extra = { ...this.extra, saveId, revision, levelReached };
    return JSON.parse(
      JSON.stringify({ ...this.#state, currentLevel: Math.min(levelReached, lastLevel), extra }),
    ) as GameState;
  }

  #advance(playMs: number, level: number): void {
    this.#state.totalPlayMs += playMs;
    this.levelReached = Math.max(this.levelReached, level);
    this.revision++;
  }

  #addRecord(record: LevelRecord): void {
    const all = this.#state.completedLevels;
    const sameLevel = all.filter(({ level }) => level === record.level);
    if (record.level && sameLevel.some(({ score = -1 }) => score >= record.score!)) return;
    const outdated = new Set(record.level ? sameLevel : sameLevel.slice(0, 1 - RANDOM_ROUNDS_KEPT));
    this.#state.completedLevels = [...all.filter((old) => !outdated.has(old)), record];
  }
}

/** `better` is 1 where higher is better, and -1 where lower is. */
function keepBest(bests: Record<number, number>, level: number, value: number, better: 1 | -1): boolean {
  const improves = !((value - bests[level]!) * better <= 0);
  if (improves) bests[level] = value;
  return improves;
}
