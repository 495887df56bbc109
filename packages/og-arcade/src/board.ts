// <og-board>: a game's board alone, which keeps itself fresh.
import { html, type PropertyDeclarations, type PropertyValues } from 'lit';
import { Standings } from './contest/standings.ts';
import { ArcadeElement } from './element.ts';
import { People } from './keeping/people.ts';
import { watchStorage } from './keeping/storage.ts';
import { ambientLanguage, Words } from './shell/words.ts';
import { Boards } from './views/boards.ts';

const FRESH_MS = 15_000;
/** An earlier day that somebody has turned to gives way to today after this, since a shop's screen is left as it is. */
const IDLE_MS = 120_000;
const GAMES: Record<string, string> = { 'monster-block': 'Monster Block', 'crate-shift': 'Crate Shift' };

export class OgBoard extends ArcadeElement {
  static override properties: PropertyDeclarations = { game: {}, locale: {}, theme: {} };

  /** `monster-block` or `crate-shift`. */
  declare game: string | undefined;
  /** By default, the nearest `lang`. */
  declare locale: string | undefined;
  declare theme: 'light' | 'dark' | undefined;

  readonly #words = new Words({ language: () => this.locale || ambientLanguage(this), messages: () => this.messages });
  #people?: People;
  #boards?: Boards;
  #standings?: Standings;
  #touchedMs = 0;

  /** @internal */
  protected start(signal: AbortSignal): void {
    const [slug, server] = [
      `${this.game}`
        .trim()
        .toLowerCase()
        .replace(/^(og|game)-/, ''),
      this.findServer(),
    ];
    this.#people = this.#boards = this.#standings = undefined;
    if (!Object.hasOwn(GAMES, slug))
      return this.complain('bad-input', `game must be ${Object.keys(GAMES).join(' or ')}.`);
    if (!server) return;
    const people = (this.#people = new People({ server, language: () => this.#words.language }, this.complain, signal));
    const [words, complain] = [this.#words, this.complain];
    const [reader, changed] = [() => people.current, () => this.requestUpdate()];
    const boards = (this.#boards = new Boards(slug, reader, words, changed));
    const standings = new Standings({ slug, words, id: () => this.contest, reader, complain, changed });
    this.#standings = standings;
    const read = (): void => {
      if (document.hidden) return;
      if (Date.now() - this.#touchedMs > IDLE_MS) [boards.day, boards.league] = [undefined, this.league?.trim()];
      void boards.load();
      // The board says when the arcade can't be reached.
      standings.load().catch(words.explain);
    };
    const timer = setInterval(read, FRESH_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
    document.addEventListener('visibilitychange', read, { signal });
    addEventListener('online', read, { signal });
    people.addEventListener('change', read);
    // A round of this browser's has been ranked, or its player has a new name.
    watchStorage(signal, (key) => /:(verdict|player)$/.test(key) && read());
    people.useToken(this.token);
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (!this.hasUpdated || !['token', 'league', 'contest'].some((name) => changed.has(name))) return;
    this.#touchedMs = 0;
    this.#people?.useToken(this.token);
  }

  /** @internal */
  protected override render(): unknown {
    const [boards, { language, direction }] = [this.#boards, this.#words];
    const touch = (): unknown => (this.#touchedMs = Date.now());
    const contest = this.#standings?.board?.contest;
    if (!boards) return '';
    return html`<div
      class="theme cards ${this.theme === 'dark' ? 'dark' : ''}"
      lang=${language}
      dir=${direction}
      @click=${touch}
      @change=${touch}
    >
      <div class="card" part="frame">
        <h3 part="game">${GAMES[boards.slug]}</h3>
        <h2 part="title">${boards.title}</h2>
        ${boards.view()}
      </div>
      ${
        contest &&
        html`<div class="card" part="frame contest">
          <h3 part="game">${this.#words.say('contest')}</h3>
          <h2 part="title" dir="auto">${contest.name}</h2>
          ${this.#standings!.view()}
        </div>`
      }
    </div>`;
  }
}
