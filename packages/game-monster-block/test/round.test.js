// Whole rounds on the built bundle, played with real keys.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { colourCount, countPixels, open } from '../../core/test/harness.js';
import { BUNDLE, GAME } from '../../tooling/src/paths.ts';
import { verify } from '../dist/verify.js';

const gameId = 'game-monster-block';
const DEMO = pathToFileURL(`${GAME}/demo/index.html`).href;

function watchStorage() {
  window.touched = [];
  const watch = (owner, name) => {
    const note = () => void window.touched.push(name);
    Object.defineProperty(owner, name, { get: note, set: note });
  };
  for (const name of ['localStorage', 'sessionStorage', 'indexedDB', 'caches', 'fetch', 'XMLHttpRequest'])
    watch(window, name);
  watch(document, 'cookie');
}

test('from file://, a bot plays a whole round, and a new mount shows its best score', async (t) => {
  const game = await open(t, { url: DEMO, before: watchStorage });
  const today = Number(new Date().toISOString().slice(0, 10).replaceAll('-', ''));
  assert.equal((await game.round()).block, today);
  assert.ok(colourCount(await game.picture()) > 1000, 'the city is drawn');

  await game.set({ seed: 7 });
  await game.click('Play');
  await game.advance(3000);
  assert.deepEqual([await game.phase(), (await game.round()).timeLeftMs], ['ready', 45_000]);
  const { score, destroyed, bestCombo, timeLeftMs } = await game.play();
  assert.deepEqual([await game.phase(), destroyed], ['result', 16]);

  const events = await game.events();
  const { startedAt } = events[1].detail;
  const { durationMs } = events[2].detail;
  const { replay } = events[3].detail;
  assert.equal((await verify(replay)).score, score);
  const { state } = events[4].detail;
  assert.deepEqual(events, [
    { type: 'og-ready', detail: { gameId } },
    { type: 'og-level-start', detail: { gameId, level: 1, startedAt } },
    { type: 'og-level-complete', detail: { gameId, level: 1, durationMs, score, isBest: true } },
    {
      type: 'og-round-end',
      detail: {
        gameId,
        mode: 'random',
        level: 1,
        block: 7,
        monster: 'munch',
        score,
        destroyed,
        bestCombo,
        durationMs,
        outcome: 'complete',
        edition: 'classic',
        medal: null,
        ranked: false,
        replay,
      },
    },
    { type: 'og-state-change', detail: { gameId, state } },
  ]);
  assert.equal(new Date(startedAt).toISOString(), startedAt);
  assert.ok(Math.abs(durationMs - (45_000 - timeLeftMs)) <= 100);
  assert.deepEqual(state, {
    version: 1,
    gameId,
    currentLevel: 1,
    completedLevels: [{ level: 0, durationMs, completedAt: state.completedLevels[0].completedAt, score }],
    bestTimes: { 0: durationMs },
    bestScores: { 0: score },
    totalPlayMs: durationMs,
    extra: { saveId: state.extra.saveId, revision: 1, levelReached: 1 },
  });
  const shown = score.toLocaleString('en');
  assert.match(await game.text(), new RegExp(`Skyline trimmer.*${shown}.*New best`));
  assert.deepEqual((await game.tracked('first_action')).map(({ action }) => action).sort(), [
    'claw',
    'grab',
    'move',
    'stomp',
    'throw',
  ]);

  await game.read(
    (old, state) => old.replaceWith(Object.assign(document.createElement('og-monster-block'), { state })),
    state,
  );
  await game.started();
  assert.match(await game.text(), new RegExp(`Best ${shown}`));
  assert.deepEqual(game.requests, [DEMO, pathToFileURL(BUNDLE).href]);
  assert.deepEqual(await game.page.evaluate('touched'), []);
});

test('the bundle is ASCII, and names no brand', () => {
  const bundle = readFileSync(BUNDLE);
  assert.ok(bundle.every((byte) => byte < 128));
  // The ES module has the same text, and doesn't pack it.
  assert.doesNotMatch(bundle + readFileSync(`${GAME}/dist/index.js`), /tripo|posthog/i);
});

