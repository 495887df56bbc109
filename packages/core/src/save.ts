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
    let loaded: Progress;
    this.given = true;
    try {
      loaded = new Progress(this.#gameId, readState(value, this.#gameId));
    } catch (error) {
      this.#scratch ??= new Progress(this.#gameId);
      throw error;
    }
    if (loaded.saveId === this.#retiredId) return false;

    const samePlayer = loaded.saveId === current.saveId;
    this.#scratch = undefined;
    if (!samePlayer || loaded.revision >= current.revision) this.#progress = loaded;
    if (first && !samePlayer && current.revision) {
      loaded.absorb(current);
      this.#retiredId = current.saveId;
    }
    return !first && !samePlayer;
  }
}
