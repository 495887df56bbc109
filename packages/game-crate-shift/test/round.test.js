// Rounds as a host sees them: `round`, events, saves, layouts, days, links and the clip.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { flaws } from '../../core/test/flaws.js';
import { open, PHONE } from '../../core/test/harness.js';
import { verify } from '../dist/verify.js';

const gameId = 'game-crate-shift';
const tag = (attributes = '') => `<og-crate-shift recording="off" ${attributes}></og-crate-shift>`;
const atLevel = (currentLevel) => ({ version: 1, gameId, currentLevel });
const layoutOf = async (game) => (await game.round()).layout;
const layoutButtons = (game) => game.element.locator('[part~=layout]').count();

test('`round` gives the depot in whole cells, as it is drawn in the first lesson', async (t) => {
  const game = await open(t, { markup: tag('mode="levels" seed="3"') });
  const { objects, worker, goal, seed, next: carried, ...rest } = await game.round();
  assert.deepEqual(rest, {
    ...{ level: 1, layout: 'floor', width: 6, depth: 6, height: 5, lives: 3, score: 0, cleared: 0, rows: 0, moves: 0 },
    ...{ bestCombo: 0, timeLeftMs: 600_000, load: 0.1, medals: null },
  });
  assert.equal(carried.falling, false);
  assert.deepEqual(goal, { kind: 'crates', colour: null, count: 6, done: 0, lesson: 'push' });
  const [x, way] = seed % 2 ? [5, -1] : [0, 1];
  assert.deepEqual(worker, { x, y: 0, z: 3, facing: { x: way, z: 0 }, tool: null, toolColour: null });
  const { colour, ...ahead } = objects.find((object) => object.x === x + way);
  assert.deepEqual([objects.length, ahead], [6, { x: x + way, y: 0, z: 3, kind: 'crate', falling: false }]);
  assert.equal(objects.filter((object) => object.colour === colour).length, 3);

  await game.set({ mode: 'random' });
  const { next } = await game.round();
  await game.begin();
  await game.advance(1900);
  const falling = (await game.round()).objects.filter((object) => object.falling);
  assert.deepEqual(falling, [{ ...next, y: 4, falling: true }]);
});

test('a level reports its score, time and moves, and verifies to them', async (t) => {
  const game = await open(t, { markup: tag('mode="levels" seed="3"') });
  await game.set({ state: atLevel(2) });
  assert.match(await game.text(), /Clear 3 crates: [●■◆✚] \w+/);
  await game.click('Play');
  const { score, moves } = await game.play();
  const [{ durationMs, ...complete }] = await game.details('og-level-complete');
  assert.deepEqual(complete, { gameId, level: 2, score, moves, isBest: true });
  const [{ replay, ...end }] = await game.details('og-round-end');
  const common = { gameId, mode: 'levels', level: 2, block: (await game.round()).seed, score, moves, layout: 'lane' };
  const summary = { ...common, cleared: 3, rows: 0, bestCombo: 1, outcome: 'complete' };
  assert.deepEqual(end, { ...summary, medal: null, durationMs, ranked: false });
  const { fingerprint, playMs, ...verified } = await verify(replay);
  assert.deepEqual(verified, { ...summary, ok: true, edition: 'lane' });
  assert.ok(moves >= 5 && playMs <= durationMs && fingerprint);
  const { completedLevels, currentLevel } = await game.get('state');
  assert.deepEqual([completedLevels[0].moves, currentLevel], [moves, 3]);
});

test('standing still fails by its lives; a round that cleared anything is complete, and says what ended it', async (t) => {
  const game = await open(t);
  // Some seeds' drops match by luck.
  for (let seed = 1; !(await game.details('og-level-fail')).length; seed++) {
    await game.read((element, seed) => void (element.home(), (element.seed = seed)), seed);
    await game.begin();
    await game.runOutTheClock();
    assert.equal(
      (await game.details('og-round-end')).at(-1).outcome,
      (await game.round()).cleared ? 'complete' : 'failed',
    );
  }
  assert.deepEqual(await game.details('og-level-fail'), [{ gameId, level: 1, reason: 'lives' }]);
  assert.match(await game.text(), /Flattened/);
  await game.click('Retry');
  await game.quickRound();
  assert.equal((await game.details('og-round-end')).at(-1).outcome, 'complete');
  assert.match(await game.text(), /Trainee.*Crates \d.*Flattened/);
});

