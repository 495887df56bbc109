// Decides whose each `state` from the host is: this player's, to merge; another's, to switch to; or a late echo.
import { Progress } from './progress.ts';
import { type FullState, ownerOf, readState } from './read.ts';

export const enum Loaded {
  /** It is a late echo of somebody who has left. */
  Ignored,
  SamePlayer,
  NewPlayer,
}

/** A turn is ended by a timer, which a background tab may hold up for a minute. A state isn't loose for that long. */
const LOOSE_MS = 250;

/** What holds only until the task is over, and the host has made all of the changes that belong together. */
interface Turn {
  /** A state with no owner's name on it, which a change of player takes along. An unreadable one stays unreadable. */
  loose?: FullState | null | 'unreadable';
  looseUntil?: number;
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
  /** The last state set, if it was ignored as somebody else's. That may be the next to play. */
  #early: FullState | null = null;
  /** By id, the owners of the saves of players who have left. A save from before `player` was set has no name on it. */
  readonly #formerOwners = new Map<string, string>();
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
      const isEcho = this.#player && state && this.#progress.sharesIdWith(state);
      const formerOwner = state && !isEcho && !turn.expectsState && this.#formerOwners.get(state.extra.saveId!);
      const owner = ownerOf(state) ?? formerOwner;
      this.#early = null;
      if (owner && this.#usesNames ? owner !== this.#player : state && turn.leaving?.sharesIdWith(state)) {
        if (owner) this.#early = state;
        return Loaded.Ignored;
      }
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
    const loose = Date.now() < this.turn.looseUntil! ? this.turn.loose : undefined;
    const [former, early] = [this.#player, this.#early];
    this.#player = player;
    this.#usesNames = true;
    if (player && player === this.#progress.extra.player) return false;

    const looseId = loose === 'unreadable' ? undefined : loose?.extra.saveId;
    if (former) for (const id of this.#progress.ids) if (id !== looseId) this.#formerOwners.set(id, former);
    this.#early = null;
    this.#progress = new Progress(this.#gameId, player);
    this.#scratch = undefined;
    this.given = false;
    this.turn = { expectsState: loose === undefined };
    if (early && (ownerOf(early) ?? this.#formerOwners.get(early.extra.saveId!)) === player) this.#take(early);
    if (loose === 'unreadable') this.#refuse();
    else if (loose !== undefined) this.#take(loose);
    return true;
  }

  #noteLoose(loose: Turn['loose']): void {
    this.turn.loose = this.turn.expectsState ? undefined : loose;
    this.turn.looseUntil = Date.now() + LOOSE_MS;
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
