// Copies the manual, for someone who has a release and no checkout.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { Credit } from '../../tooling/src/licences/credit.ts';
import { writePapers } from '../../tooling/src/licences/papers.ts';
import { GAMES, ROOT } from '../../tooling/src/paths.ts';

/** They keep their places, so that their links to each other work. */
const PAGES = ['README.md', 'CHANGELOG.md', 'CONTRIBUTING.md', 'docs', 'deploy'];

/** Writes the licences and the changelog too. */
export function writeManual(folder: string, credits: Credit[]): void {
  for (const path of PAGES) cpSync(join(ROOT, path), join(folder, 'manual', path), { recursive: true });
  for (const { folder: game, packageName } of GAMES) {
    const filter = (path: string): boolean => path === game || /(README\.md|\.jpg)$/.test(path);
    cpSync(game, join(folder, 'manual/packages', packageName), { recursive: true, filter });
  }
  writePapers(folder, credits, 'manual');
}
