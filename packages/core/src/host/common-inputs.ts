// The inputs that every game on the kit has: the contract's five, and then the kit's own.
import type { Mode } from '../contract/contract.ts';
import { dailySeed, type Day, isDate } from '../contract/days.ts';
import {
  FLAG,
  FULL_ONLY,
  type Inputs,
  numeric,
  oneOf,
  setting,
  shortText,
  textual,
  toNumber,
} from '../contract/inputs.ts';
import type { Approve, DailyRound, LogoSource } from '../contract/types.ts';
import { primaryLanguage } from '../page/language.ts';
import { Url } from '../page/window.ts';

/** More than a sign could show. */
const SPONSOR_CHARACTERS = 24;
const LABEL_CHARACTERS = 40;

export type Values = {
  mode: Mode;
  levelCount: number;
  muted: boolean;
  seed: number | undefined;
  player: string | undefined;
  beat: number | undefined;
  locale: string | undefined;
  messages: Partial<Record<string, string>> | undefined;
  theme: 'light' | 'dark';
  quality: 'auto' | 'high' | 'low';
  recording: 'on' | 'off';
  sponsor: string | undefined;
  logo: LogoSource | undefined;
  challengeUrl: string | undefined;
  links: 'follow' | 'offer';
  label: string | undefined;
  ghost: string | undefined;
  ghosts: 'on' | 'off';
  approve: Approve | undefined;
  attempts: number | undefined;
  /** A time zone, or `'local'`. */
  daily: string | false;
  dailyRound: Day | undefined;
};

function parseMessages(value: unknown): Values['messages'] {
  const isTable = typeof value === 'object' && !Array.isArray(value);
  return isTable && Object.values(value!).every((text) => typeof (text ?? '') === 'string') ? { ...value } : undefined;
}

function parseUrl(url: string): string | undefined {
  // On a page with no address of its own, even this would not parse.
  if (url === 'none') return url;
  try {
    return url && !/^(javascript|data):/.test(new Url(url, document.baseURI).protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

function parseZone(value: unknown): string | false | undefined {
  try {
    if (/^(true|false)?$/.test(value as string)) return `${value}` !== 'false' && 'UTC';
    return dailySeed(new Date(), value as string) ? `${value}` : undefined;
  } catch {
    return undefined;
  }
}

function parseDay(value: unknown, last?: Day): Day | undefined {
  const given = value as DailyRound;
  const date = toNumber(typeof given.date === 'string' ? given.date.replaceAll('-', '') : given.date)!;
  const block = toNumber(given.block)!;
  if (!isDate(date) || block !== block >>> 0) return;
  return date === last?.date && block === last.block ? last : Object.freeze({ date, block });
}

const amount = numeric('a number from 0', (number) => (number < 0 ? undefined : Math.floor(number)));

export const COMMON_INPUTS: Inputs<Values> = {
  mode: oneOf('random', 'levels'),
  levelCount: { ...numeric('a number', (count) => Math.min(Math.max(Math.floor(count), 1), 999)), initial: 10 },
  muted: setting(FLAG),
  seed: numeric('a finite number', (seed) => seed),
  // An account's id is often a number.
  player: {
    expected: 'text',
    parse: (name) => (typeof name === 'string' ? name || undefined : toNumber(name)?.toString()),
  },
  beat: amount,
  locale: setting(textual('a language tag', primaryLanguage)),
  messages: { expected: 'an object of strings', parse: parseMessages },
  theme: oneOf('light', 'dark'),
  quality: oneOf('auto', 'high', 'low'),
  // The clip puts its own in the place of this one.
  recording: { ...oneOf('off'), expected: 'off, unless the game’s .full.js script or /full module is loaded' },
  sponsor: shortText(SPONSOR_CHARACTERS),
  logo: FULL_ONLY,
  challengeUrl: textual('a URL or none', parseUrl),
  links: oneOf('follow', 'offer'),
  label: shortText(LABEL_CHARACTERS),
  ghost: textual('a replay', (text) => text.replace(/\s/g, '')),
  ghosts: setting(oneOf('on', 'off')),
  approve: { expected: 'a function', parse: (value) => (typeof value === 'function' ? (value as Approve) : undefined) },
  attempts: amount,
  daily: { expected: 'a time zone or local', parse: parseZone, initial: false, instead: 'UTC' },
  dailyRound: { expected: 'an object with a date and a block', parse: parseDay },
};
