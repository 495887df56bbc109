import assert from 'node:assert/strict';
import { test } from 'node:test';
import { beforeMidnight } from '../../core/test/dates.js';
import { testDays } from '../../core/test/days-suite.js';
import { open } from '../../core/test/harness.js';

testDays({ editions: ['floor', 'lane'], chooser: 'layout', seed: 1, days: 6 });

test('a link to today’s lane is kept and shared as the lane’s, and the player can go back to the floor', async (t) => {
  const game = await open(t, {
    markup: '<og-crate-shift daily recording="off"></og-crate-shift>',
    query: '?block=20270303&edition=lane',
    before: `(${beforeMidnight})(); navigator.share = async ({ text }) => void (window.shared = text)`,
  });
  await game.quickRound();
  await game.click('Challenge a friend');
  assert.ok((await game.get('state')).extra.dailyBests['20270303-lane']);
  assert.match(await game.page.evaluate('shared'), /^Crate Shift · Day 93 · Lane/);
  await game.click('Home');
  await game.click('Layout');
  assert.deepEqual([(await game.round()).layout, /1-day streak/.test(await game.text())], ['floor', true]);
});
