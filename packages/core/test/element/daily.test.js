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
    await game.set({ state: { version: 1, gameId: 'game-monster-block', totalPlayMs: 1 } });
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
  assert.match(await game.text(), /Day 93/);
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

const DAILY = '<og-monster-block daily recording="off"></og-monster-block>';
const daysKept = async (game) =>
  Object.keys((await game.get('state')).extra.dailyBests).filter((key) => /\d/.test(key));

for (const query of ['', '?block=20270303&beat=5&edition=grand'])
  test(`a ${query ? 'challenge’s ' : ''}result that is left open past midnight leads to the new day`, async (t) => {
    const game = await open(t, { markup: DAILY, before: beforeMidnight, query });
    await game.quickRound();
    await game.page.evaluate('passMidnight()');
    await game.finishAnimations();
    await game.element.locator('[part~=primary]').click();
    assert.equal((await game.round()).block, 20270304);
    await game.quickRound();
    assert.deepEqual(await daysKept(game), ['20270303-grand', '20270304-grand']);
    assert.match(await game.text(), /2-day streak/);
  });

test('a round that hasn’t begun turns to the new day, ready or paused, awake or asleep', async (t) => {
  for (const [phase, asleep] of [
    ['ready', false],
    ['ready', true],
    ['paused', false],
  ]) {
    const game = await open(t, { markup: DAILY, before: beforeMidnight });
    await game.click('Play');
    if (phase === 'paused') await game.click('Pause');
    await game.page.evaluate(`passMidnight(${asleep})`);
    // On waking, the first frame may already have a move in it.
    if (asleep) await game.page.keyboard.press('KeyW');
    await game.settle();
    assert.deepEqual([await game.phase(), (await game.round()).block], [phase, 20270304]);
  }
});

test('tomorrow’s link becomes the day’s round at midnight', async (t) => {
  const game = await open(t, { markup: DAILY, before: beforeMidnight, query: '?block=20270304&edition=grand' });
  await game.click('Play');
  await game.page.evaluate('passMidnight()');
  await game.quickRound();
  assert.deepEqual(await daysKept(game), ['20270304-grand']);
});

test('a result shows no streak for a round that failed, and no best that a later save has beaten', async (t) => {
  const game = await open(t, { markup: DAILY, before: beforeMidnight });
  const saveOf = (day) => ({
    version: 1,
    gameId: 'game-monster-block',
    extra: { dailyBests: { [`${day}-grand`]: [30_000, 2, 3] } },
  });
  await game.set({ state: saveOf(20270302) });
  await game.begin();
  await game.runOutTheClock();
  assert.deepEqual([await daysKept(game), /streak|New day in/.test(await game.text())], [['20270302-grand'], false]);
  await game.click('Retry');
  await game.quickRound();
  assert.match(await game.text(), /New best.*4-day streak/);
  await game.set({ state: saveOf(20270303) });
  assert.doesNotMatch(await game.text(), /New best/);
});

test('a round that the host approved yesterday isn’t swapped for one that it hasn’t', async (t) => {
  const game = await open(t, { markup: DAILY, before: beforeMidnight });
  await game.read((element) => void (element.approve = () => true));
  await game.click('Play');
  await game.page.evaluate('passMidnight()');
  assert.deepEqual([await game.phase(), (await game.round()).block], ['home', 20270304]);
});

for (const [query, wayBack] of [
  ['?block=20270301&beat=5&edition=grand', 'Leave challenge'],
  ['?block=20270301&edition=grand', 'Today’s block'],
])
  test(`an old link’s round says that it won’t count, shows no medal, and leads back by “${wayBack}”`, async (t) => {
    const game = await open(t, { markup: DAILY, before: beforeMidnight, query });
    assert.match(await game.text(), /not today’s round/);
    await game.click('Play');
    assert.match(await game.text(), /not today’s round/);
    await game.play();
    assert.ok((await game.details('og-round-end'))[0].medal);
    assert.doesNotMatch(await game.text(), /🥉|🥈|🥇|streak/);
    await game.click(wayBack);
    assert.deepEqual([(await game.round()).block, await daysKept(game)], [20270303, []]);
  });

test('with daily="local", Monday noon, Tuesday evening and Wednesday noon in Los Angeles are a streak of three', async (t) => {
  const game = await open(t, {
    markup: DAILY.replace('daily', 'daily="local"'),
    timezoneId: 'America/Los_Angeles',
    before: `(${beforeMidnight})(${Date.parse('2027-03-01T12:00-08:00')})`,
  });
  for (const hours of [0, 30, 18]) {
    await game.page.evaluate(`passTime(${hours} * 3600000)`);
    await game.quickRound();
    await game.click('Home');
  }
  assert.deepEqual(await daysKept(game), ['20270301-grand', '20270302-grand', '20270303-grand']);
  assert.deepEqual([await game.get('daily'), await game.details('og-error')], ['local', []]);
  assert.match(await game.text(), /3-day streak/);
  assert.doesNotMatch(await game.text(), /New day in/);
  await game.set({ daily: true });
  assert.match(await game.text(), /New day in 4 h 0 min/);
});

test('after slow frames, the result and the shared text give one time', async (t) => {
  const before = `(${beforeMidnight})(); navigator.share = async ({ text }) => void (window.shared = text)`;
  const game = await open(t, { markup: DAILY, before });
  await game.begin();
  await game.advance(3000, { frameMs: 1000 });
  await game.play();
  await game.click('Challenge a friend');
  assert.equal(
    /([\d.]+) s · Time bonus/.exec(await game.text())[1],
    /in ([\d.]+) s/.exec(await game.page.evaluate('shared'))[1],
  );
});
