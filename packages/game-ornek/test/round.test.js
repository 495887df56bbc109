// What is this game's own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open } from '../../core/test/harness.js';

test('og-star comes with each star', async (t) => {
  const before = () => addEventListener('og-star', ({ detail }) => (window.stars ??= []).push(detail));
  const game = await open(t, { before });
  await game.begin();
  const { gathered } = await game.play(({ gathered }) => gathered > 1);
  const expected = Array.from({ length: gathered }, (_, at) => ({ gameId: 'game-ornek', gathered: at + 1 }));
  assert.deepEqual(await game.page.evaluate('stars'), expected);
});
