// One user's save of one game, as WordPress has it. A write adds a copy and removes only those merged into it.
import type { Merge, Save } from '../../../og-arcade/src/game.ts';
import type { Visitor } from './visitor.ts';

const PATIENCE_MS = 20_000;
/** A browser lets a request outlive its page only if it is small. */
const KEEPALIVE_CHARACTERS = 40_000;

interface Copy {
  id: string;
  save: Save | null;
}

/** Where a save is kept says whose it is. A name in it could only stop it from merging. */
export function named(save: Save | null, player?: string): Save | null {
  return save && { ...save, extra: { ...save.extra, player } };
}

export class Copies {
  /** Those last seen that the game can read. Any other may be a later release's, and is left as it is. */
  #known?: Copy[];

  constructor(
    readonly player: string,
    readonly url: string,
    readonly visitor: Visitor,
    readonly merge: Merge,
  ) {}

  /** Makes the next exchange begin by reading. */
  doubt(): void {
    this.#known = undefined;
  }

  /** Adds a save to the account's, and gives the whole. It throws if the account may not have it. */
  async exchange(mine: Save | null): Promise<Save | null> {
    let copies = this.#known ?? (await this.#request());
    this.doubt();
    let whole = this.#merged(mine, copies);
    if (whole && !copies.some(({ save }) => JSON.stringify(save) === JSON.stringify(whole))) {
      copies = await this.#request({ save: JSON.stringify(whole), replaces: copies.map(({ id }) => id) });
      whole = this.#merged(whole, copies);
    }
    this.#known = copies;
    return whole;
  }

  #merged(first: Save | null, copies: Copy[]): Save | null {
    return copies.reduce((whole, { save }) => this.merge(whole, save), this.merge(first, null));
  }

  async #request(content?: object, isRetry = false): Promise<Copy[]> {
    if (isRetry || !this.visitor.who.nonce) await this.visitor.ask();
    const { player, nonce } = this.visitor.who;
    if (player !== this.player || !nonce) throw Error('They may not be signed in');

    const url = new URL(this.url, location.href);
    url.searchParams.set('player', player);
    // Some caches go by the address alone, whatever the answer's headers say.
    url.searchParams.set('_', `${Date.now()}`);
    const body = content && JSON.stringify(content);
    const response = await fetch(url, {
      method: body ? 'POST' : 'GET',
      headers: { 'x-wp-nonce': nonce, ...(body && { 'content-type': 'application/json' }) },
      body,
      keepalive: !!body && body.length < KEEPALIVE_CHARACTERS,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if ([401, 403].includes(response.status) && !isRetry) return this.#request(content, true);
    if (!response.ok) throw Error(`WordPress answers ${response.status}`);

    const { copies } = (await response.json()) as { copies: { id: string; save: string }[] };
    return copies.flatMap(({ id, save }) => {
      try {
        return { id, save: this.merge(named(this.merge(save, null)), null) };
      } catch {
        return [];
      }
    });
  }
}
