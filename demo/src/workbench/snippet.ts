// The markup that would put the game on another page as it is set up here.
import type { AnyGame } from '../dom.ts';
import { filesOf } from './brand/files.ts';

/** These are this page's own. */
const LEFT_OUT = ['data-game', 'style'];

/** JSON is easier to read between single quotes. */
export function quote(value: string): string {
  const text = value.replaceAll('&', '&amp;');
  return /^[[{]/.test(text) ? `'${text.replaceAll("'", '&#39;')}'` : `"${text.replaceAll('"', '&quot;')}"`;
}

export function attributesOf(game: AnyGame, leftOut: string[] = []): string {
  return [...game.attributes]
    .filter(({ name }) => ![...LEFT_OUT, ...leftOut].includes(name))
    .map(({ name, value }) => ` ${name}=${quote(value)}`)
    .join('');
}

/** The lines of a style element, if there is any rule for it. */
export function styleOf({ localName, style }: AnyGame, first: string[] = []): string[] {
  // A `<` in a font's name could end the element.
  const own = [...style].map((name) => `${name}: ${style.getPropertyValue(name).replaceAll('<', '\\3c ')}`);
  const rules = [...first, ...own].map((rule) => `    ${rule};`);
  return rules.length ? ['<style>', `  ${localName} {`, ...rules, '  }', '</style>'] : [];
}

/** The logo and the mascot are taken to be beside the page, under their own names. */
export function snippetOf(game: AnyGame): string {
  const tag = game.localName;
  const { logo, mascot } = filesOf(game);
  const address = ({ name }: File): string => `"${encodeURIComponent(name)}"`;
  const image = logo ? `\n  <img slot="logo" src=${address(logo)} alt="" />\n` : '';
  const fetching = mascot && [
    '<script>',
    `  fetch(${address(mascot)}).then(async (file) => {`,
    `    document.querySelector("${tag}").mascot = await file.blob();`,
    '  });',
    '</script>',
  ];
  return [
    `<script src="${tag}.full.js"></script>`,
    // With no attribute the language comes from this page, and another page's may differ.
    `<${tag}${attributesOf(game, ['locale'])} locale=${quote(game.locale)}>${image}</${tag}>`,
    ...(fetching ?? []),
    ...styleOf(game),
  ].join('\n');
}
