// The list of games, and the page of each but the first.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { open } from '../../packages/core/test/harness.js';
import { CATALOGUE } from '../src/catalogue.ts';
import { en } from '../src/text/en.ts';
import { tr } from '../src/text/tr.ts';
import { findFaults } from './faults.js';
import { publishSite } from './site.js';

const { url } = await publishSite();
const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

async function faultsOf(page, pageScrolls) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
  const faults = await page.evaluate(findFaults, { ...page.viewportSize(), pageScrolls });
  return [...faults, ...violations.map(({ id }) => id)];
}

test('the front page leads to a list with a picture of each game, in the player’s language', async (t) => {
  const game = await open(t, { url, ...PHONE });
  const { page } = game;
  await page.locator('[part=language]').selectOption('tr');
  await page.getByRole('link', { name: tr.games }).click();
  await page.getByRole('heading', { name: tr.games }).waitFor();
  await page.waitForLoadState();
  assert.deepEqual(
    await page.locator('h2').allTextContents(),
    CATALOGUE.map(({ slug }) => tr[slug]),
  );
  const widths = await page.locator('img').evaluateAll((images) => images.map(({ naturalWidth }) => naturalWidth));
  assert.deepEqual([widths, await faultsOf(page, true)], [CATALOGUE.map(() => 960), []]);
  await page.getByRole('link', { name: tr[CATALOGUE[1].slug] }).click();
  await page.waitForURL(`${url}${CATALOGUE[1].slug}.html?lang=tr`);
  await page.getByRole('button', { name: tr.levels }).waitFor();
});

for (const { slug, daily } of CATALOGUE.slice(1)) {
  test(`${en[slug]} has a page that fits a phone, and keeps its mode and its save apart from the others’`, async (t) => {
    const game = await open(t, { url: `${url}${slug}.html`, selector: `og-${slug}`, ...PHONE });
    const { page } = game;
    assert.deepEqual([await page.title(), !!(await game.get('daily'))], [en[slug], daily]);
    assert.deepEqual(await faultsOf(page), []);
    await game.set({ recording: 'off' });
    await game.click('Levels');
    await game.click('Play');
    await page.keyboard.press('KeyA');
    await game.advance(1000);
    await game.read((element) => element.home());
    const { totalPlayMs } = await game.get('state');
    await page.reload();
    await game.started();
    assert.ok(totalPlayMs > 0);
    assert.deepEqual([await game.get('mode'), (await game.get('state')).totalPlayMs], ['levels', totalPlayMs]);
    assert.deepEqual(await page.evaluate('Object.keys(localStorage).sort()'), [
      `${slug}:mode`,
      `og-arcade:first:save:${slug}`,
    ]);
  });
}
