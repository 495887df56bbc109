// Asks for an attempt's ticket. A request that got no answer may have used the attempt, so the next one repeats its key.
import { ask, type Board, type Refusal, type Ticket } from './api.ts';

/** It is kept for one tab, over reloads, since two tabs must never be given the same ticket. */
export class Tickets {
  readonly #slug: string;
  #key = '';

  constructor(slug: string) {
    this.#slug = slug;
    try {
      this.#key = sessionStorage.getItem(`${slug}:attempt`) ?? '';
    } catch {
      // Storage is blocked, so the key lasts as long as the page.
    }
  }

  /** There may be a ticket to collect, even if the board says that none is left. */
  get isOwed(): boolean {
    return !!this.#key;
  }

  async take(): Promise<Ticket> {
    const board = `daily/${this.#slug}`;
    const today = this.isOwed && (await ask<Board>('GET', board)).day;
    this.#keep(this.#key || crypto.getRandomValues(new Uint32Array(4)).join('-'));
    const ticket = await ask<Ticket>('POST', `${board}/attempts`, undefined, this.#key).catch((problem: Refusal) => {
      if (problem.reason === 'no-attempts-left') this.#keep('');
      throw problem;
    });
    this.#keep('');
    // One that has waited since before midnight is for yesterday's board.
    return today && ticket.day < today ? this.take() : ticket;
  }

  #keep(key: string): void {
    this.#key = key;
    try {
      sessionStorage.setItem(`${this.#slug}:attempt`, key);
    } catch {
      // As above.
    }
  }
}