test('the player’s layout is saved, has its own best, and gives way to the host’s', async (t) => {
  const game = await open(t);
  await game.set({ state: null });
  await game.click('Lane');
  assert.deepEqual([await game.get('layout'), await game.tracked('layout_select')], ['lane', [{ layout: 'lane' }]]);
  await game.quickRound();
  const [{ score, depth }, state] = [await game.round(), await game.get('state')];
  assert.deepEqual([depth, state.bestScores, state.extra.dailyBests.lane[0]], [1, {}, score]);

  const later = await open(t);
  await later.set({ state });
  assert.deepEqual([await layoutOf(later), /Best/.test(await later.text())], ['lane', true]);
  await later.set({ layout: 'floor' });
  assert.deepEqual([await layoutOf(later), /Best/.test(await later.text())], ['floor', false]);
  await later.set({ layout: 'tower' });
  assert.equal((await later.details('og-error'))[0].message, 'layout must be floor or lane');
});

test('a layout that is set in a round waits for the next, and none is offered where it isn’t the player’s choice', async (t) => {
  const game = await open(t);
  await game.begin();
  await game.set({ layout: 'lane' });
  assert.equal(await layoutOf(game), 'floor');
  await game.read((element) => element.home());
  await game.settle();
  assert.deepEqual([await layoutOf(game), await layoutButtons(game)], ['lane', 2]);
  await game.set({ attempts: 2 });
  assert.equal(await layoutButtons(game), 0);
  await game.set({ attempts: undefined, mode: 'levels' });
  assert.deepEqual([await layoutOf(game), await layoutButtons(game)], ['floor', 0]);
});

test('with attempts, the host’s layout is the day’s, whatever the player chose or a link names', async (t) => {
  const markup = tag('daily layout="lane"');
  const hosted = { dailyRound: { date: 20270303, block: 77 }, attempts: 2 };
  const game = await open(t, { markup });
  await game.element.locator('.layout[aria-pressed=false]').click();
  await game.read((element) => element.play());
  await game.set(hosted);
  assert.deepEqual([await layoutOf(game), /Ranked/.test(await game.text())], ['lane', true]);
  await game.set({ attempts: undefined });
  assert.equal(await layoutOf(game), 'floor');

  const linked = await open(t, { markup, query: '?block=77' });
  await linked.set(hosted);
  assert.deepEqual([await layoutOf(linked), /Practice: not today’s round/.test(await linked.text())], ['floor', true]);
  await linked.element.locator('.menu .quiet').click();
  await linked.read((element) => element.play());
  assert.deepEqual([await layoutOf(linked), /Ranked/.test(await linked.text())], ['lane', true]);

  // A saved choice doesn't stand in for a layout that the host leaves unset, and is kept for later.
  await linked.set({ layout: undefined, state: { version: 1, gameId, extra: { layout: 'lane' } } });
  assert.equal(await layoutOf(linked), 'floor');
  await linked.set({ attempts: undefined });
  assert.equal(await layoutOf(linked), 'lane');
});

test('a daily round’s link opens its layout and its ghost for a friend, whatever theirs is', async (t) => {
  const before = () => (navigator.share = async ({ text }) => void (window.shared = text));
  const game = await open(t, { markup: tag('daily layout="lane"'), before });
  await game.quickRound();
  const [{ seed, score, medals }, [{ replay }]] = [await game.round(), await game.details('og-round-end')];
  assert.equal((await game.get('state')).extra.dailyBests[`${seed}-lane`][0], score);
  await game.click('Challenge a friend');
  const [heading, story, figures, link] = (await game.page.evaluate('shared')).split('\n');
  assert.match(heading, /^Crate Shift · Day \d+/);
  assert.match(story, /^[📦🧹🧨💗💔]*💔$/u);
  assert.ok(figures.startsWith(`${score.toLocaleString('en')} in `) && medals.bronze < medals.silver);
  assert.equal(new URL(link).search, `?block=${seed}&beat=${score}&edition=lane&ghost=${replay}`);

  const friend = await open(t, { markup: tag('layout="floor"'), query: new URL(link).search });
  assert.deepEqual(
    [(await friend.round()).seed, await layoutOf(friend), await layoutButtons(friend)],
    [seed, 'lane', 0],
  );
  await friend.begin();
  assert.match(await friend.text(), /the ghost/);
});

