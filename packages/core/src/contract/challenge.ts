// A random round is named by a number, its block. These make one from dates, seeds and links.
import { Url } from '../page/window.ts';
import type { Challenge } from './types.ts';

/** The block of a day: its UTC date as YYYYMMDD. */
export function dailySeed(date: Date = new Date()): number {
  return +date.toISOString().slice(0, 10).replace(/-/g, '');
}

/** A whole number in u32 range is a block number as it is. Any other is hashed, by FNV-1a over its decimal form. */
export function seedToBlock(seed: number): number {
  if (seed === seed >>> 0) return seed >>> 0;
  return [...`${seed}`].reduce((hash, digit) => Math.imul(hash ^ digit.charCodeAt(0), 16777619), 2166136261) >>> 0;
}

/** A chat app may leave a sentence's punctuation on the end of a link, or escape its ampersands. */
export function readParameter(url: string | URL, name: keyof Challenge): number | undefined {
  const query = /^[^#]*?\?([^#]*)/.exec(`${url}`)?.[1]!.replaceAll('&amp;', '&');
  const number = Number(/^\d+(?!\w|[.,]\d)/.exec(new URLSearchParams(query).get(name) ?? '')?.[0]);
  return number < 2 ** 32 ? number : undefined;
}

/** The challenge in a link, or null unless both its `block` and its `beat` are valid. */
export function readChallenge(url: string | URL): Challenge | null {
  const [block, beat] = [readParameter(url, 'block'), readParameter(url, 'beat')];
  return block === undefined || beat === undefined ? null : { block, beat };
}

/** With no `base`, the link has the page's origin and path, and none of its query or fragment. */
export function challengeLink(base: string | undefined, block: number, score: number): string {
  const url = new Url(base ?? location.href.split(/[?#]/)[0]!, document.baseURI);
  url.username = url.password = '';
  url.searchParams.set('block', `${block}`);
  url.searchParams.set('beat', `${score}`);
  return url.href;
}
