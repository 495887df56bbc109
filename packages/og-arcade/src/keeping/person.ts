// Someone who plays in this browser. All that is stored of them is under their own keys, and each of their requests carries
// their own token, so nothing of theirs can go to whoever plays next.
import type { Me, Player } from '../line/api.ts';
import { type Asking, type Method, randomKey, Refusal, type Server } from '../line/server.ts';
import type { Account } from './account.ts';
import { isKept, keysUnder, read, removeUnder, write } from './storage.ts';

/** The key of whose turn it is, and who that is until somebody else has had one. */
export const CURRENT = 'current';
export const FIRST = 'first';
const ERASED = 'erased';

/** After this, a tab that has said nothing more has crashed. */
const LONGEST_ROUND_MS = 86_400_000;

export interface Means {
  server?: Server;
  language(): string;
}

export class Person {
  readonly server?: Server;
  readonly #language: () => string;
  #enrolling?: Promise<void>;

  /** With an `account`, they are the host's signed-in visitor, and otherwise a guest. */
  constructor(
    readonly id: string,
    { server, language }: Means,
    public account?: Account,
  ) {
    [this.server, this.#language] = [server, language];
  }

  key(name: string): string {
    return `${this.id}:${name}`;
  }

  /** For what belongs to one arcade. Saves don't, so they outlast a change of address. */
  keyHere(name: string): string {
    return this.key(`${encodeURIComponent(this.server!.url)}:${name}`);
  }

  /** Something of theirs is stored. Until then, they are only looking. */
  get hasBegun(): boolean {
    return keysUnder(this.key('')).length > 0;
  }

  get player(): Player | undefined {
    return this.#seen ?? (this.server && read<Player>(this.keyHere('player')));
  }

  /** An account's player, while nothing of theirs may be stored. */
  #seen?: Player;

  /** The server has a player for them, or is to make one as soon as it can be asked. */
  get isPlayer(): boolean {
    return !!this.server && !!(this.account || read(this.keyHere('key')));
  }

  /** The server would know them after a reload. */
  get canReturn(): boolean {
    return this.isPlayer && (!!this.account || this.server!.isOwnOrigin || isKept(this.keyHere('key')));
  }

  get isLeaving(): boolean {
    return !!read(this.key('leaving'));
  }

  /** The server has erased them, so nothing more of theirs may go to it. */
  get isErased(): boolean {
    return read(this.key('leaving')) === ERASED;
  }

  /** Some tab has a round of theirs on show. */
  get isPlaying(): boolean {
    return keysUnder(this.key('playing:')).some((key) => Date.now() - read<number>(key)! < LONGEST_ROUND_MS);
  }

  /** Says whether the game with this id has. */
  notePlaying(id: string, isPlaying: boolean): void {
    if (isPlaying && this.hasBegun) write(this.key(`playing:${id}`), Date.now());
    else removeUnder(this.key(`playing:${id}`));
  }

  /** A cookie can only be of the browser's first player, until another has had a turn. */
  get #ownsCookie(): boolean {
    return !this.account && this.id === FIRST && !read(CURRENT) && this.server!.isOwnOrigin;
  }

  async token(): Promise<string | undefined> {
    if (!this.account) return read<string>(this.keyHere('token'));
    const pass = await this.account.fresh();
    if (pass?.owner !== this.id) throw new Refusal('bad-token');
    return pass.token;
  }

  /** As them, or as nobody if they aren't a player yet. */
  async ask<Answer>(method: Method, path: string, asking: Asking = {}, isRetry = false): Promise<Answer> {
    const token = await this.token();
    try {
      return await this.server!.ask<Answer>(method, path, { ...asking, token });
    } catch (problem) {
      const { reason } = problem as Refusal;
      if (['bad-token', 'erased'].includes(reason) && this.account) this.account.doubt();
      else if (reason === 'no-player' && token) removeUnder(this.keyHere('token'));
      else throw problem;
      if (isRetry) throw problem;
      return this.ask(method, path, asking, true);
    }
  }

  /** Reads what anyone may. If their own request is refused, it is read as nobody. */
  look<Answer>(path: string): Promise<Answer> {
    return this.ask<Answer>('GET', path).catch((problem: Refusal) =>
      problem.reason === 'offline' ? Promise.reject(problem) : this.server!.ask<Answer>('GET', path),
    );
  }

  /** Makes them a guest first, if need be. */
  async askAsPlayer<Answer>(method: Method, path: string, asking?: Asking): Promise<Answer> {
    await this.enrol();
    return this.ask(method, path, asking);
  }

  /** From now on they are to be a player. Every tab asks with the one key, and so gets the one guest. */
  intend(): void {
    const key = this.server && !this.account && this.keyHere('key');
    if (key) write(key, read(key) ?? randomKey());
  }

  async enrol(): Promise<void> {
    if (this.isErased) throw new Refusal('erased');
    this.intend();
    if (this.account || (await this.token())) return;
    const content = { token: true, language: this.#language() };
    const asking = { content, key: read<string>(this.keyHere('key')), withCookie: this.#ownsCookie };
    return (this.#enrolling ??= this.server!.ask<Me>('PUT', 'me', asking)
      .then((me) => this.become(me))
      .finally(() => (this.#enrolling = undefined)));
  }

  /** Takes in what the server says of them. */
  become({ player, token }: Me): void {
    if (token) {
      this.intend();
      write(this.keyHere('token'), token);
    }
    this.#seen = this.hasBegun ? undefined : (player ?? undefined);
    if (player && this.hasBegun) write(this.keyHere('player'), player);
  }

  /** Learns their name. On the arcade's own pages it renews their cookie too, which brings them back if storage is cleared. */
  async recognise(): Promise<void> {
    const token = await this.token();
    if (!token && !this.#ownsCookie) return;
    const me = await this.ask<Me>('GET', 'me', { withCookie: this.#ownsCookie });
    if (token) this.become(me);
    else if (me.player) await this.enrol();
  }

  async rename(name: string): Promise<void> {
    this.become(await this.askAsPlayer<Me>('PUT', 'me', { content: { name, token: !this.account || undefined } }));
  }

  /** Becomes the guest who made the code, taking along whatever the server has of them. */
  async link(code: string): Promise<void> {
    this.become(await this.ask<Me>('POST', 'me/devices', { content: { code, token: true } }));
  }

  /** All that the server has of them, and their saves in this browser, which it may not have yet. */
  async export(): Promise<object> {
    const saves = keysUnder(this.key('save:')).map((key) => read(key));
    return { ...(await this.askAsPlayer<object>('GET', 'me/export')), savesInThisBrowser: saves };
  }

  /** Another tab may yet write a round of theirs, so a mark stays until they are forgotten. */
  async erase(): Promise<void> {
    // A guest may have been made by a request whose answer was lost, and only their key leads to them.
    if (this.isPlayer)
      await this.askAsPlayer('DELETE', 'me').catch((problem: Refusal) => {
        if (!['no-player', 'no-guests', 'erased'].includes(problem.reason)) throw problem;
      });
    for (const key of keysUnder(this.key(''))) if (!key.startsWith(this.key('playing:'))) removeUnder(key);
    write(this.key('leaving'), ERASED);
    this.#seen = undefined;
  }

  /** Ends their token, and leaves nothing of them in the browser. */
  async forget(): Promise<void> {
    const token = this.server && !this.isErased && (await this.token());
    if (token)
      await this.server!.ask('POST', 'me/sign-out', { token }).catch((problem: Refusal) => {
        if (problem.mayPass) throw problem;
      });
    removeUnder(this.key(''));
  }
}
