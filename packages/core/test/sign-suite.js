// For a game with sponsor scenery: its lettering can be read, whatever colours the page gives the picture.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { GAME, TAG } from '../../tooling/src/paths.ts';
import { open } from './harness.js';

const { declarations } = JSON.parse(readFileSync(`${GAME}/custom-elements.json`)).modules[0];
const SWATCHES = declarations.find(({ tagName }) => tagName).cssProperties.filter((style) => style.default);

function luminance({ data }, at) {
  const linear = (channel) => (data[at + channel] / 255) ** 2.2;
  return 0.2126 * linear(0) + 0.7152 * linear(1) + 0.0722 * linear(2);
}

test('a sponsor’s name stands out by 3 to 1 from a sign of any colour', async (t) => {
  const game = await open(t, {
    markup: `<${TAG} seed="1" quality="high" recording="off"></${TAG}>`,
    viewport: { width: 900, height: 500 },
  });
  await game.advance(2000);
  const pictureWith = (sponsor) => game.set({ sponsor }).then(() => game.picture());
  for (const colour of ['#8b1a1a', '#8c8c8c', '#ffe']) {
    // With the whole scene in one colour, nothing else that moves between two pictures has such contrast.
    const style = ['--og-bg', ...SWATCHES.map(({ name }) => name)].map((name) => `${name}:${colour}`).join(';');
    await game.read(async (element, style) => {
      const changed = new Promise((resolve) => element.shadowRoot.addEventListener('transitionend', resolve));
      element.style.cssText = style;
      await changed;
    }, style);
    const [blank, lettered] = [await pictureWith('\u200b'), await pictureWith('HHHH')];
    let clear = 0;
    for (let at = 0; at < blank.data.length; at += 4) {
      const [a, b] = [luminance(blank, at) + 0.05, luminance(lettered, at) + 0.05];
      clear += Math.max(a / b, b / a) >= 3;
    }
    assert.ok(clear > 150, `On ${colour}, ${clear} pixels of lettering can be seen`);
  }
});
