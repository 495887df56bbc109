// Every game's screens are calm, fit each size, and leave the camera's clearing clear.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bot } from '../../tooling/src/drive/bot.ts';
import { TAG } from '../../tooling/src/paths.ts';
import { flaws } from './flaws.js';
import { open, PHONE } from './harness.js';

const SIZES = [
  [320, 568],
  [390, 750],
  [667, 331],
  [844, 320],
  [1280, 720],
];

test('home, a round and its result are calm, and fit every size with a host’s slots filled', async (t) => {
  const slots = ['hero-create', 'pause-create', 'result-create'].map(
    (name) => `<button slot="${name}" style="height: 44px">More</button>`,
  );
  const markup = `<${TAG} daily="local" recording="off" style="height: 100vh">${slots.join('')}</${TAG}>`;
  const game = await open(t, { ...PHONE, markup, reducedMotion: 'reduce' });
  const count = (selector) => game.element.locator(`${selector}:visible`).count();
  const found = [];
  async function sweep(screen, slotsShown) {
    for (const [width, height] of SIZES) {
      await game.page.setViewportSize({ width, height });
      await game.settle();
      const own = await game.read(flaws);
      if ((await count('button[slot]')) !== slotsShown) own.push('a slot is dropped');
      found.push(...own.map((flaw) => `${screen} at ${width}×${height}: ${flaw}`));
    }
  }

  await game.set(bot.EASY_INPUTS ?? {});
  assert.deepEqual(
    [await count('.chip'), await count('.week'), await count('kbd'), await count('.primary')],
    [0, 0, 0, 1],
  );
  await sweep('first home', 1);
  await game.click('Play');
  await sweep('ready', 0);
  await game.begin();
  // What counts as having scored may be the end of an easy round.
  await game.play((round) => round.score > 0 || bot.hasScored(round));
  await sweep('round', 0);
  await game.read((element) => element.pause());
  await sweep('pause', 1);
  assert.equal(await count('[part=help]'), 1);
  await game.read((element) => element.resume());
  await game.runOutTheClock();
  await sweep('result', 1);
  assert.ok((await count('.facts .chip')) <= 3 && (await count('.primary')) === 1);
  await game.click(/^New /);
  await game.quickRound();
  assert.doesNotMatch(await game.text(), /\d{5}/);
  await game.click('Home');
  await sweep('later home', 1);
  assert.deepEqual(found, []);
});
