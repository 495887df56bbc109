// This game's inputs, on top of the contract's.
import {
  CONTRACT_INPUTS,
  type ContractInputs,
  type HostLink,
  type Inputs,
  numeric,
  oneOf,
  primaryLanguage,
  textual,
  Url,
} from 'og-core';
import type { Messages } from './text/en.ts';
import type { Details, MonsterId } from './types.ts';

export const GAME_ID = 'game-monster-block';
export const MONSTERS: MonsterId[] = ['munch', 'bongo', 'bolt'];

/** More than a sign could show. */
const SPONSOR_CHARACTERS = 24;

export interface Values extends ContractInputs {
  beat: number | undefined;
  monster: MonsterId;
  locale: string | undefined;
  messages: Partial<Messages> | undefined;
  theme: 'light' | 'dark';
  quality: 'auto' | 'high' | 'low';
  recording: 'on' | 'off';
  sponsor: string | undefined;
  challengeUrl: string | undefined;
}

export type Link = HostLink<Values, Details>;

function parseMessages(value: unknown): Partial<Messages> | undefined {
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

export const INPUTS: Inputs<Values> = {
  ...CONTRACT_INPUTS,
  beat: numeric('a score', (score) => (score < 0 ? undefined : Math.floor(score))),
  monster: oneOf(...MONSTERS),
  locale: textual('a language tag', primaryLanguage),
  messages: { expected: 'an object of strings', parse: parseMessages },
  theme: oneOf('light', 'dark'),
  quality: oneOf('auto', 'high', 'low'),
  recording: oneOf('on', 'off'),
  sponsor: textual('text', (text) => [...text.trim()].slice(0, SPONSOR_CHARACTERS).join('')),
  challengeUrl: textual('a URL or none', parseUrl),
};