test('a ten-minute round plays back whole, and can be raced', async (t) => {
  const fixtures = new URL('../../../rust/crate-shift/verify/tests/fixtures.json', import.meta.url);
  const { replay, result } = JSON.parse(readFileSync(fixtures, 'utf8'))['ten minutes on the floor'];
  const game = await open(t);
  await game.read((element, replay) => element.watch(replay), replay);
  await game.settle();
  await game.advance(600_500, { frameMs: 250 });
  assert.deepEqual(
    [await game.phase(), (await game.round()).score, result.playMs],
    ['watching', result.score, 600_000],
  );
  await game.advance(4000);
  await game.set({ ghost: replay });
  await game.begin();
  await game.advance(9000);
  assert.match(await game.text(), /behind the ghost/);
});

test('a long round is filmed in reels, and its clip is the one in which the most was scored', async (t) => {
  // Each reel's file is its number, so that the test can tell which was kept.
  const before = () => {
    let reels = 0;
    window.MediaRecorder = class extends EventTarget {
      static isTypeSupported = (type) => type === 'video/webm';
      start() {
        Object.assign(this, { state: 'recording', reel: ++reels });
      }
      pause() {}
      resume() {}
      stop() {
        this.state = 'inactive';
        setTimeout(() => this.ondataavailable({ data: new Blob([`reel ${this.reel}`]) }));
      }
    };
    addEventListener('og-export', ({ detail }) => (window.clip = detail.blob.text()));
  };
  const game = await open(t, {
    markup: '<og-crate-shift seed="1" quality="low"></og-crate-shift>',
    before,
    full: true,
  });
  await game.begin();
  await game.play(({ score }) => score > 500);
  // Jumping keeps the worker alive until the depot is full.
  const scores = await game.read(async (element) => {
    const scores = [0];
    while (element.phase === 'playing') {
      for (const type of ['keydown', 'keyup'])
        element.shadowRoot.querySelector('.frame').dispatchEvent(new KeyboardEvent(type, { code: 'Space' }));
      await probe.advance(250, 250, false);
      scores[Math.ceil((600_000 - element.round.timeLeftMs) / 45_000)] = element.round.score;
    }
    await probe.advance(2000, 250, false);
    return scores;
  });
  const gains = scores.slice(1).map((score, at) => score - scores[at]);
  await game.click('Download: Clip');
  assert.equal(await game.page.evaluate('clip'), `reel ${gains.indexOf(Math.max(...gains)) + 1}`);
  assert.notEqual(gains.indexOf(Math.max(...gains)), gains.length - 1, 'the last reel is not the best');
});

test('each screen of both modes fits a 320 px phone in the built-in languages', async (t) => {
  const viewport = { width: 320, height: 568 };
  const game = await open(t, {
    ...PHONE,
    viewport,
    markup: tag('daily style="height: 100vh"'),
    reducedMotion: 'reduce',
  });
  const found = [];
  const inspect = async () => {
    for (const locale of ['zh', 'tr', 'en']) {
      await game.set({ locale });
      for (const flaw of await game.read(flaws)) found.push(`${await game.phase()}, ${locale}: ${flaw}`);
    }
  };
  for (const inputs of [{}, { mode: 'levels', state: atLevel(10) }]) {
    await game.set(inputs);
    await inspect();
    await game.begin();
    await game.play(({ score }) => score > 1000);
    await inspect();
    await game.runOutTheClock();
    await inspect();
    await game.click('Home');
  }
  assert.deepEqual(found, []);
});
