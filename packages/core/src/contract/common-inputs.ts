// The inputs that every game on the kit has, on top of the contract's.
import { Url } from '../page/window.ts';
import { primaryLanguage } from '../text/language.ts';
import { dailySeed } from './days.ts';
import type { HostLink } from './host-link.ts';
import { CONTRACT_INPUTS, type ContractInputs, type Input, type Inputs, numeric, oneOf, textual } from './inputs.ts';
import type { Approve, CommonDetails } from './types.ts';

/** More than a sign could show. */
const SPONSOR_CHARACTERS = 24;
const LABEL_CHARACTERS = 40;

export type Values = ContractInputs & {
  beat: number | undefined;
  locale: string | undefined;
  messages: Partial<Record<string, string>> | undefined;
  theme: 'light' | 'dark';
  quality: 'auto' | 'high' | 'low';
  recording: 'on' | 'off';
  sponsor: string | undefined;
  challengeUrl: string | undefined;
  links: 'follow' | 'offer';
  label: string | undefined;
  ghost: string | undefined;
  ghosts: 'on' | 'off';
  approve: Approve | undefined;
  attempts: number | undefined;
  /** A time zone. */
  daily: string | false;
};

/** A game's own inputs go by any other name. */
export type Link = HostLink<Values & Record<string, unknown>, CommonDetails>;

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

export function shortText(characters: number): Input<string> {
  return textual('text', (text) => [...text.trim()].slice(0, characters).join(''));
}

/** A daily page has the last edition, and any other the first. */
export function editionInput(editions: string[]): Input<string> {
  return { ...oneOf(...editions), follow: (get) => editions.at(get('daily' as never) ? -1 : 0)! };
}

const amount = numeric('a number from 0', (number) => (number < 0 ? undefined : Math.floor(number)));

export const COMMON_INPUTS: Inputs<Values> = {
  ...CONTRACT_INPUTS,
  beat: amount,
  locale: textual('a language tag', primaryLanguage),
  messages: { expected: 'an object of strings', parse: parseMessages },
  theme: oneOf('light', 'dark'),
  quality: oneOf('auto', 'high', 'low'),
  recording: oneOf('on', 'off'),
  sponsor: shortText(SPONSOR_CHARACTERS),
  challengeUrl: textual('a URL or none', parseUrl),
  links: oneOf('follow', 'offer'),
  label: shortText(LABEL_CHARACTERS),
  ghost: textual('a replay', (text) => text.replace(/\s/g, '')),
  ghosts: oneOf('on', 'off'),
  approve: { expected: 'a function', parse: (value) => (typeof value === 'function' ? (value as Approve) : undefined) },
  attempts: amount,
  daily: { expected: 'a time zone', parse: parseZone, initial: false, instead: 'UTC' },
};
