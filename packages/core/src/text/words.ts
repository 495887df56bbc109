// Looks text up in the language on show.
import type { ReactiveController } from 'lit';
import type { Link } from '../contract/common-inputs.ts';
import type { Host } from '../page/component.ts';
import { type CommonKey, en, type GameKey } from './en.ts';
import { ambientLanguage, fill, formatNumber, primaryLanguage } from './language.ts';
import { tr } from './tr.ts';
import { zh } from './zh.ts';

type Table = Partial<Record<string, string>>;

/** A game's texts and the kit's, in the built-in languages and in any packs that the page has loaded. */
export class Languages {
  /** Each in its own language, as the picker shows them. */
  readonly names: Record<string, string> = { en: 'English', zh: '中文', tr: 'Türkçe' };
  readonly tables: Record<string, Table>;
  /** To be called when a pack arrives. */
  readonly watchers = new Set<() => void>();

  constructor(own: Record<'en' | 'zh' | 'tr', Record<GameKey, string>>) {
    this.tables = { en: { ...en, ...own.en }, zh: { ...zh, ...own.zh }, tr: { ...tr, ...own.tr } };
  }

  addPack(code: string, name: string, table: Table): void {
    this.names[code] = name;
    this.tables[code] = { ...table };
    for (const changed of this.watchers) changed();
  }
}

export class Words<Key extends string = never> implements ReactiveController {
  readonly #host: Host;
  readonly #link: Link;
  readonly #languages: Languages;
  readonly #changed: () => void;
  /** A language that the host has added with `messages`. It stays in the picker while the player tries the others. */
  #added?: string;
  /** Of the text that was last rendered. */
  #language = 'en';

  constructor(host: Host, link: Link, languages: Languages, changed: () => void) {
    this.#host = host;
    this.#link = link;
    this.#languages = languages;
    this.#changed = changed;
    host.addController(this);
  }

  hostConnected(): void {
    this.#languages.watchers.add(this.#changed);
  }

  hostDisconnected(): void {
    this.#languages.watchers.delete(this.#changed);
  }

  /** A language with no table counts only when there are `messages` to speak it with. Call before each render. */
  chooseLanguage(): string {
    const wanted = this.#link.get('locale') ?? primaryLanguage(ambientLanguage(this.#host)) ?? 'en';
    const known = this.#languages.tables[wanted];
    if (!this.#link.get('messages')) this.#added = undefined;
    else if (!known) this.#added = wanted;
    return (this.#language = known || this.#added ? wanted : 'en');
  }

  /** The picker's codes and names. */
  get choices(): [string, string][] {
    const added = this.#added;
    return Object.entries({ ...(added && { [added]: added.toUpperCase() }), ...this.#languages.names }).sort(
      ([a], [b]) => +(a === added) - +(b === added),
    );
  }

  say(key: Key | CommonKey | GameKey, ...values: (string | number)[]): string {
    const [language, { tables }] = [this.#language, this.#languages];
    const overrides = (this.#added ?? language) === language ? this.#link.get('messages') : undefined;
    return fill(
      overrides?.[key] ?? tables[language]?.[key] ?? tables.en![key]!,
      values.map((value) => (typeof value === 'number' ? this.number(value) : value)),
    );
  }

  number(value: number): string {
    return formatNumber(value, this.#language);
  }

  /** In capitals, which differ in Turkish. */
  shout(text: string): string {
    return text.toLocaleUpperCase(this.#language);
  }
}
