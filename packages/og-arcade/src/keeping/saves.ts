// A person's save of one game: in the browser, merged among its tabs, and on the server, merged among their devices.
import type { Merge, Save } from '../game.ts';
import type { StoredSave } from '../line/api.ts';
import { Refusal } from '../line/server.ts';
import type { Person } from './person.ts';
import { copiesOf, isKept, keysUnder, read, write, writeText } from './storage.ts';

/** The server's version that the browser's save has all of, and what the browser's was then. */
interface Sent {
  player?: string;
  version: number;
  sum: number;
}

const saveKey = (person: Person, game: string): string => person.key(`save:${game}`);

/** By FNV-1a. */
function sumOf(text: string): number {
  let sum = 2166136261;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 16777619);
  return sum;
}

/** Where a save is kept says whose it is. A name in it could only stop it from merging with their others. */
export function named(save: Save | null, player?: string): Save | null {
  return save && { ...save, extra: { ...save.extra, player } };
}

export class Saves {
  /** Only the game on the page has a `merge`. Another's save can go up, as long as the server's hasn't changed. */
  constructor(
    readonly person: Person,
    readonly game: string,
    readonly merge?: Merge,
  ) {}

  static gamesOf(person: Person): string[] {
    const start = saveKey(person, '');
    return keysUnder(start).map((key) => key.slice(start.length));
  }

  get key(): string {
    return saveKey(this.person, this.game);
  }

  /** A copy that the game can't read is set aside, so that saving can go on. With no room for that, it must stay. */
  #gather(): { save: Save | null; mayStore: boolean } {
    let [save, mayStore]: [Save | null, boolean] = [null, true];
    for (const text of copiesOf(this.key)) {
      try {
        save = this.merge!(save, named(this.merge!(text, null)));
      } catch {
        mayStore &&= writeText(this.person.key(`unreadable:${this.game}`), text);
      }
    }
    return { save, mayStore };
  }

  load(): Save | null {
    return this.#gather().save;
  }

  keep(more: Save | null): void {
    const { save, mayStore } = this.#gather();
    if (save || more) write(this.key, this.merge!(save, named(more)), mayStore);
  }

  get #text(): string {
    return JSON.stringify(read(this.key) ?? null);
  }

  get #sentKey(): string {
    return this.person.keyHere(`sent:${this.game}`);
  }

  get #sent(): Sent | undefined {
    const sent = read<Sent>(this.#sentKey);
    return sent?.player === this.person.player?.id ? sent : undefined;
  }

  get isSent(): boolean {
    return !read(this.key) || this.#sent?.sum === sumOf(this.#text);
  }

  #noteSent(version: number, text: string): void {
    write(this.#sentKey, { player: this.person.player?.id, version, sum: sumOf(text) }, isKept(this.key));
  }

  /** Gives the server's save. The browser merges it in, if it keeps anything of this person's. */
  async fetch(): Promise<{ version: number; state: Save | null }> {
    const { version, state } = await this.person.ask<StoredSave>('GET', `saves/${this.game}`);
    try {
      const theirs = named(this.merge!(state, null));
      if (this.person.hasBegun) {
        this.keep(theirs);
        this.#noteSent(version, JSON.stringify(this.merge!(theirs, theirs)));
      }
      return { version, state: theirs };
    } catch (problem) {
      // It may be a later release's, and must be left as it is.
      throw new Refusal('unreadable', `The server's can't be read. ${problem}`);
    }
  }

  /** A write goes only over the version last seen. If another device gets there first, it is tried again. */
  async send(): Promise<void> {
    while (!this.isSent) {
      await this.person.enrol();
      const { version = 0 } = (this.merge ? await this.fetch() : this.#sent) ?? {};
      if (this.isSent) return;
      const [text, content] = [this.#text, { version, state: read(this.key) }];
      try {
        this.#noteSent((await this.person.ask<StoredSave>('PUT', `saves/${this.game}`, { content })).version, text);
      } catch (problem) {
        if ((problem as Refusal).reason !== 'stale-save') throw problem;
        if (!this.merge) return;
      }
    }
  }
}
