// For a game that has a place for a logo in its scenery.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { paintLogo } from '../../tooling/src/drive/logos.ts';
import { open } from './harness.js';
import { logoPixels, showsLogo } from './logos.js';

test('a logo shows in its own colour at home and as a round starts, and goes when it is removed', async (t) => {
  const game = await open(t, { full: true });
  await game.read(
    (element, src) => element.append(Object.assign(new Image(), { slot: 'logo', src })),
    await game.page.evaluate(paintLogo, 'tiny-square'),
  );
  await showsLogo(game);
  await game.click('Play');
  await game.advance(2000);
  assert.ok(logoPixels(await game.picture()) > 100);
  await game.read((element) => element.replaceChildren());
  await game.settle();
  assert.equal(logoPixels(await game.picture()), 0);
});
