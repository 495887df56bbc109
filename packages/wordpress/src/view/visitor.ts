// Who is looking at the page. They may sign in or out in another tab, and their nonce and token run out.
import type { Config } from './config.ts';

const PATIENCE_MS = 8000;

export interface Who {
  /** The signed-in user's name as a player. */
  player: string | null;
  /** Somebody's login has run out, and they didn't sign out. */
  hasLapsed?: boolean;
  nonce?: string;
  token?: string | null;
}

/** It dispatches `change` when it learns that they are someone else. */
export class Visitor extends EventTarget {
  who: Who;
  /** The last user whom the site itself has named to this page, until they sign out. */
  #lastUser?: string;
  readonly #url: string;
  #asking?: Promise<void>;

  constructor({ visitorUrl, player }: Config) {
    super();
    this.#url = visitorUrl;
    // A page in a sandbox can't speak for a user.
    this.who = { player: isSandboxed() ? null : player };
  }

  /** Whose the game is. A user whose login runs out keeps it, so that their rounds aren't put down to a visitor. */
  get player(): string | null {
    return this.#lastUser ?? this.who.player;
  }

  get hasLapsed(): boolean {
    return this.player !== this.who.player;
  }

  /** If the site can't be reached, `who` stays as it was. */
  ask(): Promise<void> {
    return (this.#asking ??= this.#ask().finally(() => (this.#asking = undefined)));
  }

  async #ask(): Promise<void> {
    if (isSandboxed()) return;
    // No cache keeps the answer to a POST.
    const who: Who | undefined = await fetch(this.#url, { method: 'POST', signal: AbortSignal.timeout(PATIENCE_MS) })
      .then((response) => response.json())
      .catch(() => undefined);
    if (who?.player === undefined) return;
    const [user, player] = [this.who.player, this.player];
    this.who = who;
    if (!who.hasLapsed) this.#lastUser = who.player ?? undefined;
    if (user !== who.player || player !== this.player) this.dispatchEvent(new Event('change'));
  }
}

function isSandboxed(): boolean {
  return window.origin === 'null';
}
