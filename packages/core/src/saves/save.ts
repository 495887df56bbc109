// Decides whose each `state` from the host is: this player's, to merge; another's, to switch to; or a late echo.
import { Progress } from './progress.ts';
import { type FullState, ownerOf, readState } from './read.ts';

export const enum Loaded {
  /** It is a late echo of somebody who has left. */
  Ignored,
  SamePlayer,
  NewPlayer,
}

/** What holds only until the task is over, and the host has made all of the changes that belong together. */
interface Turn {
  /** A state with no owner's name on it, which a change of player takes along. An unreadable one stays unreadable. */
  loose?: FullState | null | 'unreadable';
  /** The player has changed, and the next state is the one that goes with that change. */
  expectsState?: boolean;
  /** The host lacks progress, and should be sent it. */
  owed?: boolean;
  /** A player who has just left is being sent a last save. */
  leaving?: Progress;
}

export class Save {
  /** The host has set a state for this player. */
  given = false;
  turn: Turn = {};
  readonly #gameId: string;
  #progress: Progress;
  /** While the host's state can't be read, play goes into this and is never handed out. */
  #scratch?: Progress;
  #player?: string;
  /** The host has named a player at some time, so names decide whose a save is. */
  #usesNames = false;
  /** The last state that named its owner, who may be the next to play. */
  #lastNamed: FullState | null = null;
  /** The revision at which the host handed this player over. */
  #firstRevision?: number;

  constructor(gameId: string) {
    this.#progress = new Progress((this.#gameId = gameId));
  }

  get progress(): Progress {
    return this.#scratch ?? this.#progress;
  }

  get refused(): boolean {
    return !!this.#scratch;
  }

  /** Throws if the state can't be read. */
  load(value: unknown): Loaded {
    const { turn } = this;
    try {
      const state = readState(value, this.#gameId);
      const owner = ownerOf(state);
      if (owner) this.#lastNamed = state;
      if (owner && this.#usesNames ? owner !== this.#player : state && turn.leaving?.sharesIdWith(state)) {
        return Loaded.Ignored;
      }
      const isEcho = this.#player && state && this.#progress.sharesIdWith(state);
      const loaded = this.#take(state);
      this.#noteLoose(owner || isEcho ? undefined : state);
      return loaded;
    } catch (error) {
      this.#noteLoose('unreadable');
      this.#refuse();
      throw error;
    }
  }

  /** Says whether the save was replaced. It isn't if the host has only now given the name that is on it. */
  setPlayer(player: string | undefined): boolean {
    if (player === this.#player) return false;
    const { loose } = this.turn;
    this.#player = player;
    this.#usesNames = true;
    if (player && player === this.#progress.extra.player) return false;

    this.#progress = new Progress(this.#gameId, player);
    this.#scratch = undefined;
    this.given = false;
    this.turn = { expectsState: loose === undefined };
    if (player && ownerOf(this.#lastNamed) === player) this.#take(this.#lastNamed);
    if (loose === 'unreadable') this.#refuse();
    else if (loose !== undefined) this.#take(loose);
    return true;
  }

  #noteLoose(loose: Turn['loose']): void {
    this.turn.loose = this.turn.expectsState ? undefined : loose;
    this.turn.expectsState = false;
  }

  #refuse(): void {
    this.given = true;
    this.#scratch ??= new Progress(this.#gameId);
  }

  #take(state: FullState | null): Loaded {
    const revision = state?.extra.revision;
    // The first state may just be slow, so what was played while it was on its way is its owner's.
    const first = !this.given;
    const samePlayer = first || this.#player || (state && this.#progress.sharesIdWith(state));
    if (!samePlayer) this.#progress = new Progress(this.#gameId);
    if (first || !samePlayer) this.#firstRevision = revision;
    // A late echo doesn't end a refusal. The save that the host began with is no echo, and does end one.
    const isLate = state && revision !== this.#firstRevision && this.#progress.hasPassed(state);

    const owed = this.#progress.absorb(state, first);
    this.turn.owed = owed || (!!samePlayer && this.turn.owed);
    this.given = true;
    if (!isLate) this.#scratch = undefined;
    return samePlayer ? Loaded.SamePlayer : Loaded.NewPlayer;
  }
}
