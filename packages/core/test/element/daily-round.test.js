// A host names the day's round, and the game treats it as that in every way.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { beforeMidnight } from '../dates.js';
import { flaws } from '../flaws.js';
import { open, PHONE } from '../harness.js';

/** The page's clock says 2027-03-03, which is day 93. */
const DAY = { date: 20270303, block: 4_000_000_001 };
const NEXT_DAY = { date: '2027-03-04', block: 52 };

/** Gives the page `shared`, and `painted`, which is all that has been written on a canvas. */
function spy() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.painted = [];
  CanvasRenderingContext2D.prototype.fillText = function (...args) {
    window.painted.push(args[0]);
    fillText.apply(this, args);
  };
  navigator.share = async ({ text }) => void (window.shared = text);
}

/** With `early`, those properties are set before the game has started. */
function openDaily(t, early = {}, options = {}) {
  const markup = `<og-monster-block id="game" daily recording="off"></og-monster-block>
    <script>Object.assign(game, ${JSON.stringify(early)})</script>`;
  return open(t, { markup, before: `(${beforeMidnight})(); (${spy})()`, ...options });
}

const call = (game, method) => game.read((element, method) => element[method](), method).then(() => game.settle());
const daysKept = async (game) =>
  Object.keys((await game.get('state')).extra.dailyBests ?? {}).filter((key) => /\d/.test(key));
const shown = async (game) => [
  await game.phase(),
  (await game.round()).block,
  /Ranked|Practice(: not today’s round)?/.exec(await game.text())?.[0],
];

test('it has the day’s name, medal, streak and best, and its link opens it for a friend, early or late', async (t) => {
  const game = await openDaily(t, { dailyRound: DAY });
  await game.begin();
  await game.play();
  const [{ block, score, medal }] = await game.details('og-round-end');
  assert.deepEqual([block, !!medal, await daysKept(game)], [DAY.block, true, ['20270303-grand']]);
  assert.match(await game.text(), /1-day streak.*Day 93/);
  await game.click('Challenge a friend');
  await game.click('Download: Card');
  const shared = await game.page.evaluate('shared');
  assert.match(shared, /^Monster Block · Day 93 (🥉|🥈|🥇)\n.*👊/u);
  assert.ok((await game.page.evaluate('painted')).includes('Day 93'));
  await game.click('Home');
  assert.match(await game.text(), RegExp(`Day 93 ?Best ${score.toLocaleString('en')}(?! \\()`));

  const query = new URL(shared.split('\n').at(-1)).search;
  const hosted = { dailyRound: DAY, attempts: 1 };
  for (const [early, links] of [
    [hosted, 'follow'],
    [{}, 'offer'],
  ]) {
    const friend = await openDaily(t, { links, ...early }, { query });
    await call(friend, 'play');
    await friend.set(hosted);
    assert.deepEqual(await shown(friend), ['ready', DAY.block, 'Ranked']);
    await friend.begin();
    assert.match(await friend.text(), RegExp(`the ghost.*Beat ${score.toLocaleString('en')}`));
    await friend.page.close();
  }
});

test('the day turns when the host says, and not with the clock', async (t) => {
  const game = await openDaily(t, { dailyRound: DAY });
  await game.quickRound();
  assert.match(await game.text(), /New day in 0 h 1 min/);
  await game.page.evaluate('passMidnight()');
  await game.settle();
  assert.doesNotMatch(await game.text(), /New day in|A new day/);
  await game.set({ ghost: (await game.details('og-round-end'))[0].replay });
  await game.click('Retry');
  await game.begin();
  assert.match(await game.text(), /the ghost/);
  await game.set({ dailyRound: NEXT_DAY });
  assert.deepEqual(await shown(game), ['playing', DAY.block, undefined]);
  await game.quickRound();
  assert.deepEqual(await daysKept(game), ['20270303-grand']);
  assert.match(await game.text(), /Day 93.*A new day is here/);
  await game.click('Today’s block');
  await game.quickRound();
  assert.deepEqual([(await game.round()).block, await daysKept(game)], [52, ['20270303-grand', '20270304-grand']]);
  assert.match(await game.text(), /2-day streak.*Day 94/);
});