test('round has its documented shape, and is a fresh copy', async (t) => {
  const game = await open(t);
  await game.read((element) => void (element.round.buildings[0].health = 99));
  const { buildings, cars, ...rest } = await game.round();
  assert.deepEqual(rest, {
    ...{
      block: 1,
      level: 1,
      edition: 'classic',
      medals: null,
      quota: 16,
      twists: [],
      timeLeftMs: 45_000,
      score: 0,
      destroyed: 0,
      combo: 0,
      bestCombo: 0,
    },
    ...{ multiplier: 1, stompReadyInMs: 0, monster: { id: 'munch', x: 0, z: 10.4, heading: 0, holding: false } },
  });
  // Block 1 is pinned in rust/monster-block/world/tests/pinned-cities.txt.
  assert.deepEqual(
    [buildings.length, buildings[0]],
    [16, { x: -15.6, z: -15.6, halfX: 2.4, halfZ: 2.5, height: 5.5, floors: 4, health: 5 }],
  );
  assert.deepEqual([cars.length, cars[12]], [13, { x: -1.2, z: 13.7, state: 'parked' }]);
});

test('time running out is complete if anything fell, with no best time, and failed if nothing did', async (t) => {
  const game = await open(t);
  await game.click('Play');
  await game.page.keyboard.press('KeyS');
  await game.runOutTheClock();
  assert.deepEqual(await game.types(), [
    'og-ready',
    'og-level-start',
    'og-level-fail',
    'og-round-end',
    'og-state-change',
  ]);
  assert.deepEqual(await game.details('og-level-fail'), [{ gameId, level: 1, reason: 'timeout' }]);
  assert.deepEqual((await game.get('state')).bestScores, {});

  for (const isBest of [true, false]) {
    // A save takes two like rounds that end in one real second for the same round.
    await game.page.waitForTimeout(1000);
    await game.click('Retry');
    await game.quickRound();
    assert.equal((await game.details('og-level-complete')).at(-1).isBest, isBest);
  }
  const { bestTimes, completedLevels, totalPlayMs } = await game.get('state');
  assert.deepEqual([bestTimes, completedLevels.length, (await game.round()).block], [{}, 2, 1]);
  assert.ok(Math.abs(totalPlayMs - 3 * 45_000) <= 600);
});

for (const [name, isItsColour] of [
  ['Munch', (r, g, b) => g > 1.7 * r && g > 2 * b && g > 140],
  ['Bongo', (r, g, b) => r > 1.6 * g && g > 2.4 * b && r > 190],
  ['Bolt', (r, g, b) => b > 2.4 * r && b > 170],
]) {
  test(`${name} can be picked and played, through a pause and a retry`, async (t) => {
    const id = name.toLowerCase();
    const game = await open(t, {
      markup: '<og-monster-block seed="3" quality="high" recording="off"></og-monster-block>',
    });
    await game.click(name);
    assert.deepEqual([await game.get('monster'), (await game.round()).monster.id], [id, id]);
    assert.deepEqual(await game.tracked('monster_select'), [{ monster: id }]);

    await game.click('Play');
    await game.advance(2000);
    assert.ok(countPixels(await game.picture(), isItsColour) > 1000);
    await game.play(({ destroyed }) => destroyed >= 2);
    await game.page.keyboard.press('Escape');
    const paused = await game.round();
    await game.advance(5000);
    assert.deepEqual([await game.phase(), await game.round()], ['paused', paused]);

    await game.click('Resume');
    await game.play(({ destroyed }) => destroyed >= 4);
    await game.click('Pause');
    const { timeLeftMs } = await game.round();
    await game.click('Retry');
    const [{ outcome, durationMs, monster }] = await game.details('og-round-end');
    assert.deepEqual([outcome, monster], ['abandoned', id]);
    assert.ok(Math.abs(durationMs - (45_000 - timeLeftMs)) <= 150, 'the pause is left out');
    assert.deepEqual([await game.phase(), (await game.round()).score, (await game.round()).block], ['ready', 0, 3]);

    const end = await game.play();
    assert.deepEqual([end.destroyed, end.monster.id], [16, id]);

    const portrait = await game.read(async (element, id) => {
      probe.drawing = true;
      const blob = await element.portrait(id);
      const pen = new OffscreenCanvas(512, 512).getContext('2d');
      const image = await createImageBitmap(blob);
      pen.drawImage(image, 0, 0, 128, 128);
      return { type: blob.type, width: image.width, data: [...pen.getImageData(0, 0, 128, 128).data] };
    }, id);
    assert.deepEqual([portrait.type, portrait.width, portrait.data[3]], ['image/png', 512, 0]);
    assert.ok(countPixels(portrait, isItsColour) > 500);
  });
}

