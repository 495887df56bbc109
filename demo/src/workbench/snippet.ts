// The markup that would put the game on another page as it is set up here.
import type { MonsterBlock } from '../dom.ts';

const escape = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');

export function snippetOf(game: MonsterBlock): string {
  const given = [...game.attributes].filter(({ name }) => name !== 'style' && name !== 'locale');
  // With no attribute the language comes from this page, and another page's may differ.
  const attributes = [...given, { name: 'locale', value: game.locale }].map(
    ({ name, value }) => ` ${name}="${escape(value)}"`,
  );
  const rules = [...game.style].map((name) => `    ${name}: ${game.style.getPropertyValue(name)};`);
  return [
    '<script src="og-monster-block.js"></script>',
    `<og-monster-block${attributes.join('')}></og-monster-block>`,
    ...(rules.length ? ['<style>', '  og-monster-block {', ...rules, '  }', '</style>'] : []),
  ].join('\n');
}
