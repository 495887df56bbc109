// The sponsor's five slots.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { countPixels, open, pageOf, Tester } from '../../packages/core/test/harness.js';
import { serve } from '../../packages/tooling/src/serve.ts';
import { followLink, publishSite, standInForSponsor } from './site.js';

const { url } = await publishSite();
const CAMPAIGN = 'https://www.tripo3d.ai/?utm_source=monster_block&utm_medium=referral&utm_campaign=monster_block_game';

test('in an iframe on another origin, each link opens a tab with its UTM values', async (t) => {
  const host = await serve((_, response) => {
    const markup = `<iframe src="${url}" width="700" height="600"></iframe>`;
    response.writeHead(200, { 'content-type': 'text/html' }).end(pageOf(markup, { script: '' }));
  });
  t.after(host.close);
  const { page } = await open(t, { url: host.origin, wait: false });
  const game = new Tester(page, page.frameLocator('iframe').locator('og-monster-block'));
  await game.started();
  await game.set({ recording: 'off' });
  await standInForSponsor(page);
  const follow = async (slot, content, phase) => {
    assert.deepEqual(await followLink(game, slot), { address: `${CAMPAIGN}&utm_content=${content}`, opener: null });
    assert.equal(await game.phase(), phase);
  };

  await follow('hero-create', 'hero_create', 'home');
  await game.click('Play');
  await game.begin();
  await game.click('Pause');
  await follow('header-logo', 'header_logo', 'paused');
  await follow('footer-logo', 'footer_logo', 'paused');
  await follow('pause-create', 'pause_create', 'paused');
  await game.click('Resume');
  await game.runOutTheClock();
  await follow('result-create', 'result_create', 'result');
  assert.equal(await game.element.locator('a[href*=tripo3d]').count(), 5);
});

test('the hero action weighs as much as Play, and the pause card shows the three monsters', async (t) => {
  const game = await open(t, { url });
  const weight = (role, name) =>
    game.page.getByRole(role, { name, exact: true }).evaluate((action) => {
      const { fontFamily, fontSize } = getComputedStyle(action);
      return [action.offsetWidth, action.offsetHeight, fontSize, fontFamily];
    });
  const play = await weight('button', 'Play');
  assert.deepEqual(await weight('link', 'Create with Tripo'), play);
  assert.match(play.at(-1), /^Anton/);
  assert.equal(await game.get('sponsor'), 'TRIPO');

  await game.click('Play');
  await game.read((element) => ((probe.drawing = true), element.pause()));
  await game.page.locator('.portraits img[src]').first().waitFor();
  assert.match(await game.page.locator('.card').innerText(), /Tripo makes 3D assets/);
  const [bongo, munch, bolt] = await game.page.locator('.portraits img').evaluateAll((images) =>
    Promise.all(
      images.map(async (image) => {
        await image.decode();
        const pen = new OffscreenCanvas(64, 64).getContext('2d');
        pen.drawImage(image, 0, 0, 64, 64);
        return { data: [...pen.getImageData(0, 0, 64, 64).data] };
      }),
    ),
  );
  assert.ok(countPixels(bongo, (r, g, b) => r > 1.5 * g && g > 1.5 * b) > 100, 'orange');
  assert.ok(countPixels(munch, (r, g, b) => g > 1.5 * r && g > 1.5 * b) > 100, 'green');
  assert.ok(countPixels(bolt, (r, g, b) => b > 2 * r && b > g) > 100, 'blue');
});
