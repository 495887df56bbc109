// What one tag has for as long as it is on a page round one game. Its features share this.
import { type Game, hear, isInRound, mergeOf, slugOf } from './game.ts';
import { Courier } from './keeping/courier.ts';
import { People } from './keeping/people.ts';
import type { Person } from './keeping/person.ts';
import { watchStorage } from './keeping/storage.ts';
import { persistently } from './line/patience.ts';
import { type Complain, randomKey, type Refusal, type Server } from './line/server.ts';
import type { Panel } from './shell/panel.ts';
import type { Words } from './shell/words.ts';

/** What a visit needs of its element. */
export interface Outlet {
  server?: Server;
  complain: Complain;
  emit(type: string, detail: object): void;
  /** The league whose board the host wants first. */
  league(): string | undefined;
  contest(): string | undefined;
}

export class Visit {
  readonly game: Game;
  readonly slug: string;
  readonly words: Words;
  readonly signal: AbortSignal;
  readonly people: People;
  readonly courier: Courier;
  /** Whose progress the game has. It is unset until the host has said who its visitor is. */
  person?: Person;
  readonly #id = randomKey().slice(-7);
  readonly #events = new EventTarget();
  readonly #recognise: () => Promise<void>;

  constructor(
    readonly panel: Panel,
    readonly outlet: Outlet,
  ) {
    const { game, words, signal } = panel;
    const { server, complain } = outlet;
    [this.game, this.slug, this.words, this.signal] = [game, slugOf(game), words, signal];
    this.people = new People({ server, language: () => words.language }, complain, signal);
    const client = { slug: this.slug, merge: mergeOf(game), complain, changed: panel.draw };
    this.courier = new Courier(this.people, client, signal);
    this.#recognise = persistently(signal, () => this.#learnName());

    this.people.addEventListener('change', () => this.#follow(true));
    hear(game, 'og-phase', signal, ({ phase }) => {
      // Whoever has just finished sees their result first.
      if (phase !== 'result') this.#follow();
      if (server) this.person?.notePlaying(this.#id, isInRound(game) || game.phase === 'result');
    });
    const leave = (): void => this.person?.notePlaying(this.#id, false);
    addEventListener('pagehide', leave, { signal });
    signal.addEventListener('abort', leave);
    watchStorage(signal, (key) => {
      // Another tab, or a cookie, may have made them a player.
      if (server && key === this.person?.keyHere('token')) queueMicrotask(() => this.refresh());
      panel.draw();
    });
  }

  /** `person` is called when the game has been given to someone else, and `refresh` when the server should be read again. */
  on(type: 'person' | 'refresh', listener: () => unknown): void {
    this.#events.addEventListener(type, listener, { signal: this.signal });
  }

  refresh(): void {
    this.#events.dispatchEvent(new Event('refresh'));
    void this.courier.send();
  }

  /** A round belongs to whoever began it, so the next person waits for its end. */
  #follow(isSettled = !!this.person): void {
    const next = this.people.current;
    if (!isSettled || this.signal.aborted || (this.person && isInRound(this.game))) return;
    if (next !== this.person) {
      this.person?.notePlaying(this.#id, false);
      this.person = next;
      this.#events.dispatchEvent(new Event('person'));
      this.refresh();
      void this.#recognise();
      this.panel.draw();
    }
  }

  async #learnName(): Promise<void> {
    if (!this.outlet.server) return;
    await this.person?.recognise().catch((problem: Refusal) => {
      if (problem.mayPass !== false) throw problem;
    });
    this.panel.draw();
  }
}
