// The people who share a browser, and whose turn it is. Its tabs agree on that.
import { type Complain, randomKey } from '../line/server.ts';
import { Account, type Token } from './account.ts';
import { CURRENT, FIRST, type Means, Person } from './person.ts';
import { keysUnder, read, watchStorage, write } from './storage.ts';

/** It dispatches `change` when it may be someone else's turn. */
export class People extends EventTarget {
  readonly #means: Means;
  readonly #complain: Complain;
  readonly #known = new Map<string, Person>();
  #account?: Account;
  /** Resolves once the host has said who its visitor is. */
  settled: Promise<unknown> = Promise.resolve();

  constructor(means: Means, complain: Complain, signal: AbortSignal) {
    super();
    [this.#means, this.#complain] = [means, complain];
    watchStorage(signal, (key) => key === CURRENT && this.#changed());
    const lookAgain = (): unknown => document.hidden || (this.#account?.doubt(), this.#account?.fresh());
    document.addEventListener('visibilitychange', lookAgain, { signal });
  }

  #changed(): void {
    this.dispatchEvent(new Event('change'));
  }

  /** Whoever was signed in stays until the new token's owner is known. */
  useToken(token: Token | undefined): void {
    const changed = (): unknown => account === this.#account && this.#changed();
    const account: Account | undefined = token ? new Account(token, this.#complain, changed) : undefined;
    const settled: Promise<unknown> = Promise.resolve(account?.fresh()).then(() => {
      if (this.settled !== settled) return;
      this.#account = account;
      this.#changed();
    });
    this.settled = settled;
  }

  #person(id: string, account?: Account): Person {
    const known = this.#known.get(id);
    if (known && account) known.account = account;
    if (!known) this.#known.set(id, new Person(id, this.#means, account));
    return this.#known.get(id)!;
  }

  get current(): Person {
    const owner = this.#account?.pass?.owner;
    return owner ? this.#person(owner, this.#account) : this.#person(read<string>(CURRENT) ?? FIRST);
  }

  /** Everyone for whom something can be sent: each guest, and each account whose token this page has had. */
  get all(): Person[] {
    const ids = keysUnder('').flatMap((key) => /^(?!account-)([^:]+):/.exec(key)?.[1] ?? []);
    for (const id of ids) this.#person(id);
    return [...this.#known.values()];
  }

  /** The guests who could take a turn. */
  get others(): Person[] {
    const { current } = this;
    return this.all.filter((person) => person !== current && !person.account && person.hasBegun && !person.isLeaving);
  }

  newcomer(): Person {
    return this.#person(randomKey().slice(-14));
  }

  passTo(person: Person): void {
    write(CURRENT, person.id);
  }

  /** They are forgotten once all that they have waiting has been sent. */
  signOut(person: Person): void {
    write(person.key('leaving'), true);
    this.passTo(this.newcomer());
  }

  /** After an account, the page has a guest until the host gives a token again. */
  async erase(person: Person): Promise<void> {
    await person.erase();
    if (person.account) this.useToken(undefined);
    else this.passTo(this.newcomer());
  }
}
