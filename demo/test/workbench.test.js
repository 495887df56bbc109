// The second page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open } from '../../packages/core/test/harness.js';
import { publishSite } from './site.js';

const url = `${(await publishSite()).url}workbench.html`;

async function enter({ page }, name, value) {
  await page.locator(`[name="${name}"]`).fill(value);
  await page.locator(`[name="${name}"]`).blur();
}

test('fields set properties and themes, the snippet shows them, and the player’s settings come back', async (t) => {
  const game = await open(t, { url });
  const { page } = game;
  await enter(game, 'seed', '7');
  assert.equal((await game.round()).block, 7);
  await page.selectOption('[name=mode]', 'levels');
  await enter(game, 'levelCount', '3');
  assert.match(await game.text(), /Level 1 of 3/);
  await game.click('Bolt');
  assert.equal(await page.inputValue('[name=monster]'), 'bolt');

  const backdrop = () => page.locator('[part=frame]').evaluate((frame) => getComputedStyle(frame).backgroundColor);
  await page.getByRole('button', { name: 'Night' }).click();
  assert.equal(await backdrop(), 'rgb(23, 26, 51)');
  await page.getByRole('button', { name: 'Toy box' }).click();
  assert.equal(await backdrop(), 'rgb(247, 237, 216)');
  await enter(game, '--og-bg', '#010203');
  assert.equal(await backdrop(), 'rgb(1, 2, 3)');

  assert.deepEqual((await page.textContent('#snippet')).split('\n'), [
    '<script src="og-monster-block.js"></script>',
    '<og-monster-block seed="7" mode="levels" level-count="3" monster="bolt"></og-monster-block>',
    ...['<style>', '  og-monster-block {', '    --og-bg: #010203;', '  }', '</style>'],
  ]);
  assert.equal(await page.evaluate('localStorage.length'), 0);
});

test('the log lists every event, newest first, and markup in one stays text', async (t) => {
  const game = await open(t, { url });
  const markup = '<img src=x><b>x</b>';
  await game.set({ state: { version: 1, gameId: 'game-monster-block', extra: { note: markup } } });
  await game.click('Bolt');
  await game.begin();
  await enter(game, 'beat', '-1');
  await enter(game, 'sponsor', `"${markup}`);

  const types = await game.read(() => probe.events.map(({ type }) => type).reverse());
  assert.deepEqual(await game.page.locator('#log b').allTextContents(), types);
  assert.deepEqual([types[0], types.at(-1)], ['og-error', 'og-ready']);
  assert.ok((await game.page.textContent('#log')).includes(markup));
  assert.ok((await game.page.textContent('#snippet')).includes(`sponsor="&quot;${markup}"`));
  assert.equal(await game.page.locator('img').count(), 0);

  await game.page.getByRole('button', { name: 'Clear' }).click();
  assert.equal(await game.page.locator('#log li').count(), 0);
});
