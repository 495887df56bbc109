// On a page that fixes no block, the home screen has today's, and says only what is true of it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open } from '../harness.js';
import { dailySeed } from '../../../game-monster-block/dist/index.js';
import { beforeMidnight } from '../dates.js';

const TAG = '<og-monster-block recording="off"></og-monster-block>';

test('Home after New block is today’s block', async (t) => {
  const game = await open(t, { markup: TAG });
  await game.quickRound();
  await game.click('New block');
  await game.click('Pause');
  await game.click('Home');
  assert.equal((await game.round()).block, dailySeed());
});

for (const asleep of [false, true]) {
  test(`a home screen at rest turns over at midnight, ${asleep ? 'or on waking after it' : 'by itself'}`, async (t) => {
    const game = await open(t, { markup: TAG, before: beforeMidnight });
    await game.advance(11_000);
    await game.page.evaluate(`passMidnight(${asleep})`);
    if (asleep) await game.page.mouse.move(500, 300).then(() => game.settle());
    assert.deepEqual([(await game.round()).block, /Today’s block/.test(await game.text())], [20270304, true]);
  });
}

test('a round, and its Retry, keep their block past midnight', async (t) => {
  const game = await open(t, { markup: TAG, before: beforeMidnight });
  await game.begin();
  await game.page.evaluate('passMidnight()');
  await game.runOutTheClock();
  assert.match(await game.text(), /Block 20270303/);
  await game.click('Retry');
  assert.equal((await game.round()).block, 20270303);
  await game.click('Pause');
  await game.click('Home');
  assert.equal((await game.round()).block, 20270304);
});

test('a best from any block is called all-time, and a level’s is not', async (t) => {
  const game = await open(t, { markup: TAG });
  await game.set({ state: { version: 1, gameId: 'game-monster-block', bestScores: { 0: 26_418, 1: 7000 } } });
  assert.match(await game.text(), /Best 26,418 \(all-time\)/);
  await game.set({ mode: 'levels' });
  assert.match(await game.text(), /Best 7,000(?! \()/);
});

test('the help names every move, the combo, Esc and the arrows', async (t) => {
  const help = await (await open(t)).element.locator('[part=help]').innerText();
  for (const word of ['Claw', 'Grab', 'Throw', 'Stomp', 'combo', 'Esc', '↑']) assert.ok(help.includes(word), word);
});
