// Decides what each `state` from the host is: an echo of ours, a slow first load, another player, or unreadable.
import { Progress } from './progress.ts';
import { readState } from './read-state.ts';

export class Save {
  /** The host has set a state at least once. */
  given = false;
  readonly #gameId: string;
  #progress: Progress;
  /** While the host's state can't be read, play goes into this and is never handed out. */
  #scratch?: Progress;
  /** The id that play was saved under before a slow first load. Its echoes may still be on their way. */
  #retiredId?: string;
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

  /** Says whether the state is another player's. Throws if it can't be read. */
  load(value: unknown): boolean {
    const first = !this.given;
    const current = this.#progress;
    let state;
    this.given = true;
    try {
      state = readState(value, this.#gameId);
    } catch (error) {
      this.#scratch ??= new Progress(this.#gameId);
      throw error;
    }
    const loaded = first && !state ? current : new Progress(this.#gameId, state);
    const samePlayer = loaded.saveId === current.saveId;
    const late = samePlayer && loaded.revision < current.revision;
    // Not even a refusal is ended by a late echo. The save that the host began with is no echo, and does end one.
    if (loaded.saveId === this.#retiredId || (late && loaded.revision !== this.#firstRevision)) return false;

    this.#scratch = undefined;
    if (!late) this.#progress = loaded;
    if (samePlayer) return false;
    this.#firstRevision = loaded.revision;
    this.#retiredId = first ? current.saveId : undefined;
    if (first && current.revision) loaded.absorb(current);
    return !first;
  }
}
