// What is on the screen can be seen: under the browser's display settings, on the smallest phone, and under a notice.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { flaws } from '../flaws.js';
import { countPixels, open, PHONE } from '../harness.js';

const tag = (attributes = '') =>
  `<og-monster-block recording="off" style="height: 100vh" ${attributes}></og-monster-block>`;

test('in forced colours, the chosen monster, each button and each bar still show', async (t) => {
  const game = await open(t, { markup: tag('daily'), forcedColors: 'active' });
  const styleOf = (selector, property) =>
    game.element
      .locator(selector)
      .evaluateAll((all, name) => all.map((node) => getComputedStyle(node)[name]), property);
  const inkIn = async (selector) => {
    const picture = PNG.sync.read(await game.element.locator(selector).first().screenshot({ animations: 'disabled' }));
    return countPixels(picture, (red, green) => red + green < 400) / (picture.width * picture.height);
  };
  const [chosen, other] = await styleOf('.monster', 'backgroundColor');
  assert.notEqual(chosen, other);
  assert.deepEqual(await styleOf('.primary', 'borderTopStyle'), ['solid']);
  await game.begin();
  await game.play(({ combo }) => combo > 0);
  assert.deepEqual(await styleOf('.action', 'borderTopStyle'), ['solid', 'solid', 'solid']);
  assert.ok((await inkIn('.score .meter')) > 0.5);
  await game.play(({ score, medals }) => score > medals.bronze);
  await game.runOutTheClock();
  assert.ok((await inkIn('.rail')) > 0.8);
});

test('the longest figures fit the HUD at 320 px', async (t) => {
  const game = await open(t, { ...PHONE, markup: tag('daily') });
  await game.begin();
  await game.play(({ destroyed }) => destroyed >= 14);
  await game.element.locator('.score > span:nth-child(2)').evaluate((score) => (score.textContent = '188,888'));
  assert.deepEqual(await game.read(flaws), []);
});

test('a notice hides neither the score nor a button of the result, and can be closed', async (t) => {
  const game = await open(t, { ...PHONE, markup: tag(), reducedMotion: 'reduce' });
  await game.quickRound();
  await game.click('Download: Card');
  const notice = game.element.locator('.notice');
  await notice.getByText('No download?').waitFor();
  for (const [width, height] of [
    [320, 568],
    [667, 331],
  ]) {
    await game.page.setViewportSize({ width, height });
    await game.settle();
    const [above, below] = [await notice.boundingBox(), await game.element.locator('.result').boundingBox()];
    assert.deepEqual([above.y + above.height <= below.y, await game.read(flaws)], [true, []]);
  }
  await game.click('Close');
  assert.equal(await notice.isVisible(), false);
});

test('however much a host puts in its slots, its controls and Play stay in sight', async (t) => {
  const slots = `<b slot="header-logo" style="width: 90px">Logo</b><button slot="host-controls">Konto</button>
    <p slot="standing" style="height: 200px">Board</p>`;
  const game = await open(t, { ...PHONE, markup: tag('locale="de"').replace('></', `>${slots}</`), full: true });
  for (const [width, height] of [
    [320, 568],
    [844, 320],
  ]) {
    await game.page.setViewportSize({ width, height });
    await game.settle();
    for (const selector of ['.primary', '[slot=host-controls]']) {
      const box = await game.element.locator(selector).boundingBox();
      assert.ok(box.x + box.width <= width && box.y + box.height <= height, `${selector} at ${width}`);
    }
  }
});

test('a failed level shows how near its goal was', async (t) => {
  const game = await open(t, { markup: tag('mode="levels"') });
  await game.quickRound();
  const { destroyed, quota } = await game.round();
  assert.equal(await game.element.locator('.track').innerText(), `${destroyed}/${quota}`);
});

test('the controls are taught before a first round, and all are listed in the pause', async (t) => {
  const game = await open(t);
  await game.click('Play');
  assert.match(await game.element.locator('.notes').innerText(), /WASD ↑/);
  await game.click('Pause');
  const help = await game.element.locator('[part=help]').innerText();
  for (const word of ['Claw', 'Grab', 'Throw', 'Stomp', 'combo', 'Esc', '↑']) assert.ok(help.includes(word), word);
});

test('no language has one word for a combo and a streak', async (t) => {
  const game = await open(t, { markup: tag('daily'), full: true });
  await game.quickRound();
  for (const locale of ['ar', 'de', 'es', 'it', 'tr', 'zh']) {
    await game.set({ locale });
    const streak = await game.element.locator('.facts .chip').first().innerText();
    await game.read((element) => element.restart());
    const combo = await game.element.locator('.times .unseen').textContent();
    assert.ok(streak.includes('🔥') && !streak.toLowerCase().includes(combo.toLowerCase()), `${streak}, ${combo}`);
    await game.quickRound();
  }
});
