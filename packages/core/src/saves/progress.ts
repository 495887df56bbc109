// One player's progress, and how a round, a setting or another copy of the save changes it.
import type { GameState } from '../contract/contract.ts';
import { daysBefore } from '../contract/days.ts';
import { toNumber } from '../contract/inputs.ts';
import { type Bests, keyOf, streakTo } from './bests.ts';
import { idsOf, merge, settingTime, withIds } from './merge.ts';
import { blankState, type FullState, readState } from './read.ts';

export interface FinishedRound {
  /** 0 in random mode. */
  level: number;
  durationMs: number;
  /** Only for a complete round. */
  record?: { score?: number; moves?: number };
  /** Its time can be a best time. */
  timed?: boolean;
  /** The level that it opens. */
  unlocks?: number;
  edition?: string;
  /** Its edition isn't the first, so its score and time are no match for those in `bestScores` and `bestTimes`. */
  apart?: boolean;
  /** The day whose round it was, on a daily page. */
  day?: number;
  medal?: number;
}

function notedLevel({ currentLevel, extra }: FullState): number {
  return Math.max(currentLevel, extra.levelReached ?? 1);
}

/** What has been achieved, as text to compare. Settings and bookkeeping are left out. */
function achieved(state: FullState): string {
  const tidy = merge(state, state);
  return JSON.stringify({ ...tidy, currentLevel: notedLevel(state), extra: tidy.extra.dailyBests });
}

/** Tells one moment of a save from another, whatever a back end does to its shape. */
function markOf({ extra, totalPlayMs }: FullState): string {
  return `${[extra.revision, Math.round(totalPlayMs)]}`;
}

export class Progress {
  #state: FullState;
  /** Every id that this save has gone by, and the marks of all that it has been. */
  readonly ids = new Set<string>();
  readonly #marks = new Set<string>();

  constructor(gameId: string, player?: string) {
    // The letter stops a back end from taking the id for a number.
    const saveId = `s${Date.now().toString(36)}${Math.random().toString(36).slice(2, 10)}`;
    this.#state = { ...blankState(gameId), extra: { saveId, player, revision: 0 } };
    this.ids.add(saveId);
  }

  /** The player's settings, among any keys that others have put there. */
  get extra(): FullState['extra'] {
    return this.#state.extra;
  }

  get totalPlayMs(): number {
    return this.#state.totalPlayMs;
  }

  /** Winning the last level notes no further one, but opens the next as soon as the host adds it. */
  get levelReached(): number {
    const { levelReached: level = 0 } = this.extra;
    const { bestTimes } = this.#state;
    return Math.max(notedLevel(this.#state), level + +(level in bestTimes && !(level + 1 in bestTimes)));
  }

  /** The level that is due while the player goes through levels already won, or else 0. */
  get replaying(): number {
    return Math.max(0, Math.floor(toNumber(this.extra.replaying) ?? 0));
  }

  /** What `replaying` must be for this level to be due. */
  toReplay(level: number): number {
    return level < this.levelReached ? level : 0;
  }

  /** The day's if there is one, and otherwise that of all time. */
  bestScore({ level, edition = '', apart, day }: Omit<FinishedRound, 'durationMs'>): number | undefined {
    return day || apart ? this.extra.dailyBests?.[keyOf(edition, day)]?.[0] : this.#state.bestScores[level];
  }

  remember(name: string, value: unknown): void {
    const { extra } = this;
    // A choice outranks the one that it replaces, even where this device's clock is behind.
    const time = Math.max(Date.now(), settingTime(extra, name) + 1);
    this.#change({
      ...this.#state,
      extra: { ...extra, [name]: value, settingTimes: { ...extra.settingTimes, [name]: time } },
    });
  }

  /** Says whether it is the best so far: by score, or with none by time. */
  addRound(finished: FinishedRound): boolean {
    const { level, durationMs, record, timed, unlocks = 1, edition = '', apart, day, medal } = finished;
    const round = blankState(this.#state.gameId);
    round.totalPlayMs = this.totalPlayMs + durationMs;
    const levelReached = Math.max(notedLevel(this.#state), unlocks);
    const score = record?.score;
    if (record) {
      round.completedLevels = [{ level, durationMs, completedAt: new Date().toISOString(), ...record }];
      const bests = (round.extra.dailyBests = {} as Bests);
      if (day) bests[keyOf(edition, day)] = [score!, medal, 1 + streakTo(daysBefore(day, 1), this.extra.dailyBests)];
      if (apart) bests[edition] = [score!, medal];
      else if (score !== undefined) round.bestScores[level] = score;
      if (timed && !apart) round.bestTimes[level] = durationMs;
    }
    const isBest =
      score === undefined
        ? round.bestTimes[level]! < (this.#state.bestTimes[level] ?? Infinity)
        : score > (this.bestScore(finished) ?? -1);
    const merged = merge(this.#state, round);
    this.#change({ ...merged, extra: { ...this.extra, levelReached, dailyBests: merged.extra.dailyBests } });
    return isBest;
  }

  sharesIdWith(state: FullState): boolean {
    return idsOf(state).some((id) => this.ids.has(id));
  }

  /** This save has been `state`, and has moved on since. */
  hasPassed(state: FullState): boolean {
    return this.#marks.has(markOf(state)) && markOf(state) !== markOf(this.#state);
  }

  /**
   * Merges in the host's copy, and says whether the host lacks progress that it has not been sent. What was played before
   * the host's `first` save arrived is in neither's total, so the two are added. Throws if the result is too large.
   */
  absorb(given: FullState | null, first?: boolean): boolean {
    const ours = this.#state;
    const theirs = given ?? blankState(ours.gameId);
    const blank = !this.#marks.size;
    if (blank && !given) return false;
    const merged = blank ? theirs : readState(merge(ours, theirs, true), ours.gameId)!;
    if (first && !blank && !this.sharesIdWith(theirs)) merged.totalPlayMs = ours.totalPlayMs + theirs.totalPlayMs;
    const theyLack = !blank && achieved(merged) !== achieved(theirs);
    const weLack = achieved(merged) !== achieved(ours);
    const isEcho = this.#marks.has(markOf(theirs)) && !weLack;

    // An id that the host brings is taken, since it may be what the host files the save under.
    const { saveId } = theirs.extra;
    const ids = withIds(!saveId || this.ids.has(saveId) ? ours.extra.saveId : saveId, idsOf(merged));
    const { player = merged.extra.player } = ours.extra;
    this.#marks.add(markOf(theirs));
    for (const id of idsOf(theirs)) this.ids.add(id);
    this.#change({ ...merged, extra: { ...merged.extra, ...ids, player } }, +(theyLack && weLack));
    return theyLack && !isEcho;
  }

  /** Fresh plain JSON. The level reached is kept in `extra` too, so a lower `lastLevel` loses nothing. */
  toState(lastLevel: number): GameState {
    const extra = { ...this.extra, levelReached: notedLevel(this.#state) };
    const currentLevel = Math.min(this.levelReached, lastLevel);
    return JSON.parse(JSON.stringify({ ...this.#state, currentLevel, extra })) as GameState;
  }

  #change(state: FullState, revisions = 1): void {
    this.#state = { ...state, extra: { ...state.extra, revision: (state.extra.revision ?? 0) + revisions } };
    this.#marks.add(markOf(this.#state));
  }
}
