// Writes the manual as web pages, for someone who has a release and no checkout.
import { Marked, type Token } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import type { Credit } from '../../tooling/src/licences/credit.ts';
import { pageName, writePapers } from '../../tooling/src/licences/papers.ts';
import { ROOT } from '../../tooling/src/paths.ts';
import { fill } from './fill.ts';

const START = 'README.md';
/** Besides pictures, these go with the pages that link to them. A link to any other file of the source becomes words. */
const SHIPPED = /^deploy\/.|openapi\.yaml$/;

/** Writes one page and what it shows, each at the path that it has in the source. Gives the pages that it links to. */
function writePage(folder: string, page: string): string[] {
  const linked: string[] = [];
  function walkTokens(token: Token): void {
    if ((token.type !== 'link' && token.type !== 'image') || /^(\w+:|#)/.test(token.href)) return;
    const path = posix.join(posix.dirname(page), token.href.split('#')[0]!);
    if (path.endsWith('.md')) {
      linked.push(path);
      token.href = pageName(token.href);
    } else if (token.type === 'image' || SHIPPED.test(path)) cpSync(join(ROOT, path), join(folder, path));
    else Object.assign(token, { type: 'text' });
  }
  const text = readFileSync(join(ROOT, page), 'utf8');
  const body = new Marked(gfmHeadingId(), { walkTokens }).parse(text, { async: false });
  const start = posix.relative(posix.dirname(page), pageName(START));
  mkdirSync(dirname(join(folder, page)), { recursive: true });
  writeFileSync(join(folder, pageName(page)), fill('manual.html', { title: /^# (.+)/m.exec(text)![1]!, start, body }));
  return linked;
}

/** Writes the licences and the changelog too. */
export function writeManual(folder: string, credits: Credit[]): void {
  const pages = new Set([START]);
  for (const page of pages) for (const linked of writePage(join(folder, 'manual'), page)) pages.add(linked);
  writePapers(folder, credits, 'manual');
}
