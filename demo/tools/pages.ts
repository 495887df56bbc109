// Writes the site's pages that follow from its catalogue: the list of games, and a page for each but the first.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CATALOGUE } from '../src/catalogue.ts';
import { en, type Texts } from '../src/text/en.ts';
import { ROOT } from '../../packages/tooling/src/paths.ts';
import { writeWorkbench } from './workbench.ts';

/** The values are the site's own, and go in as they are. */
function fill(page: string, values: Record<string, string>): string {
  return readFileSync(join(ROOT, 'demo/pages', page), 'utf8').replace(/\{(\w+)\}/g, (_, name: string) => values[name]!);
}

export function writePages(outdir: string): void {
  const cards = CATALOGUE.map(({ slug, picture, daily }, index) => {
    const [title, about] = [en[slug], en[`${slug}-about` as keyof Texts]];
    const page = fill('game.html', { slug, title, about, random: daily ? 'daily' : 'match' })
      .replace('<og-game', `<og-game${daily ? ' daily="local"' : ''} style="--og-${slug}-display-font: var(--display)"`)
      .replaceAll('og-game', `og-${slug}`);
    if (index) writeFileSync(join(outdir, `${slug}.html`), page);
    cpSync(join(ROOT, picture), join(outdir, `pictures/${slug}.jpg`));
    return `<li><a href="${index ? `${slug}.html` : './'}" data-keeps-language>
          <img src="pictures/${slug}.jpg" alt="" width="960" height="540" />
          <h2 data-text="${slug}">${title}</h2>
          <p data-text="${slug}-about">${about}</p>
        </a></li>`;
  });
  writeFileSync(join(outdir, 'games.html'), fill('games.html', { cards: cards.join('') }));
  writeWorkbench(outdir);
}
