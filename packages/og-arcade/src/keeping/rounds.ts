// A person's ranked rounds, from their first input until the server has had its say. Each step is stored under a key of its
// own and is safe to repeat, so any tab can take a round further, at any time.
import type { Ranking } from '../line/api.ts';
import { randomKey, Refusal } from '../line/server.ts';
import type { Person } from './person.ts';
import { isKept, keysUnder, read, removeUnder, write } from './storage.ts';

/** How long a round that needs nothing more is remembered. It counts against its day's attempts until then. */
const REMEMBERED_MS = 3 * 86_400_000;
/** Besides those that may pass: the server's clock has stepped back, or the player's token is being replaced. */
const NOT_FINAL = ['too-fast', 'no-player'];

export interface Start {
  game: string;
  day: number;
  seed: number;
  beganMs: number;
}

/** The server's answer, or the reason why the round isn't ranked. */
export type Verdict = Ranking | { reason: string };

export class Round {
  readonly #key: string;

  /** The id is the key of its request for a ticket. */
  constructor(
    readonly person: Person,
    readonly id: string,
    readonly start: Start,
  ) {
    this.#key = person.keyHere(`round:${id}:`);
  }

  static begin(person: Person, start: Start): Round {
    const round = new Round(person, randomKey(), start);
    write(`${round.#key}start`, start);
    return round;
  }

  /** A finished round that has its ticket already, and whose day isn't known. */
  static adopt(person: Person, game: string, ticket: string, replay: string): Round {
    const round = new Round(person, ticket, { game, day: 0, seed: 0, beganMs: Date.now() });
    write(`${round.#key}ticket`, ticket);
    round.finish(replay);
    return round;
  }

  /** Oldest first. */
  static allOf(person: Person): Round[] {
    const rounds = keysUnder(person.keyHere('round:')).flatMap((key) => {
      const [id, step] = key.split(':').slice(-2);
      const start = step === 'start' && read<Start>(key);
      return start ? new Round(person, id!, start) : [];
    });
    return rounds.sort((a, b) => a.start.beganMs - b.start.beganMs);
  }

  get ticket(): string | undefined {
    return read(`${this.#key}ticket`);
  }

  get verdict(): Verdict | undefined {
    return read(`${this.#key}verdict`);
  }

  get isFinished(): boolean {
    return !!read(`${this.#key}replay`);
  }

  get waits(): boolean {
    return this.isFinished && !this.verdict;
  }

  /** It would outlast a reload. */
  get isKept(): boolean {
    return isKept(`${this.#key}start`) && isKept(`${this.#key}replay`);
  }

  finish(replay: string): void {
    write(`${this.#key}start`, this.start);
    write(`${this.#key}replay`, replay);
  }

  /** Takes it as far as it can go. It throws if it must be tried again. */
  async send(): Promise<void> {
    const [{ person, id }, { game, day, seed, beganMs }] = [this, this.start];
    const agoMs = Math.max(0, Date.now() - beganMs);
    if (!this.isKept && this.waits) this.finish(read(`${this.#key}replay`)!);
    try {
      if (!this.verdict && !this.ticket) {
        const asking = { content: { day, seed, agoMs }, key: id };
        const { ticket } = await person.askAsPlayer<{ ticket: string }>('POST', `daily/${game}/attempts`, asking);
        write(`${this.#key}ticket`, ticket);
      }
      if (this.waits) {
        const content = { replay: read(`${this.#key}replay`) };
        write(`${this.#key}verdict`, await person.askAsPlayer('PUT', `attempts/${this.ticket}`, { content }));
      }
    } catch (problem) {
      if (!(problem instanceof Refusal) || problem.mayPass || NOT_FINAL.includes(problem.reason)) throw problem;
      // The server has been put back to a backup from before the ticket, and can give another.
      if (problem.reason === 'no-ticket') {
        removeUnder(`${this.#key}ticket`);
        throw problem;
      }
      write(`${this.#key}verdict`, { reason: problem.reason });
    }
    if (agoMs > REMEMBERED_MS && !this.waits) removeUnder(this.#key);
  }
}
