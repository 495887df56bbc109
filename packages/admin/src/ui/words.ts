// Text, numbers and dates in the reader's language.
import type { Refusal } from '../line/api.ts';
import { type Key, type Language, TEXTS } from '../text/index.ts';
import { dateOf } from './days.ts';
import { keep, recall } from './storage.ts';

const primary = (tag?: string | null): string => `${tag}`.toLowerCase().split(/[-_]/)[0]!;
const wanted = [recall<string>('language'), new URLSearchParams(location.search).get('lang'), ...navigator.languages];

export let language = (wanted.map(primary).find((code) => Object.hasOwn(TEXTS, code)) ?? 'en') as Language;

function markPage(): void {
  Object.assign(document.documentElement, { lang: language, dir: language === 'ar' ? 'rtl' : 'ltr' });
}
markPage();

export function chooseLanguage(chosen: Language): void {
  keep('language', (language = chosen));
  markPage();
}

/** The browser's own variety of the language, so that a British reader has the day before the month. */
const locale = (): string =>
  navigator.languages.find((tag) => /^\w+(-\w+)*$/.test(tag) && primary(tag) === language) ?? language;

const DIGITS = { numberingSystem: 'latn' };

export const figure = (number: number): string => number.toLocaleString(locale(), DIGITS);

const dayAs = (day: number, parts: Intl.DateTimeFormatOptions): string =>
  dateOf(day).toLocaleDateString(locale(), { ...DIGITS, calendar: 'gregory', timeZone: 'UTC', ...parts });

export const shortDate = (day: number): string => dayAs(day, { day: 'numeric', month: 'short' });
export const date = (day: number): string => dayAs(day, { day: 'numeric', month: 'short', year: 'numeric' });
export const longDate = (day: number): string => dayAs(day, { dateStyle: 'full' });

/** By the reader's own clock. */
export const moment = (at: string): string =>
  new Date(at).toLocaleString(locale(), { ...DIGITS, calendar: 'gregory', dateStyle: 'medium', timeStyle: 'short' });

export function duration(seconds: number): string {
  const [unit, size] = seconds < 120 ? ['second', 1] : seconds < 7200 ? ['minute', 60] : ['hour', 3600];
  return Math.round(seconds / size).toLocaleString(locale(), { ...DIGITS, style: 'unit', unit, unitDisplay: 'long' });
}

/** A value is isolated, so that a name's direction of writing can't disturb the sentence round it. */
export function say(key: Key, ...values: (string | number)[]): string {
  return TEXTS[language][key].replace(/\{(\d)\}/g, (_, at: string) => {
    const value = values[+at] ?? '';
    return typeof value === 'number' ? figure(value) : `\u2068${value}\u2069`;
  });
}

/** A newer arcade may name something that the page has no text for. */
export const isKey = (key: string): key is Key => Object.hasOwn(TEXTS.en, key);

export function explain({ reason }: Refusal): string {
  const key = `no.${reason === 'timed-out' ? 'offline' : reason}`;
  return isKey(key) ? say(key) : say('no.other', reason);
}
