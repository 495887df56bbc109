// The arcade's day, as far as the page knows it: its round, its board, and how many attempts the player has left.
import type { Person } from '../keeping/person.ts';
import { Round } from '../keeping/rounds.ts';
import { read, write } from '../keeping/storage.ts';
import type { Board } from '../line/api.ts';
import { persistently } from '../line/patience.ts';
import { Refusal } from '../line/server.ts';
import type { Visit } from '../visit.ts';

/** A sleeping device stops its timers, so the time is looked at this often. */
const LOOK_MS = 10_000;
/** How long a day that has ended stays, while the next is asked for. Its board is open for longer. */
const LINGER_MS = 20_000;

/** All that a ranked round needs, so that one can begin after a reload with no line. */
export interface Day extends Pick<Board, 'day' | 'edition' | 'zone' | 'attempts' | 'used'> {
  seed: number;
  /** By this device's clock, however wrong that is. */
  endsMs: number;
}

/** It dispatches `turn` when a day has followed the one that it knew. */
export class Today extends EventTarget {
  /** As this person last read it. */
  board?: Board;
  /** The first answer, or failure, is still to come. */
  isAwaited = true;
  readonly read: () => Promise<void>;
  readonly #visit: Visit;
  readonly #changed: () => void;
  #day?: Day;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(visit: Visit, changed: () => void) {
    super();
    [this.#visit, this.#changed] = [visit, changed];
    this.read = persistently(visit.signal, () => this.#read());
    visit.on('person', () => {
      const [known, stored] = [this.#day && { ...this.#day, used: [] }, read<Day>(this.#keyOf(visit.person!))];
      this.#day = stored && stored.day >= (known?.day ?? 0) ? stored : known;
      [this.board, this.isAwaited] = [undefined, true];
      this.#look();
    });
    visit.on('refresh', this.read);
    document.addEventListener('visibilitychange', () => this.#look(), { signal: visit.signal });
    visit.signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  #keyOf(person: Person): string {
    return person.keyHere(`day:${this.#visit.slug}`);
  }

  /** The last that was known, though it may have ended. */
  get zone(): string | undefined {
    return this.#day?.zone;
  }

  get day(): Day | undefined {
    return this.#day && Date.now() < this.#day.endsMs + LINGER_MS ? this.#day : undefined;
  }

  /** This player's, of this game, oldest first. */
  get rounds(): Round[] {
    const { person, slug } = this.#visit;
    return person ? Round.allOf(person).filter(({ start }) => start.game === slug) : [];
  }

  /** Each ticket that the server has told of is one attempt, and so is each round begun here that it hasn't. */
  get attemptsLeft(): number {
    const { day } = this;
    if (!day || this.#visit.courier.refusesGuests) return 0;
    const begun = this.rounds.filter(({ start, ticket, verdict }) => start.day === day.day && (ticket || !verdict));
    return Math.max(0, day.attempts - new Set([...day.used, ...begun.map(({ ticket, id }) => ticket ?? id)]).size);
  }

  /** Stores the day, if anything of this person's is stored. */
  keep(): void {
    const { person } = this.#visit;
    if (person?.hasBegun && !person.isLeaving && this.#day) write(this.#keyOf(person), this.#day);
  }

  async #read(): Promise<void> {
    const { person, slug } = this.#visit;
    if (!person) return;
    try {
      // With a refused token the day's round can still be played, and waits for a good one.
      const board = await person.look<Board>(`daily/${slug}`);
      if (person !== this.#visit.person) return;
      const { day, seed, edition, zone, attempts, used, endsAt, now } = board;
      this.board = board;
      if (seed === null) throw new Refusal('busy');
      if (this.#day && this.#day.day !== day) this.dispatchEvent(new Event('turn'));
      this.#day = {
        day,
        seed,
        edition,
        zone,
        attempts,
        used,
        endsMs: Date.now() + Date.parse(endsAt) - Date.parse(now),
      };
      this.keep();
    } catch (problem) {
      if ((problem as Refusal).mayPass !== false) throw problem;
    } finally {
      this.isAwaited &&= person !== this.#visit.person;
      this.#look(false);
    }
  }

  #look(mayRead = true): void {
    const msLeft = (this.#day?.endsMs ?? Infinity) - Date.now();
    if (msLeft <= 0 && mayRead && !document.hidden) void this.read();
    clearTimeout(this.#timer);
    if (this.#visit.signal.aborted) return;
    this.#timer = setTimeout(() => this.#look(), msLeft > 0 ? Math.min(msLeft, LOOK_MS) : LOOK_MS);
    this.#changed();
  }
}
