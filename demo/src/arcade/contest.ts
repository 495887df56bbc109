// Lends the game to a ranked attempt, a race or a replay. Back on its home screen, it is the page's own daily game again.
import type { AnyGame } from '../dom.ts';
import { ask, type Refusal, type Ticket } from './api.ts';
import { type HandIn, handIn, unanswered } from './hand-ins.ts';
import type { Panel } from './panel.ts';
import { Tickets } from './tickets.ts';
import { explain, say } from './words.ts';

export class Contest {
  /** What came of the last attempt, for the result screen. */
  news = '';
  /** Why a round was refused after the player had left its result, for the board to show. */
  missedNews = '';
  readonly tickets: Tickets;
  readonly #game: AnyGame;
  readonly #panel: Panel;
  /** Each input that is lent, with the value to give back. */
  #lent: Record<string, unknown> = {};
  /** The ticket of the round that is about to be dealt, and of the one on show. */
  #granted?: Ticket;
  #ticket?: string;

  constructor(game: AnyGame, slug: string, panel: Panel) {
    [this.#game, this.#panel, this.tickets] = [game, panel, new Tickets(slug)];
    game.addEventListener('og-phase', ({ detail: { phase } }) => {
      if (phase === 'home') this.#giveBack();
      if (phase !== 'result') this.#tell('');
      if (phase !== 'ready' || !this.#granted) return;
      // The round has its mark by now, so the count can fall.
      game.attempts = this.#granted.attemptsLeft;
      [this.#ticket, this.#granted] = [this.#granted.ticket, undefined];
    });
    game.addEventListener('og-round-end', ({ detail: { ranked, outcome, replay } }) => {
      if (ranked && outcome === 'complete' && this.#ticket) void this.#handIn([this.#ticket, replay]);
    });
    for (const round of unanswered()) void this.#handIn(round);
  }

  /** Resolves once the round is granted, and rejects if it is refused. Retry then asks for the next by itself. */
  async attempt(left: number): Promise<void> {
    await this.#goHome();
    return new Promise((resolve, reject) => {
      const approve = async ({ ranked }: { ranked: boolean }): Promise<boolean> => {
        try {
          if (ranked) await this.#getTicket();
        } catch (problem) {
          if (this.#game.phase === 'home') this.#giveBack();
          else if ((problem as Refusal).reason === 'no-attempts-left') this.#game.attempts = 0;
          this.#tell(explain(problem));
          reject(problem);
          return false;
        }
        this.#panel.close();
        resolve();
        return true;
      };
      this.#lend({ mode: 'random', challengeUrl: 'none', label: say('contest'), attempts: left, approve });
      this.#game.play();
      // A game that hasn't started, or has failed, never asks.
      if (this.#game.phase !== 'home') resolve(this.#giveBack());
    });
  }

  async watch(run: string): Promise<void> {
    const replay = await this.#replayOf(run);
    this.#game.watch(replay);
  }

  async race(run: string): Promise<void> {
    const ghost = await this.#replayOf(run);
    this.#lend({ challengeUrl: 'none', ghosts: 'on', ghost });
    this.#game.play();
  }

  async #replayOf(run: string): Promise<string> {
    const { replay } = await ask<{ replay: string }>('GET', `runs/${run}`);
    await this.#goHome();
    this.#panel.close();
    return replay;
  }

  async #getTicket(): Promise<void> {
    const granted = (this.#granted = await this.tickets.take());
    this.#lend({
      mode: 'random',
      seed: granted.seed,
      ['layout' in this.#game ? 'layout' : 'edition']: granted.edition,
    });
  }

  async #handIn(round: HandIn): Promise<void> {
    const isOnShow = (): boolean => this.#ticket === round[0] && this.#game.phase === 'result';
    if (isOnShow()) this.#tell(say('sending'));
    try {
      const waits = (isKept: boolean): unknown => isOnShow() && this.#tell(say(isKept ? 'waits' : 'waitsUnkept'));
      const { place, players, best } = await handIn(round, waits);
      if (isOnShow()) this.#tell(say('placed', place, players, best));
    } catch (problem) {
      if (isOnShow()) this.#tell(explain(problem));
      else this.missedNews = explain(problem);
    }
  }

  /** The game tells of its new phase a moment later, and what was lent before is given back then. */
  async #goHome(): Promise<void> {
    this.#game.home();
    await Promise.resolve();
  }

  #lend(inputs: Record<string, unknown>): void {
    // The mode is the only one of them that the page sets.
    for (const name in inputs)
      if (!(name in this.#lent)) this.#lent[name] = name === 'mode' ? this.#game.mode : undefined;
    Object.assign(this.#game, inputs);
    this.#game.classList.add('lent');
  }

  #giveBack(): void {
    const lent = this.#lent;
    this.#lent = {};
    this.#granted = undefined;
    Object.assign(this.#game, lent);
    this.#game.classList.remove('lent');
  }

  #tell(news: string): void {
    this.news = news;
    this.#panel.draw();
  }
}