test('play, pause and resume act only in the phases that have their buttons', async (t) => {
  const game = await open(t);
  const call = (method) =>
    game.read(async (element, method) => (element[method](), await element.updateComplete, element.phase), method);
  const focused = () => game.read((element) => element.shadowRoot.activeElement?.getAttribute('part'));
  assert.deepEqual([await call('pause'), await call('resume'), await focused()], ['home', 'home', undefined]);
  assert.deepEqual([await call('play'), await call('resume'), await focused()], ['ready', 'ready', 'frame']);
  assert.deepEqual(
    [await call('pause'), await call('play'), await focused()],
    ['paused', 'paused', 'button resume primary'],
  );
  assert.equal(await call('resume'), 'ready');
  await game.begin();
  assert.deepEqual([await call('play'), await call('pause'), await call('resume')], ['playing', 'paused', 'playing']);
  await game.runOutTheClock();
  assert.deepEqual(
    [await call('play'), await call('pause'), await call('resume'), await focused()],
    ['result', 'result', 'result', 'modal result'],
  );
  assert.match(
    await game.read((element) => element.portrait('gecko').catch(String)),
    /RangeError: id must be munch or bongo or bolt/,
  );
});

test('the same keys give the same round at 30, 60 and 144 frames a second', async (t) => {
  const rounds = [];
  for (const rate of [30, 60, 144]) {
    const game = await open(t);
    await game.click('Play');
    for (const keys of [
      ['KeyR'],
      ['KeyW', 'Space'],
      ['Space'],
      ['KeyE', 'KeyD'],
      ['KeyD', 'Space'],
      ['KeyE', 'KeyA', 'KeyW'],
      ['Space'],
    ]) {
      await game.hold(...keys);
      await game.advance(1000, { frameMs: 1000 / rate });
    }
    rounds.push(await game.round());
  }
  assert.ok(rounds[0].destroyed > 0);
  assert.deepEqual([rounds[0], rounds[2]], [rounds[1], rounds[1]]);
});

test('a long frame counts as 250 ms for play, and in full for the reported duration', async (t) => {
  const game = await open(t);
  await game.begin();
  const before = (await game.round()).timeLeftMs;
  await game.advance(4000, { frameMs: 4000 });
  assert.equal(before - (await game.round()).timeLeftMs, 250);
  await game.page.keyboard.press('Escape');
  await game.click('Home');
  assert.equal((await game.details('og-round-end'))[0].durationMs, 4000);
});

test('a duration is never less than its play, however the pauses fall between frames', async (t) => {
  const game = await open(t);
  await game.begin();
  await game.read(async (element) => {
    for (let frame = 0; frame < 100; frame++) {
      element.pause();
      const request = window.requestAnimationFrame;
      // Time passes in the pause, which ends just before the next frame.
      request(() => element.resume());
      await probe.advance(16, 16, false);
      await probe.advance(1, 1, false);
    }
    element.pause();
  });
  const { timeLeftMs } = await game.round();
  await game.click('Home');
  const [{ durationMs }] = await game.details('og-round-end');
  assert.ok(timeLeftMs < 44_500 && durationMs >= 45_000 - timeLeftMs, `${durationMs} ms for ${45_000 - timeLeftMs}`);
});

test('New block draws a random one, or with a seed the next of a fixed run', async (t) => {
  const nextBlock = async (markup) => {
    const game = await open(t, { markup });
    await game.quickRound();
    await game.click('New block');
    assert.equal(await game.phase(), 'ready');
    return (await game.round()).block;
  };
  assert.equal(await nextBlock('<og-monster-block seed="1"></og-monster-block>'), 3197155277);
  assert.notEqual(
    await nextBlock('<og-monster-block></og-monster-block>'),
    await nextBlock('<og-monster-block></og-monster-block>'),
  );
});
