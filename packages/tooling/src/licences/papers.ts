// Writes the two files that go with everything that is released: the licences, and the changelog.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../paths.ts';
import type { Credit } from './credit.ts';

const RULE = '='.repeat(78);

/** Our own licence comes first. A text that several packages share is given once, under all their names. */
export function licencesText(credits: Credit[]): string {
  const shared = new Map<string, { text: string; names: Set<string> }>();
  for (const { name, licence, texts } of credits.toSorted((a, b) => a.name.localeCompare(b.name, 'en')))
    for (const text of texts) {
      const words = text.replace(/\s+/g, ' ').trim();
      if (!shared.has(words)) shared.set(words, { text: text.replaceAll('\r', '').trim(), names: new Set() });
      shared.get(words)!.names.add(`${name} (${licence})`);
    }
  const others = [...shared.values()].map(
    ({ text, names }) => `${RULE}\n${[...names].join('\n')}\n${RULE}\n\n${text}\n`,
  );
  const bridge = others.length ? ['These files also hold the work of others, under the licences that follow.\n'] : [];
  return [readFileSync(join(ROOT, 'LICENSE'), 'utf8'), ...bridge, ...others].join('\n\n');
}

/** What a page of the manual is called in a release, where it is HTML. It keeps any anchor. */
export const pageName = (path: string): string => path.replace('README.md', 'index.md').replace('.md', '.html');

/** `manual` is the path from `folder` to a copy of the manual. With none, the changelog's links into it become plain words. */
export function writePapers(folder: string, credits: Credit[], manual?: string): void {
  const changelog = readFileSync(join(ROOT, 'CHANGELOG.md'), 'utf8');
  const relink = (_: string, words: string, path: string): string =>
    manual ? `[${words}](${manual}/${pageName(path)})` : words;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'CHANGELOG.md'), changelog.replace(/\[([^\]]+)\]\(((?:docs|packages)\/[^)]+)\)/g, relink));
  writeFileSync(join(folder, 'LICENSES.txt'), licencesText(credits));
}
