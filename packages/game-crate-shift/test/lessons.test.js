// The lessons and the marks, as a new player meets them. `rust/crate-shift/*/tests/lessons.rs` try every variant.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, PHONE } from '../../core/test/harness.js';

const gameId = 'game-crate-shift';
/** Someone who has played for longer than hints are given. */
const veteranAt = (currentLevel) => ({ version: 1, gameId, currentLevel, totalPlayMs: 3_600_000 });
const tag = (attributes) =>
  `<og-crate-shift seed="1" recording="off" ${attributes} style="height: 100vh"></og-crate-shift>`;
const lines = async (game) => (await game.element.locator('.notes .chip:visible').allTextContents()).join(' | ');
/** How far each tap misses, in turn. */
const MISSES = [
  [11, -9],
  [-10, 12],
  [4, 11],
  [-11, -11],
  [9, 5],
];

/** The middle of the arrow's disc. Marks are unlit, so only they have exactly the overalls' colour. */
async function findArrow(game) {
  const { data, width } = await game.picture();
  const isMark = (at) => data[at * 4] === 0x7b && data[at * 4 + 1] === 0x52 && data[at * 4 + 2] === 0xd1;
  const found = Array.from({ length: data.length / 4 }, (_, at) => at).filter(isMark);
  assert.ok(found.length > 40, 'there is no arrow');
  const mean = (of) => found.reduce((sum, at) => sum + of(at), 0) / found.length;
  return { x: mean((at) => at % width), y: mean((at) => Math.floor(at / width)) };
}

test('a hesitant thumb wins all six lessons by rough taps at what the screen shows', async (t) => {
  const viewport = { width: 320, height: 568 };
  const game = await open(t, {
    ...PHONE,
    viewport,
    markup: tag('mode="levels" quality="low"'),
    reducedMotion: 'reduce',
  });
  await game.set({ state: veteranAt(1) });
  const told = new Set();
  let taps = 0;
  await game.read((element) => element.play());
  for (let lesson = 1; lesson <= 6; lesson++) {
    await game.settle();
    for (let step = 0; (await game.phase()) !== 'result'; step++) {
      assert.ok(step < 7, `lesson ${lesson} goes on too long`);
      const [purpose, method] = (await lines(game)).split(' | ').slice(-2);
      const button = /^Tap “(.*)”$/.exec(method)?.[1];
      assert.ok(button ?? method === 'Tap the arrow', method);
      const { x, y } = button ? await game.centreOf(`.action:has-text("${button}")`) : await findArrow(game);
      const [right, down] = MISSES[taps++ % MISSES.length];
      await game.page.touchscreen.tap(x + right, y + down);
      await game.advance(500, { frameMs: 1000 / 60 });
      if (step === 0) await game.advance(46_000, { frameMs: 250 });
      await game.settle();
      told.add(purpose);
    }
    assert.equal((await game.details('og-level-complete')).length, lesson);
    await game.advance(1500);
    await game.read((element) => element.shadowRoot.querySelector('.primary').click());
  }
  for (const taught of [/^Push three/, /^Jump/, /^Fill a/, /tool to take/, /magnet/, /^Dynamite/, /feather/])
    assert.ok(
      [...told].some((line) => taught.test(line)),
      `${taught}`,
    );
});

test('the step is worded for the device in use, and a jump a cell short of the crate changes nothing', async (t) => {
  const before = () => (navigator.getGamepads = () => (window.pad ? [window.pad] : []));
  const game = await open(t, { markup: tag('mode="levels"'), before });
  await game.set({ state: veteranAt(2) });
  await game.click('Play');
  const after = async (action) => (await action, await game.advance(600, { frameMs: 20 }), lines(game));
  const [key, arrow] = (await game.round()).seed % 2 ? ['KeyA', '←'] : ['KeyD', '→'];
  assert.match(await after(), /Follow the arrow \| Click the arrow$/);
  assert.equal(await after(game.page.keyboard.press('Space')), `Follow the arrow | Press ${arrow}`);
  assert.equal(await after(game.page.keyboard.press(key)), 'Jump to climb the crate ahead | Press Space');
  await game.page.mouse.click(...Object.values(await game.centreOf('.action.use')));
  assert.equal(await after(), 'Walk into a tool to take it | Click “Jump”');
  await game.page.evaluate(() => {
    window.pad = { index: 0, mapping: 'standard', axes: [0.3, 0], buttons: [] };
    dispatchEvent(new Event('gamepadconnected'));
  });
  assert.equal(await after(game.advance(1000)), 'Jump to climb the crate ahead | Press the bottom button');
});

test('Use shows the tool in hand, and every level has a clock', async (t) => {
  const game = await open(t, { markup: tag('mode="levels"') });
  const pictures = new Set();
  const look = async () => pictures.add((await game.element.locator('.use svg').screenshot()).toString('base64'));
  for (const [level, steps] of [
    [4, -2],
    [5, 3],
    [6, 1],
    [7, 0],
  ]) {
    await game.read(
      (element, state) => void (element.home(), (element.state = state), element.play()),
      veteranAt(level),
    );
    await game.settle();
    const { seed, timeLeftMs } = await game.round();
    assert.match(await game.text(), new RegExp(`Time ?${timeLeftMs / 1000}`));
    for (let step = 0; step < Math.abs(steps); step++) {
      await game.page.keyboard.press(steps > 0 === !(seed % 2) ? 'KeyD' : 'KeyA');
      await game.advance(300);
    }
    // Whether it is ready is another matter.
    await game.read((element) => element.shadowRoot.querySelector('.use').setAttribute('aria-disabled', true));
    await look();
  }
  assert.equal(pictures.size, 4);
});

test('each mark is taught once, and the save remembers', async (t) => {
  const game = await open(t, { markup: tag('') });
  const told = async (state) => {
    await game.set({ state });
    await game.read(({ shadowRoot }) => {
      window.said = [];
      const note = () => window.said.push(/Drops land|white arrow|Your ring/.exec(shadowRoot.textContent)?.[0]);
      new MutationObserver(note).observe(shadowRoot, { subtree: true, childList: true });
    });
    await game.begin();
    await game.advance(14_000);
    await game.play(({ cleared }) => cleared > (state.extra ? 0 : 25));
    await game.read((element) => element.home());
    return (await game.page.evaluate('said')).filter((line, at, all) => line && line !== all[at - 1]);
  };
  assert.deepEqual((await told(veteranAt(1))).sort(), ['Drops land', 'Your ring', 'white arrow']);
  const { state } = (await game.details('og-state-change')).at(-1);
  await game.page.reload();
  await game.started();
  assert.deepEqual(await told(state), []);
});

test('one-thumb play smashes what would land on the worker', async (t) => {
  const game = await open(t, { markup: tag(''), full: true });
  await game.set({ state: { ...veteranAt(1), extra: { oneThumb: true } } });
  await game.begin();
  await game.advance(35_000, { frameMs: 40 });
  const { lives, moves } = await game.round();
  assert.ok(lives === 3 && moves > 2, `${lives} lives after ${moves} moves`);
});
