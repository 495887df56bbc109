// Looks text up in the language on show.
import { ambientLanguage, fill, formatNumber, primaryLanguage } from 'og-core';
import type { Link } from '../inputs.ts';
import { en, type MessageKey, type Texts } from './en.ts';
import { tr } from './tr.ts';
import { zh } from './zh.ts';

const TEXTS: Record<string, Texts> = { en, zh, tr };

/** Each in its own language, as the picker shows them. */
export const LANGUAGE_NAMES: Record<string, string> = { en: 'English', zh: '中文', tr: 'Türkçe' };

export class Words {
  readonly #host: Element;
  readonly #link: Link;
  /** A language that the host has added with `messages`. It stays in the picker while the player tries the others. */
  added?: string;
  /** Of the text that was last rendered. */
  #language = 'en';

  constructor(host: Element, link: Link) {
    this.#host = host;
    this.#link = link;
  }

  /** Works it out afresh. A language that isn't built in counts only when there are `messages` to speak it with. */
  get language(): string {
    const wanted = this.#link.get('locale') ?? primaryLanguage(ambientLanguage(this.#host)) ?? 'en';
    if (!this.#link.get('messages')) this.added = undefined;
    else if (!TEXTS[wanted]) this.added = wanted;
    return (this.#language = TEXTS[wanted] || this.added ? wanted : 'en');
  }

  say(key: MessageKey, ...values: (string | number)[]): string {
    const language = this.#language;
    const overrides = (this.added ?? language) === language ? this.#link.get('messages') : undefined;
    const text = overrides?.[key] ?? (TEXTS[language] ?? en)[key];
    return fill(
      text,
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