test('a round with no input is dealt again in place, and is left with no question', async (t) => {
  const game = await openDaily(t);
  for (const [method, phase] of [
    ['play', 'ready'],
    ['pause', 'paused'],
  ]) {
    await call(game, method);
    await game.forgetEvents();
    for (const [properties, block, mark] of [
      [{ dailyRound: DAY }, DAY.block, undefined],
      [{ attempts: 2 }, DAY.block, 'Ranked'],
      [{ dailyRound: NEXT_DAY }, 52, 'Ranked'],
      [{ attempts: 0 }, 52, 'Practice'],
      [{ attempts: undefined, dailyRound: undefined }, 20270303, undefined],
    ]) {
      await game.set(properties);
      assert.deepEqual(await shown(game), [phase, block, mark]);
    }
    assert.deepEqual([await game.types(), await game.details('og-phase')], [[], []]);
  }
  await game.set({ dailyRound: DAY, attempts: 1 });
  await game.click('Home');
  assert.equal(await game.phase(), 'home');

  await game.read((element) =>
    element.addEventListener('og-level-start', ({ detail }) => (element.attempts -= detail.ranked)),
  );
  await game.begin();
  await call(game, 'home');
  assert.deepEqual([await game.get('attempts'), /lose this attempt/.test(await game.text())], [0, true]);
  await call(game, 'resume');
  await game.runOutTheClock();
  await game.set({ attempts: 3 });
  assert.deepEqual(await shown(game), ['result', DAY.block, 'Ranked']);
  await game.click('New block');
  const { block } = await game.round();
  await game.set({ attempts: 2 });
  assert.deepEqual(await shown(game), ['ready', block, 'Practice: not today’s round']);
});

test('a round that was approved is kept, and asks before it is left, until its day goes', async (t) => {
  const game = await openDaily(t, { dailyRound: DAY, attempts: 1 });
  await game.read((element) => void (element.approve = () => true));
  await game.click('Play');
  await game.set({ attempts: 0 });
  assert.deepEqual(await shown(game), ['ready', DAY.block, 'Ranked']);
  await call(game, 'home');
  assert.match(await game.text(), /lose this attempt/);
  await game.set({ dailyRound: NEXT_DAY });
  assert.deepEqual((await shown(game)).slice(0, 2), ['home', 52]);
});

test('a result of the date’s own block leads to the host’s, and a replay plays on', async (t) => {
  const game = await openDaily(t);
  await game.quickRound();
  await game.set({ dailyRound: DAY });
  assert.doesNotMatch(await game.text(), /A new day/);
  await game.click('Today’s block');
  assert.equal((await game.round()).block, DAY.block);
  const [{ replay }] = await game.details('og-round-end');
  await game.read((element, replay) => element.watch(replay), replay);
  await game.set({ dailyRound: NEXT_DAY, attempts: 1 });
  assert.deepEqual(await shown(game), ['watching', 20270303, undefined]);
  assert.doesNotMatch(await game.text(), /Day \d/);
});

test('an earlier day’s seed has its label, and counts for nothing', async (t) => {
  const game = await openDaily(t, { dailyRound: DAY, attempts: 2, seed: 9, label: 'Monday’s' });
  await game.quickRound();
  assert.deepEqual(await shown(game), ['result', 9, 'Practice: not today’s round']);
  assert.deepEqual([await daysKept(game), (await game.details('og-level-start'))[0].ranked], [[], false]);
  assert.match(await game.text(), /Monday’s/);
  await game.set({ seed: undefined, label: undefined });
  await game.click('Retry');
  assert.deepEqual(await shown(game), ['ready', DAY.block, 'Ranked']);
});

