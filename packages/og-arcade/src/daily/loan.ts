// Lends the game to a replay, a race or an earlier day. Back on its home screen, it has the page's own inputs again.
import { type Game, hear } from '../game.ts';
import { linked } from '../shell/parts.ts';

export class Loan {
  /** Whose replay is on show. */
  watched?: string;
  readonly #game: Game;
  readonly #changed: () => void;
  /** Each input that is lent, with the value to give back. */
  #lent: Partial<Game> = {};

  /** `returned` is called when a replay is over. */
  constructor(game: Game, signal: AbortSignal, changed: () => void, returned: () => void) {
    [this.#game, this.#changed] = [game, changed];
    hear(game, 'og-phase', signal, ({ phase, previous }) => {
      if (phase !== 'home' || game.phase !== 'home') return;
      if (previous === 'watching' && this.watched !== undefined) returned();
      this.#giveBack();
    });
    signal.addEventListener('abort', () => this.#giveBack());
  }

  get isOut(): boolean {
    return 'mode' in this.#lent;
  }

  async watch(replay: string, name: string): Promise<void> {
    await this.#goHome();
    this.#game.watch(replay);
    if (this.#game.phase === 'watching') this.watched = name;
  }

  async play(inputs: Partial<Game>): Promise<void> {
    const game = this.#game;
    await this.#goHome();
    // A link in the page's address would outrank them.
    const all = { mode: 'random', ...inputs, ...(linked('block') && { challengeUrl: 'none' }) };
    this.#lent = Object.fromEntries(Object.keys(all).map((name) => [name, game[name as keyof Game]]));
    Object.assign(game, all);
    this.#changed();
    game.play();
  }

  /** The game tells of its new phase a moment later, and what was lent before is given back then. */
  async #goHome(): Promise<void> {
    this.#game.home();
    await Promise.resolve();
    this.#giveBack();
  }

  #giveBack(): void {
    const lent = this.#lent;
    [this.#lent, this.watched] = [{}, undefined];
    Object.assign(this.#game, lent);
    this.#changed();
  }
}
