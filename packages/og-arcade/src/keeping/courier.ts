// Takes to the server whatever waits in the browser, for everyone who has played in it and for every game.
import type { Merge } from '../game.ts';
import { persistently } from '../line/patience.ts';
import type { Complain, Refusal } from '../line/server.ts';
import type { People } from './people.ts';
import type { Person } from './person.ts';
import { Round } from './rounds.ts';
import { Saves } from './saves.ts';

export interface CourierClient {
  /** The game on the page. */
  slug: string;
  merge: Merge;
  complain: Complain;
  changed(): void;
}

/** Does every job, though some fail, and then throws for one of those. */
async function each<Item>(items: Item[], job: (item: Item) => Promise<unknown>): Promise<void> {
  let failure;
  for (const item of items) await job(item).catch((problem) => (failure = problem));
  if (failure) throw failure;
}

export class Courier {
  /** The last try left something waiting. */
  isHeldUp = false;
  /** The arcade is only for accounts. */
  refusesGuests = false;
  /** The keys of the saves that the server has turned down. */
  readonly refused = new Set<string>();
  /** Call when there is something new to take. */
  readonly send: () => Promise<void>;
  readonly #client: CourierClient;

  constructor(people: People, client: CourierClient, signal: AbortSignal) {
    this.#client = client;
    this.send = persistently(signal, async () => {
      try {
        await each(people.all, (person) => this.deliver(person));
        this.isHeldUp = false;
      } catch (problem) {
        this.isHeldUp = true;
        throw problem;
      } finally {
        client.changed();
      }
    });
  }

  /** Throws if something of theirs still waits. */
  async deliver(person: Person): Promise<void> {
    const { slug, merge } = this.#client;
    const savesNow = (): Saves[] =>
      Saves.gamesOf(person).map((game) => new Saves(person, game, game === slug ? merge : undefined));
    if (person.isErased) return person.isPlaying ? undefined : person.forget();
    if (person.isPlayer) {
      let failure;
      for (const round of Round.allOf(person)) {
        await round.send().catch((problem) => (failure = problem));
        // Attempts are granted in the order that they were played.
        if (failure && !round.ticket) break;
      }
      await each(savesNow(), (save) => this.#sendSave(save));
      if (failure) throw failure;
    }
    const isDone = !person.isPlayer || this.refusesGuests || savesNow().every((save) => save.isSent);
    const waits = !!person.server && Round.allOf(person).some((round) => round.waits);
    if (person.isLeaving && isDone && !waits && !person.isPlaying) await person.forget();
  }

  async #sendSave(save: Saves): Promise<void> {
    try {
      await save.send();
      this.refused.delete(save.key);
    } catch (problem) {
      const { reason, mayPass } = problem as Refusal;
      const isFinal = mayPass === false && reason !== 'no-player';
      if (reason === 'no-guests') this.refusesGuests = true;
      // An address that has stored too much today must wait until tomorrow.
      else if (isFinal || reason === 'too-many') this.refuse(save, problem as Refusal);
      if (!isFinal) throw problem;
    }
  }

  refuse({ key, game }: Saves, { message }: Refusal): void {
    this.refused.add(key);
    this.#client.complain('save-refused', `The ${game} save is kept in this browser alone. ${message}`);
  }
}
