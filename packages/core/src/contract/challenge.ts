// A random round is named by a number, its block. These make one from seeds and links.
import { Url } from '../page/window.ts';
import type { Challenge } from './types.ts';

/** Some chat apps and servers cut a link off past this. */
const LONGEST_LINK = 2000;

/** A whole number in u32 range is a block number as it is. Any other is hashed, by FNV-1a over its decimal form. */
export function seedToBlock(seed: number): number {
  if (seed === seed >>> 0) return seed >>> 0;
  return [...`${seed}`].reduce((hash, digit) => Math.imul(hash ^ digit.charCodeAt(0), 16777619), 2166136261) >>> 0;
}

/** A chat app may leave a sentence's punctuation on the end of a link, or escape its ampersands. */
export function readWord(url: string | URL, name: keyof Challenge, pattern = /^[\w-]+/): string | undefined {
  const query = /^[^#]*?\?([^#]*)/.exec(`${url}`)?.[1]!.replaceAll('&amp;', '&');
  return pattern.exec(new URLSearchParams(query).get(name) ?? '')?.[0];
}

export function readNumber(url: string | URL, name: keyof Challenge): number | undefined {
  const number = Number(readWord(url, name, /^\d+(?!\w|[.,]\d)/));
  return number < 2 ** 32 ? number : undefined;
}

/** The challenge in a link, or null unless both its `block` and its `beat` are valid. */
export function readChallenge(url: string | URL): Challenge | null {
  const [block, beat] = [readNumber(url, 'block'), readNumber(url, 'beat')];
  const [edition, ghost] = [readWord(url, 'edition'), readWord(url, 'ghost')];
  if (block === undefined || beat === undefined) return null;
  return { block, beat, ...(edition && { edition }), ...(ghost && { ghost }) };
}

/** With no `base`, the link has the page's origin and path, and none of its query or fragment. */
export function challengeLink(base: string | undefined, challenge: Challenge): string {
  const url = new Url(base ?? location.href.split(/[?#]/)[0]!, document.baseURI);
  url.username = url.password = '';
  for (const [name, value] of Object.entries(challenge)) if (value !== undefined) url.searchParams.set(name, value);
  if (url.href.length > LONGEST_LINK) url.searchParams.delete('ghost');
  return url.href;
}