test('a first visit’s home says nothing of attempts, unless Play may cost one or there are none', async (t) => {
  const game = await openDaily(t, { dailyRound: DAY, attempts: 3 });
  const marks = async () => (await game.text()).match(/Ranked|Practice|Attempts left/g);
  assert.equal(await marks(), null);
  await game.set({ attempts: 0 });
  assert.deepEqual(await marks(), ['Practice']);
  await game.read((element) => void Object.assign(element, { approve: () => true, attempts: 3 }));
  assert.deepEqual(await marks(), ['Ranked', 'Attempts left']);
  await game.set({ approve: undefined });
  await game.click('Play');
  assert.deepEqual(await marks(), ['Ranked']);
  await game.quickRound();
  await game.click('Home');
  assert.deepEqual(await marks(), ['Ranked', 'Attempts left']);
});

test('on a small phone, a standing fits with the main button, and the result’s mark is by its score', async (t) => {
  const game = await openDaily(
    t,
    { dailyRound: DAY, attempts: 3 },
    {
      ...PHONE,
      viewport: { width: 320, height: 568 },
      timezoneId: 'Asia/Tokyo',
      reducedMotion: 'reduce',
      query: `?block=${DAY.block}&beat=123456&edition=grand`,
    },
  );
  /** Two lines of text, and one of buttons. */
  const standing = '<div slot="standing" style="flex: none; height: 84px">Board</div>';
  await game.read((element, standing) => void (element.innerHTML = standing), standing);
  const boxOf = (selector) => game.element.locator(selector).boundingBox();
  async function inspect(mark) {
    for (const locale of ['tr', 'en']) {
      await game.set({ locale });
      assert.deepEqual(await game.read(flaws), [], `${await game.phase()}, ${mark}, ${locale}`);
      const [board, main] = [await boxOf('[slot=standing]'), await boxOf('.primary')];
      assert.ok(board.y + board.height <= main.y && main.y + main.height <= 568);
    }
    if (mark) assert.equal(await game.element.locator('.total ~ :is(.strong, .outlined)').innerText(), mark);
  }
  for (const [properties, mark] of [
    [{}, 'Ranked'],
    [{ attempts: 0 }, 'Practice'],
    [{ dailyRound: NEXT_DAY, attempts: 3 }, 'Practice: not today’s round'],
  ]) {
    await game.set(properties);
    await inspect();
    await game.quickRound();
    await inspect(mark);
    await call(game, 'home');
  }
});

test('a bad value is refused, an equal one does nothing, and none has effect without daily', async (t) => {
  const game = await openDaily(t, { dailyRound: DAY });
  await call(game, 'play');
  // A deal lets go of every key, so this one would start nothing.
  await game.page.keyboard.down('KeyW');
  await game.read((element, { block }) => void (element.dailyRound = { date: '2027-03-03', block }), DAY);
  await game.advance(100);
  assert.deepEqual([await game.phase(), await game.get('dailyRound')], ['playing', DAY]);
  await game.page.keyboard.up('KeyW');
  await call(game, 'home');

  const dates = [20270230, '2027-3-3', '2027-03-03T00:00Z', 20270303.5, 1e15, -20270303, null, {}];
  const blocks = [-1, 2 ** 32, 0.5, 'city', undefined];
  const bad = [
    5,
    'today',
    [],
    ...dates.map((date) => ({ ...DAY, date })),
    ...blocks.map((block) => ({ ...DAY, block })),
  ];
  for (const dailyRound of bad) await game.set({ dailyRound });
  assert.deepEqual(
    (await game.details('og-error')).map(({ code, message }) => `${code}: ${message}`),
    bad.map(() => 'bad-input: dailyRound must be an object with a date and a block'),
  );
  assert.equal((await game.round()).block, 20270303);
  await game.set({ dailyRound: { ...NEXT_DAY, block: 0 } });
  assert.equal((await game.round()).block, 0);
  await game.set({ daily: false });
  assert.equal((await game.round()).block, 20270303);
});
