// Keeps a signed-in user's save with their account. <og-arcade> has it in the browser too, so whatever can't be sent
// now is sent by a later visit.
import { type Game, mergeOf, type Save } from '../../../og-arcade/src/game.ts';
import type { Config, Warning } from './config.ts';
import { Copies, named } from './copies.ts';
import { belongsTo } from './turns.ts';
import type { Visitor } from './visitor.ts';

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 60_000;

export class Account {
  /** The latest save of each person who has had the game on this page, by the tag's name for them. */
  readonly #latest = new Map<string, Save | null>();
  #copies?: Copies;
  /** All that the account was last known to have. */
  #stored: Save | null = null;
  /** How often the user's save has changed on this page, and how many of those changes the account has taken. */
  #changes = 0;
  #taken = 0;
  #queue = Promise.resolve();
  #retryMs = FIRST_RETRY_MS;
  #retry?: number;

  /** `tell` shows the player a warning, or with none takes it away. The game must be defined. */
  constructor(
    readonly game: Game,
    readonly visitor: Visitor,
    readonly config: Config,
    readonly tell: (warning?: Warning) => void,
  ) {}

  start(): void {
    const { game, visitor } = this;
    game.addEventListener('og-state-change', (event) => {
      const { state } = (event as CustomEvent<{ state: Save }>).detail;
      if (this.#copies && belongsTo(state.extra?.player, this.#copies.player)) this.#changes++;
      this.#note(state);
    });
    game.parentElement!.addEventListener('og-loaded', () => this.#note(game.state));
    // The tag lets a round end before it gives the game to someone else.
    game.addEventListener('og-phase', () => ['home', 'ready'].includes(game.phase) && setTimeout(() => this.#give()));
    visitor.addEventListener('change', () => this.#sync());
    addEventListener('online', () => this.#sync());
    document.addEventListener('visibilitychange', () => document.hidden || (game.isConnected && this.#lookAgain()));
    this.#note(game.state);
  }

  get #isBehind(): boolean {
    return this.#taken < this.#changes;
  }

  /** They may have signed in or out, or played on another device. */
  async #lookAgain(): Promise<void> {
    await this.visitor.ask();
    this.#copies?.doubt();
    this.#sync();
  }

  #note(save: Save | null): void {
    const person = save?.extra?.player;
    if (typeof person === 'string') this.#latest.set(person, mergeOf(this.game)(this.#latest.get(person), save));
    this.#sync();
  }

  #give(): void {
    const { game } = this;
    if (this.#stored && belongsTo(game.player, this.#copies!.player)) game.state = named(this.#stored, game.player);
  }

  /** One exchange runs at a time. One that has nothing new to send makes no request. */
  #sync(): void {
    this.#queue = this.#queue.then(async () => {
      clearTimeout(this.#retry);
      const { player } = this.visitor.who;
      if (!player) return this.tell(this.visitor.hasLapsed || this.#isBehind ? 'signedOut' : undefined);
      try {
        await this.#exchange(player);
        this.#retryMs = FIRST_RETRY_MS;
        this.tell();
      } catch {
        if (this.#isBehind) this.tell('unsent');
        this.#retry = window.setTimeout(() => this.#sync(), this.#retryMs);
        this.#retryMs = Math.min(this.#retryMs * 2, LAST_RETRY_MS);
      }
    });
  }

  async #exchange(player: string): Promise<void> {
    const merge = mergeOf(this.game);
    if (this.#copies?.player !== player) {
      this.#copies = new Copies(player, this.config.savesUrl, this.visitor, merge);
      [this.#stored, this.#taken] = [null, this.#changes];
    }
    const mine = [...this.#latest]
      .filter(([person]) => belongsTo(person, player))
      .reduce<Save | null>((whole, [, save]) => merge(whole, named(save)), null);
    const [before, changes] = [JSON.stringify(this.#stored), this.#changes];
    this.#stored = await this.#copies.exchange(mine);
    this.#taken = changes;
    if (JSON.stringify(this.#stored) !== before) this.#give();
  }
}
