// A folder that plays the game as it is set up here. On file: a page can't fetch, and an image file taints a canvas, so
// the mascot is in a script and the logo is a data: URL.
import { strToU8, type Zippable, zipSync } from 'fflate';
import type { AnyGame } from '../../dom.ts';
import { say } from '../../language.ts';
import type { Outline } from '../outline.ts';
import { attributesOf, quote, styleOf } from '../snippet.ts';
import { dataUrlOf, fetchFile, filesOf } from './files.ts';

/** Reads the game at once. The logo takes longer to read, so its address is given later. */
function pageOf(game: AnyGame, slug: string, title: string, hasMascot: boolean): (logo?: string) => string {
  const tag = game.localName;
  const scripts = [`${tag}.full.js`, 'og-arcade.js', ...(hasMascot ? ['mascot.js'] : [])];
  const top = [
    '<!doctype html>',
    `<html lang=${quote(game.locale)}>`,
    '<meta charset="utf-8" />',
    '<meta name="viewport" content="width=device-width, initial-scale=1" />',
    `<title>${title.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</title>`,
    '<link rel="icon" href="icon.svg" />',
    '<link rel="stylesheet" href="style.css" />',
    ...styleOf(game, [`--og-${slug}-display-font: var(--display)`]),
    ...scripts.map((script) => `<script defer src="${script}"></script>`),
    '<main>',
    '  <og-arcade server="none">',
    `    <${tag} data-game${attributesOf(game)}>`,
  ];
  return (logo) =>
    [
      ...top,
      ...(logo ? [`      <img slot="logo" alt="" src=${quote(logo)} />`] : []),
      `    </${tag}>`,
      '  </og-arcade>',
      '</main>',
      '</html>\n',
    ].join('\n');
}

function mascotScript(tag: string, dataUrl: string): string {
  return `// The mascot's GLB file, as text. A page that is opened from a disk can't fetch a file.
{
  const text = atob('${dataUrl.slice(dataUrl.indexOf(',') + 1)}');
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  document.querySelector('${tag}').mascot = bytes;
}
`;
}

/** It has the game as it was at the call, whatever changes while it is packed. */
export async function zipFolder(game: AnyGame, slug: Outline['slug']): Promise<Blob> {
  const { logo, mascot } = filesOf(game);
  const title = [say(slug), game.sponsor].filter(Boolean).join(' · ');
  const page = pageOf(game, slug, title, !!mascot);
  const folder: Zippable = { 'README.txt': strToU8(`${title}\n\n${say('readme')}\n`) };

  const paths = [`${game.localName}.full.js`, 'og-arcade.js', 'icon.svg', 'folder/style.css', 'folder/LICENSE.txt'];
  for (const file of await Promise.all(paths.map(fetchFile)))
    folder[file.name] = new Uint8Array(await file.arrayBuffer());
  folder['index.html'] = strToU8(page(logo && (await dataUrlOf(logo))));
  if (mascot) folder['mascot.js'] = strToU8(mascotScript(game.localName, await dataUrlOf(mascot)));
  // The quickest level, since the page waits for it.
  return new Blob([zipSync({ [slug]: folder }, { level: 1 }) as Uint8Array<ArrayBuffer>], { type: 'application/zip' });
}
