// The zip of the games: their scripts, a page that plays each from a disk, and the tags to paste.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CATALOGUE } from '../../../../demo/src/catalogue.ts';
import { en, type Texts } from '../../../../demo/src/text/en.ts';
import { copyScripts, SITE_GAMES } from '../../../../demo/tools/site.ts';
import { buildTagScripts } from '../../../tooling/src/arcade-tag.ts';
import { ofGame } from '../../../tooling/src/licences/bundled.ts';
import { gameNamed, ROOT } from '../../../tooling/src/paths.ts';
import { VERSION } from '../../../tooling/src/version.ts';
import { zip } from '../archive.ts';
import { fill } from '../fill.ts';
import { writeManual } from '../manual.ts';
import { tagsToPaste } from './tags.ts';

const NAME = `og-games-${VERSION}`;

const asText = (markup: string): string => markup.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

export async function makeGames(work: string, out: string): Promise<void> {
  const folder = join(work, NAME);
  mkdirSync(folder);
  await buildTagScripts(folder);
  const sections = CATALOGUE.map(({ slug, picture, daily }) => {
    const game = gameNamed(slug);
    copyScripts(game, folder);
    cpSync(join(ROOT, picture), join(folder, `pictures/${slug}.jpg`));
    const words = { slug, tag: game.tag, title: en[slug], about: en[`${slug}-about` as keyof Texts] };
    const element = `<${game.tag}${daily ? ' daily="local"' : ''}></${game.tag}>`;
    writeFileSync(join(folder, `${slug}.html`), fill('game.html', { ...words, element }));
    const { full, small } = tagsToPaste(folder, `/${NAME}/`, game.tag, element);
    return fill('section.html', { ...words, full: asText(full), small: asText(small) });
  });
  writeFileSync(
    join(folder, 'index.html'),
    fill('index.html', { sections: sections.join(''), version: VERSION, name: NAME }),
  );
  writeManual(folder, SITE_GAMES.flatMap(ofGame));
  zip(folder, join(out, `${NAME}.zip`));
}
