// The inputs that every game on the kit has, on top of the contract's.
import { Url } from '../page/window.ts';
import { primaryLanguage } from '../text/language.ts';
import type { HostLink } from './host-link.ts';
import { CONTRACT_INPUTS, type ContractInputs, type Inputs, numeric, oneOf, textual } from './inputs.ts';
import type { CommonDetails } from './types.ts';

/** More than a sign could show. */
const SPONSOR_CHARACTERS = 24;

export type Values = ContractInputs & {
  beat: number | undefined;
  locale: string | undefined;
  messages: Partial<Record<string, string>> | undefined;
  theme: 'light' | 'dark';
  quality: 'auto' | 'high' | 'low';
  recording: 'on' | 'off';
  sponsor: string | undefined;
  challengeUrl: string | undefined;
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

export const COMMON_INPUTS: Inputs<Values> = {
  ...CONTRACT_INPUTS,
  beat: numeric('a score', (score) => (score < 0 ? undefined : Math.floor(score))),
  locale: textual('a language tag', primaryLanguage),
  messages: { expected: 'an object of strings', parse: parseMessages },
  theme: oneOf('light', 'dark'),
  quality: oneOf('auto', 'high', 'low'),
  recording: oneOf('on', 'off'),
  sponsor: textual('text', (text) => [...text.trim()].slice(0, SPONSOR_CHARACTERS).join('')),
  challengeUrl: textual('a URL or none', parseUrl),
};
