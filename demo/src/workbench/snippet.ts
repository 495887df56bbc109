// Shows the markup that would put the game on another page as it is set up here.
import { find, type MonsterBlock } from '../dom.ts';

const escape = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');

export function showSnippet(game: MonsterBlock): void {
  const attributes = [...game.attributes]
    .filter(({ name }) => name !== 'style')
    .map(({ name, value }) => ` ${name}="${escape(value)}"`);
  const rules = [...game.style].map((name) => `    ${name}: ${game.style.getPropertyValue(name)};`);
  find('#snippet').textContent = [
    '<script src="og-monster-block.js"></script>',
    `<og-monster-block${attributes.join('')}></og-monster-block>`,
    ...(rules.length ? ['<style>', '  og-monster-block {', ...rules, '  }', '</style>'] : []),
  ].join('\n');
}
