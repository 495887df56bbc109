// Looks text up in the language on show.
import type { ReactiveController } from 'lit';
import type { Host } from '../host/host.ts';
import type { Owner } from '../page/component.ts';
import { ambientLanguage, primaryLanguage } from '../page/language.ts';
import { type CommonKey, en, type GameKey } from './en.ts';
import { fill, formatNumber } from './format.ts';
import { tr } from './tr.ts';
import { zh } from './zh.ts';

type Texts = Partial<Record<string, string>>;

/** A game's texts and the kit's, in the built-in languages and in any packs that the page has loaded. */
export class Languages {
  /** Each in its own language, as the picker shows them. */
  readonly names: Record<string, string> = { en: 'English', zh: '中文', tr: 'Türkçe' };
  /** The first of a language's tables that has a text gives it. None is copied, since the small script fills them late. */
  readonly tables: Record<string, Texts[]>;
  /** To be called when a pack arrives. */
  readonly watchers = new Set<() => void>();

  constructor(own: Record<'en' | 'zh' | 'tr', Record<GameKey, string>>) {
    this.tables = { en: [own.en, en], zh: [own.zh, zh], tr: [own.tr, tr] };
  }

  addPack(code: string, name: string, table: Texts): void {
    this.names[code] = name;
    this.tables[code] = [{ ...table }];
    for (const changed of this.watchers) changed();
  }
}

/** Adds a feature's texts to the built-in languages, once. */
export function addTexts({ tables }: Languages, all: Record<string, Texts>): void {
  for (const [code, texts] of Object.entries(all)) if (!tables[code]!.includes(texts)) tables[code]!.push(texts);
}

export class Words<Key extends string = never> implements ReactiveController {
  readonly #element: Owner;
  readonly #host: Host;
  readonly #languages: Languages;
  readonly #changed: () => void;
  /** A language that the host has added with `messages`. It stays in the picker while the player tries the others. */
  #added?: string;
  /** Of the text that was last rendered. */
  #language = 'en';

  constructor(element: Owner, host: Host, languages: Languages, changed: () => void) {
    this.#element = element;
    this.#host = host;
    this.#languages = languages;
    this.#changed = changed;
    element.addController(this);
  }

  hostConnected(): void {
    this.#languages.watchers.add(this.#changed);
  }

  hostDisconnected(): void {
    this.#languages.watchers.delete(this.#changed);
  }

  /** A language with no table counts only when there are `messages` to speak it with. Call before each render. */
  chooseLanguage(): string {
    const wanted = this.#host.get('locale') ?? primaryLanguage(ambientLanguage(this.#element)) ?? 'en';
    const known = this.#languages.tables[wanted];
    if (!this.#host.get('messages')) this.#added = undefined;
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
    const overrides = (this.#added ?? language) === language ? this.#host.get('messages') : undefined;
    const table = [overrides, ...(tables[language] ?? []), ...tables.en!].find((table) => table?.[key] != null);
    return fill(
      table?.[key] ?? '',
      values.map((value) => (typeof value === 'number' ? this.number(value) : value)),
    );
  }

  number(value: number): string {
    return formatNumber(value, this.#language);
  }

  /** Of a time in UTC. Arabic has no short names, but its letters tell the days apart. */
  weekday(time: number): string {
    const language = this.#language;
    return new Date(time).toLocaleDateString(language, {
      weekday: language === 'ar' ? 'narrow' : 'short',
      timeZone: 'UTC',
    });
  }

  /** In capitals, which differ in Turkish. */
  shout(text: string): string {
    return text.toLocaleUpperCase(this.#language);
  }
}
