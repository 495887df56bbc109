// Puts a script's packed data where gzip does best with it. Gzip has one table for each block, and code and data want
// different ones. It ends a block only at certain counts of symbols, so a little of the data may go before the code,
// to bring the code's end to one of them.
import { gzipSize, PAYLOAD } from '../size.ts';
import { escapePatterns } from './patterns.ts';

/** Lit's licence asks that its notice go wherever its code does. */
const NOTICE = '/*! MIT. Includes Lit, Copyright Google LLC, BSD-3-Clause. */';
/** A page may declare a class or a constant of its own by one of these names, which hides the platform's. */
const SHADOWED_GLOBALS = 'Map,Set,Blob';
/** A parameter that is never given, and so a shorter `void 0`. */
const UNDEFINED = 'UN';
/** In characters. Each search looks round the best of the one before. */
const SEARCH_STEPS = [1024, 128, 16, 2];

/** A bundle is one call of an arrow, whose place the one here takes. */
export function bodyOf(script: string): string {
  const body = /^(?:"use strict";)?\(\(\)=>\{([^]*)\}\)\(\);\s*$/.exec(script)?.[1];
  if (!body) throw Error('The bundle is no longer one call of an arrow.');
  return body;
}

/** A page may hold the script in a `<script>` element of its own. */
function fitForHtml(script: string): string {
  const tag = /<\/?script/i.exec(script)?.[0];
  if (tag) throw Error(`The script has "${tag}" in it, so it couldn't stand inline in a page.`);
  return script;
}

/** The full script's bytes needn't be counted. */
export function enclose(body: string): string {
  // esbuild leaves other letters in a regular expression as they are.
  const ascii = escapePatterns(body).replace(
    /[^\0-~]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return fitForHtml(`${NOTICE}(({${SHADOWED_GLOBALS},Response})=>{${ascii}})(globalThis)`);
}

export function arrange(script: string): string {
  if (RegExp(`\\b${UNDEFINED}\\b`).test(script.replace(PAYLOAD, '')))
    throw Error(`The script already has a ${UNDEFINED}.`);
  const payloads: string[] = [];
  const code = escapePatterns(script)
    .replace(PAYLOAD, (payload) => `PACKED[${payloads.push(payload.slice(1, -1)) - 1}]`)
    .replace(/\bvoid 0\b/g, UNDEFINED);
  if (payloads.length > 2) throw Error('Some code has been taken for packed data.');
  const data = payloads.join('!');
  const splitAt = (at: number): string =>
    `${NOTICE}((REST,${UNDEFINED},PACKED=("${data.slice(0, at)}"+REST).split("!"),{${SHADOWED_GLOBALS}}=globalThis)=>{${code}})("${data.slice(at)}")`;

  let [best, least, reach] = [0, Infinity, data.length];
  for (const step of SEARCH_STEPS) {
    const end = Math.min(best + reach, data.length);
    for (let at = Math.max(best - reach, 0); at <= end; at += step) {
      const size = gzipSize(splitAt(at));
      if (size < least) [best, least] = [at, size];
    }
    reach = step;
  }
  return fitForHtml(splitAt(best));
}
