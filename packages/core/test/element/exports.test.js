// The score card, and how it and the clip reach the player.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { colourCount, countPixels, open, pageOf, publish, Tester } from '../harness.js';

const SMALL = '<og-monster-block seed="1" quality="low"></og-monster-block>';

async function downloaded(game, button) {
  const [download] = await Promise.all([game.page.waitForEvent('download'), game.click(button)]);
  return { name: download.suggestedFilename(), path: await download.path() };
}

test('the card is a 1080 by 1350 PNG with the wrecked city and the monster in it', async (t) => {
  const game = await open(t);
  await game.quickRound();
  await game.advance(100, { draw: true });
  await game.read((element) => element.addEventListener('click', () => (probe.drawing = true), true));
  const { name, path } = await downloaded(game, 'Download: Card');
  const card = PNG.sync.read(readFileSync(path));
  assert.deepEqual([name, card.width, card.height], ['monster-block-1.png', 1080, 1350]);
  const rows = (from, to) => ({ data: card.data.subarray(from * 1080 * 4, to * 1080 * 4) });
  assert.ok(colourCount(rows(250, 750)) > 1500, 'the city');
  assert.ok(countPixels(rows(950, 1350), (r, g, b) => g > 1.5 * r && g > 1.5 * b && g > 100) > 20_000, 'Munch');

  const exported = await game.read(() =>
    probe.events
      .filter(({ type }) => type === 'og-export')
      .map(({ detail }) => ({ ...detail, blob: [detail.blob.type, detail.blob.size] })),
  );
  assert.deepEqual(exported, [
    { gameId: 'game-monster-block', kind: 'card', blob: ['image/png', readFileSync(path).length], filename: name },
  ]);
  assert.deepEqual(await game.tracked('export'), [{ kind: 'card' }]);

  await game.set({ theme: 'dark' });
  const dark = PNG.sync.read(readFileSync((await downloaded(game, 'Download: Card')).path));
  assert.ok(card.data[0] > 200 && dark.data[0] < 50, 'a second card is painted afresh');
});

test('card and clip are shared natively where that is allowed, and downloaded where it is refused', async (t) => {
  const before = () => {
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      if (window.refuse) throw new DOMException('', 'NotAllowedError');
      window.shared.push([file.name.split('.')[1], file.type]);
    };
  };
  const game = await open(t, { markup: SMALL, before, full: true });
  await game.begin();
  await game.filmed();
  await game.runOutTheClock();
  await game.advance(1500);
  await game.click('Share: Card');
  await game.page.waitForFunction('shared.length', null, { polling: 50 });
  await game.click('Share: Clip');
  assert.match(`${await game.page.evaluate('shared')}`, /^png,image\/png,(mp4,video\/mp4|webm,video\/webm)$/);
  await game.page.evaluate('refuse = true');
  assert.equal((await downloaded(game, 'Share: Card')).name, 'monster-block-1.png');
  assert.deepEqual(
    await game.tracked('share'),
    ['card', 'clip'].map((kind) => ({ kind, method: 'native' })),
  );
});

async function expectFallbacks(game) {
  await game.click('Challenge a friend');
  const text = game.element.getByRole('textbox', { name: 'Copy this and send it' });
  await text.focus();
  const selected = await text.evaluate(({ value, selectionStart, selectionEnd }) =>
    value.slice(selectionStart, selectionEnd),
  );
  assert.match(selected, /^I scored[^]*\?block=1&beat=\d+&ghost=[\w-]+$/);
  assert.deepEqual(
    [await game.tracked('share'), /copied/.test(await game.text())],
    [[{ kind: 'link', method: 'text' }], false],
  );

  await game.click('Download: Card');
  await game.element.locator('.notice img').waitFor();
  assert.match(await game.text(), /No download\? Save this picture/);
  assert.equal((await game.events('og-export')).length, 1);
}

test('with no MediaRecorder, share or clipboard, the fallbacks appear', async (t) => {
  const before = () => {
    delete window.MediaRecorder;
    for (const name of ['share', 'canShare', 'clipboard']) delete Navigator.prototype[name];
  };
  const game = await open(t, { markup: SMALL, before, full: true });
  await game.quickRound();
  await game.advance(2000);
  assert.equal(await game.element.getByRole('button', { name: /Clip|Share/ }).count(), 0);
  await expectFallbacks(game);
});

test('in a sandboxed cross-origin iframe, the fallbacks appear and nothing claims success', async (t) => {
  const inner = publish(pageOf(SMALL)).replace('127.0.0.1', 'localhost');
  const markup = `<iframe sandbox="allow-scripts" src="${inner}" width="700" height="620"></iframe>`;
  // The browser itself reports each thing that the sandbox stops.
  const { page } = await open(t, {
    markup,
    full: true,
    wait: false,
    allow: /Download is disallowed|permissions policy/i,
  });
  const game = new Tester(page, page.frameLocator('iframe').locator('og-monster-block'));
  await game.started();
  await game.click('Play');
  await game.quickRound();
  await expectFallbacks(game);
});
