// The markup that would put the game on another page as it is set up here.
import type { AnyGame } from '../dom.ts';

/** The first two are this page's own, and `locale` goes last. */
const LEFT_OUT = ['data-game', 'style', 'locale'];

/** JSON is easier to read between single quotes. */
function quote(value: string): string {
  const text = value.replaceAll('&', '&amp;');
  return /^[[{]/.test(text) ? `'${text.replaceAll("'", '&#39;')}'` : `"${text.replaceAll('"', '&quot;')}"`;
}

export function snippetOf(game: AnyGame): string {
  const tag = game.localName;
  const given = [...game.attributes].filter(({ name }) => !LEFT_OUT.includes(name));
  // With no attribute the language comes from this page, and another page's may differ.
  const attributes = [...given, { name: 'locale', value: game.locale }].map(
    ({ name, value }) => ` ${name}=${quote(value)}`,
  );
  const rules = [...game.style].map((name) => `    ${name}: ${game.style.getPropertyValue(name)};`);
  return [
    `<script src="${tag}.full.js"></script>`,
    `<${tag}${attributes.join('')}></${tag}>`,
    ...(rules.length ? ['<style>', `  ${tag} {`, ...rules, '  }', '</style>'] : []),
  ].join('\n');
}
