// Every screen, with its slots filled, fits small and large windows in each language, and passes axe-core.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { open } from '../../packages/core/test/harness.js';
import { TEXTS } from '../src/language.ts';
import { findFaults } from './faults.js';
import { publishSite, STATE_KEY } from './site.js';

const { url } = await publishSite();
const LANGUAGES = Object.keys(TEXTS).reverse();
const PHONE = { hasTouch: true, isMobile: true };

/** A late level has two twists, which makes the fullest home screen. */
const LATE_LEVEL = { version: 1, gameId: 'game-monster-block', currentLevel: 9, bestScores: { 0: 100, 9: 12345 } };

async function checkScreen(game, screen, pageScrolls = false) {
  await game.settle();
  await game.finishAnimations();
  for (const language of LANGUAGES) {
    await game.page.locator('[part=language]').selectOption(language);
    await game.page.evaluate(() => document.fonts.ready.then(() => {}));
    const faults = await game.page.evaluate(findFaults, { ...game.page.viewportSize(), pageScrolls });
    assert.deepEqual(faults, [], `${screen} in ${language}: ${faults.join('; ')}`);
  }
  const { violations } = await game.page.evaluate('axe.run({ resultTypes: ["violations"] })');
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
  assert.deepEqual(found, [], `axe-core on ${screen}: ${found}`);
}

for (const [width, height, device] of [
  [320, 568, PHONE],
  [740, 340, PHONE],
  [1280, 720, {}],
]) {
  test(`the main page at ${width}×${height}`, async (t) => {
    const before = `localStorage.setItem('${STATE_KEY}', '${JSON.stringify(LATE_LEVEL)}')`;
    const game = await open(t, { url, before, viewport: { width, height }, ...device });
    await game.page.evaluate(axe.source);
    await game.set({ quality: 'low' });
    await game.click('Levels');
    await checkScreen(game, 'home');
    await game.click('Daily');
    await game.begin();
    await game.filmed();
    await game.play(({ destroyed }) => destroyed > 0);
    await game.click('Pause');
    await checkScreen(game, 'the pause');
    await game.click('Resume');
    await game.runOutTheClock();
    // The fullest result has a clip, which runs on past the round's end, and a phone's share buttons.
    await game.page.evaluate((phone) => void (navigator.canShare = () => phone), device === PHONE);
    await game.advance(2000, { frameMs: 200 });
    await game.page.getByRole('button', { name: 'Download: Clip', disabled: false }).waitFor();
    await checkScreen(game, 'the result');
  });
}

test('the fullest home screens and the pause fit at the sizes in between', async (t) => {
  const wonAll = { ...LATE_LEVEL, currentLevel: 10, bestScores: { 0: 26_418, 10: 34_567 } };
  const before = `localStorage.setItem('${STATE_KEY}', '${JSON.stringify(wonAll)}')`;
  const game = await open(t, { url, query: '?block=4294967295&beat=123456', before });
  await game.set({ quality: 'low' });
  const found = [];
  const sweep = async (screen) => {
    for (const size of [
      '320×568',
      '390×720',
      '640×520',
      '700×520',
      '800×280',
      '844×340',
      '960×640',
      '1280×540',
      '1366×641',
    ]) {
      const [width, height] = size.split('×').map(Number);
      await game.page.setViewportSize({ width, height });
      await game.settle();
      found.push(...(await game.page.evaluate(findFaults, { width })).map((fault) => `${screen} at ${size}: ${fault}`));
    }
  };
  await sweep('a challenge');
  await game.click('Leave challenge');
  await game.click('Levels');
  await sweep('level 10');
  await game.begin();
  await game.click('Pause');
  await sweep('the pause');
  assert.deepEqual(found, []);
});

for (const width of [320, 1280]) {
  test(`the second page at ${width} px`, async (t) => {
    const game = await open(t, { url: `${url}workbench.html`, viewport: { width, height: 720 } });
    await game.page.evaluate(axe.source);
    await checkScreen(game, 'the workbench', true);
  });
}
