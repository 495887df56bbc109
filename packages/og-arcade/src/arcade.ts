// <og-arcade>: keeps the saves of the game inside it, and gives it a daily board or rooms.
import { html, nothing, type PropertyDeclarations, type PropertyValues, unsafeCSS } from 'lit';
import { offerDaily } from './daily/index.ts';
import { ArcadeElement } from './element.ts';
import { type Game, hear, mergeOf } from './game.ts';
import { holdPlay } from './hold-play.ts';
import type { Complaint } from './line/server.ts';
import { fetchMascots } from './mascot.ts';
import { offerOnline } from './online.ts';
import { keepProgress } from './progress.ts';
import roomStyles from './rooms/styles.css';
import { Panel } from './shell/panel.ts';
import { Words } from './shell/words.ts';
import { Visit } from './visit.ts';

/** A game whose script hasn't come by then has none. If it comes after all, the tag carries on. */
const SCRIPT_MS = 8000;

export interface Ranked {
  gameId: string;
  /** As YYYYMMDD. */
  day: number;
  score: number;
  /** The player's best of that day, which the place is for. */
  best: number;
  place: number;
  players: number;
}

/** The game's own events bubble through the tag too. Those have a `gameId`, which the tag's `og-error` hasn't. */
export interface ArcadeEvents {
  'og-ranked': CustomEvent<Ranked>;
  'og-error': CustomEvent<Complaint | { gameId: string; code: string; message: string }>;
  'og-loaded': CustomEvent<object>;
}

export class OgArcade extends ArcadeElement {
  static override properties: PropertyDeclarations = { mascot: {} };

  static override styles = [...ArcadeElement.styles, unsafeCSS(roomStyles)];

  /** The address of a GLB file, relative to the page. The tag fetches it, and gives it to the game. */
  declare mascot: string | undefined;

  readonly #fetchMascot = fetchMascots(this.complain);
  #game?: Element;
  #visit?: Visit;
  #warning?: () => unknown;

  /** A game whose script is still to come can't yet say whether it has a mascot. */
  #offerMascot(): void {
    void this.#fetchMascot(this.#game?.matches(':defined') ? this.#game : undefined, `${this.mascot ?? ''}`.trim());
  }

  #findGame(): Element | undefined {
    return [...this.querySelectorAll('*')].find(({ localName }) => /^og-(?!board$)/.test(localName));
  }

  /** @internal The game may come later than the tag, or be replaced, and its script may come later still. */
  protected start(signal: AbortSignal): void {
    const game = (this.#game = this.#findGame());
    const observer = new MutationObserver(() => this.#findGame() !== this.#game && this.restart());
    observer.observe(this, { childList: true, subtree: true });
    signal.addEventListener('abort', () => {
      observer.disconnect();
      this.#visit = this.#warning = undefined;
    });
    // A game never writes to the console, and whoever pasted its logo may have no listener.
    if (game)
      hear(
        game as Game,
        'og-error',
        signal,
        ({ message }) => /^(logo|mascot)/.test(message) && console.warn(`<${game.localName}> ${message}`),
      );
    const warn = (): unknown =>
      signal.aborted ||
      customElements.get(game!.localName) ||
      this.complain('bad-input', `<${game!.localName}> isn't defined. Check its spelling, and load its script.`);
    if (game) setTimeout(warn, SCRIPT_MS);
    if (game)
      void customElements.whenDefined(game.localName).then(() => signal.aborted || this.#join(game as Game, signal));
  }

  #join(game: Game, signal: AbortSignal): void {
    customElements.upgrade(game);
    this.#offerMascot();
    if (!mergeOf(game))
      return this.complain('bad-input', `<${game.localName}> has no mergeSaves, so its saves can't be kept.`);
    const words = new Words({ language: () => game.locale, messages: () => this.messages });
    const server = this.findServer();
    const visit = (this.#visit = new Visit(new Panel(this, game, words, signal), {
      server,
      complain: this.complain,
      emit: (type, detail) => this.emit(type, detail),
      league: () => this.league?.trim(),
      contest: () => this.contest,
    }));
    this.#warning = keepProgress(visit);
    if (this.contest?.trim() && (!server || 'online' in game))
      this.complain('bad-input', 'A contest needs an arcade, and a game that has a daily board.');
    const isDaily = server && !('online' in game);
    if (server) (isDaily ? offerDaily : offerOnline)(visit);
    if (this.token && !isDaily) visit.on('person', holdPlay(visit));
    visit.people.useToken(this.token);
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (changed.has('mascot')) this.#offerMascot();
    if (changed.has('token')) this.#visit?.people.useToken(this.token);
    if (changed.has('contest') && this.#visit?.person) this.#visit.refresh();
  }

  /** @internal */
  protected override render(): unknown {
    const panel = this.#visit?.panel;
    return html`${this.#warning?.() || nothing}<slot ?inert=${!!panel?.page}></slot>${panel?.view()}`;
  }
}

export interface OgArcade {
  addEventListener<Name extends keyof ArcadeEvents>(
    type: Name,
    listener: (this: this, event: ArcadeEvents[Name]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}
