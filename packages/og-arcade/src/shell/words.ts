// Looks text up in the language on show.
import { Refusal } from '../line/server.ts';
import { ar } from '../text/ar.ts';
import { de } from '../text/de.ts';
import { en, type Texts } from '../text/en.ts';
import { es } from '../text/es.ts';
import { it } from '../text/it.ts';
import { tr } from '../text/tr.ts';
import { zh } from '../text/zh.ts';

export const TEXTS: Record<string, Texts> = { en, zh, tr, ar, de, es, it };

/** The refusals that have another's text. */
const SAID_AS: Record<string, string> = { 'too-many': 'busy', erased: 'bad-token', 'made-up-only': 'name-locked' };

export interface Tongue {
  /** Any language tag. */
  language(): string;
  messages(): Partial<Record<string, string>> | undefined;
}

/** The nearest `lang`, through any shadow roots, else the browser's language. */
export function ambientLanguage(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return (
    element.closest('[lang]')?.getAttribute('lang') || (host?.nodeType ? ambientLanguage(host) : navigator.language)
  );
}

/** In UTC. */
export function dateOf(day: number): Date {
  return new Date(Date.UTC(day / 1e4, ((day / 100) % 100) - 1, day % 100));
}

export class Words<Key extends string = keyof Texts> {
  constructor(
    readonly tongue: Tongue,
    readonly tables: Record<string, Record<string, string>> = TEXTS,
  ) {}

  /** The same, with more texts, which outrank these. */
  with<More extends string>(more: Record<string, Record<More, string>>): Words<Key | More> {
    const tables = Object.entries(this.tables).map(([code, table]) => [code, { ...table, ...more[code] }]);
    return new Words(this.tongue, Object.fromEntries(tables));
  }

  get language(): string {
    const primary = this.tongue.language().toLowerCase().split(/[-_]/)[0]!;
    return Object.hasOwn(TEXTS, primary) ? primary : 'en';
  }

  get direction(): string {
    return this.language === 'ar' ? 'rtl' : 'ltr';
  }

  readonly figure = (number: number): string => number.toLocaleString(this.language, { numberingSystem: 'latn' });

  readonly date = (day: number): string =>
    dateOf(day).toLocaleDateString(this.language, {
      day: 'numeric',
      month: 'short',
      timeZone: 'UTC',
      numberingSystem: 'latn',
    });

  readonly say = (key: Key, ...values: (string | number)[]): string =>
    `${this.tongue.messages()?.[key] ?? this.tables[this.language]![key]}`.replace(/\{(\d)\}/g, (_, at: string) => {
      const value = values[+at] ?? '';
      return typeof value === 'number' ? this.figure(value) : value;
    });

  readonly why = (reason: string): string =>
    Object.hasOwn(this.tables.en!, reason) ? this.say(reason as Key) : this.say('refused' as Key, reason);

  /** Anything but a refusal is a fault of the tag's, and is thrown on. */
  readonly explain = (problem: unknown): string => {
    if (!(problem instanceof Refusal)) throw problem;
    return this.why(SAID_AS[problem.reason] ?? problem.reason);
  };
}
