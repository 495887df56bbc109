import assert from 'node:assert/strict';
import { test } from 'node:test';
import { colourCount, open } from '../../core/test/harness.js';

const levels = (attributes = '') => `<og-monster-block mode="levels" recording="off" ${attributes}></og-monster-block>`;
const atLevel = (currentLevel) => ({ version: 1, gameId: 'game-monster-block', currentLevel });

test('a level is complete the moment its quota is down, and failed at zero though buildings fell', async (t) => {
  const game = await open(t, { markup: levels() });
  assert.match(await game.text(), /Level 1 of 10.*Flatten 4 buildings/);
  await game.quickRound();
  assert.deepEqual([(await game.round()).destroyed, (await game.types())[2]], [1, 'og-level-fail']);
  assert.doesNotMatch(await game.text(), /Next level|Challenge|New block/);

  await game.click('Retry');
  const { block, destroyed, timeLeftMs } = await game.play();
  assert.deepEqual([block, destroyed, timeLeftMs > 30_000], [1092, 4, true]);
  assert.deepEqual(
    (await game.details('og-round-end')).map(({ outcome, mode }) => `${mode} ${outcome}`),
    ['levels failed', 'levels complete'],
  );
  assert.doesNotMatch(await game.text(), /Challenge/);

  await game.click('Retry');
  assert.equal((await game.round()).level, 1);
  await game.click('Pause');
  await game.click('Home');
  assert.deepEqual([(await game.round()).level, (await game.round()).quota], [2, 5]);
});

test('after the last level the save stays there, and the player may replay from 1', async (t) => {
  const game = await open(t, { markup: levels('levelcount="3"') });
  await game.set({ state: atLevel(3) });
  await game.click('Play');
  await game.play();
  assert.deepEqual((await game.types()).slice(2), [
    'og-level-complete',
    'og-game-complete',
    'og-round-end',
    'og-state-change',
  ]);
  await game.click('Home');
  assert.equal((await game.round()).level, 3);
  await game.click('Replay from level 1');
  await game.click('Play');
  assert.equal((await game.play()).level, 1);
  await game.click('Next level');
  assert.deepEqual([(await game.round()).level, (await game.get('state')).currentLevel], [2, 3]);
  assert.equal((await game.events('og-game-complete')).length, 1);
});

const remount = async (game) => {
  const { state } = (await game.details('og-state-change')).at(-1);
  await game.read((old, state) => old.replaceWith(Object.assign(old.cloneNode(), { state })), state);
  await game.started();
};

test('the level that a player has gone back to is in the save, and any level reached can be picked', async (t) => {
  const game = await open(t, { markup: levels() });
  await game.set({ state: { ...atLevel(10), bestScores: { 10: 5 } } });
  await game.click('Replay from level 1');
  await game.click('Play');
  await game.play();
  await game.click('Next level');
  await game.play();
  await remount(game);
  assert.deepEqual([(await game.round()).level, (await game.get('state')).currentLevel], [3, 10]);

  const picker = game.element.locator('[part=level]');
  assert.equal(await picker.locator('option').count(), 10);
  for (const level of [7, 10]) {
    await picker.selectOption(`${level}`);
    assert.equal((await game.round()).level, level);
    await remount(game);
    assert.equal((await game.round()).level, level);
  }
});

test('a level that the host adds after the last was won is the one that is due', async (t) => {
  const game = await open(t, { markup: levels('level-count="1"') });
  await game.click('Play');
  await game.play();
  await game.click('Home');
  await game.set({ levelCount: 5 });
  assert.deepEqual([(await game.round()).level, (await game.get('state')).currentLevel], [2, 2]);
});

test('the result says won, with the time and its bonus, or that the time is up', async (t) => {
  const game = await open(t, { markup: levels() });
  await game.click('Play');
  const { timeLeftMs } = await game.play();
  const [{ durationMs }] = await game.details('og-level-complete');
  const bonus = (Math.ceil(timeLeftMs / 1000) * 100).toLocaleString('en');
  assert.match(await game.text(), RegExp(`Level won.*${Math.round(durationMs / 100) / 10} s · Time bonus \\+${bonus}`));
  for (const mode of ['levels', 'random']) {
    await game.set({ mode });
    await game.click('Retry');
    await game.page.keyboard.press('KeyS');
    await game.runOutTheClock();
    assert.equal(await game.element.getByRole('heading').textContent(), 'Time’s up');
    assert.doesNotMatch(await game.text(), /bonus/);
  }
});

test('any levelCount has a curve, and a seed fixes each level', async (t) => {
  const game = await open(t, { markup: levels() });
  const dealt = async (inputs) => (
    await game.set(inputs),
    game.read(({ round }) => [round.level, round.quota, round.twists.length])
  );
  assert.deepEqual(await dealt({ levelCount: 1 }), [1, 10, 0]);
  assert.deepEqual(await dealt({ levelCount: 999 }), [1, 4, 0]);
  assert.deepEqual(await dealt({ state: atLevel(5000) }), [999, 16, 2]);
  const blocks = [];
  for (const seed of [1, 2, 1]) blocks.push((await game.set({ seed }), await game.round()).block);
  assert.deepEqual([blocks[0] === blocks[1], blocks[0] === blocks[2]], [false, true]);
});

test('each twist is named before its round, and changes the picture', async (t) => {
  const game = await open(t, { markup: levels('level-count="999" quality="high"'), reducedMotion: 'reduce' });
  const names = {
    ice: /Ice:/,
    fortified: /Fortified:/,
    dominoes: /Dominoes:/,
    quake: /Quake:/,
    'golden-claw': /Golden claw:/,
  };
  const board = async () => {
    await game.advance(3000);
    await game.page.addStyleTag({ content: 'og-monster-block::part(chip) { visibility: hidden }' });
    return game.picture();
  };
  const changed = (a, b) => a.data.filter((value, at) => Math.abs(value - b.data[at]) > 24).length;

  for (let level = 300; Object.keys(names).length; level++) {
    await game.set({ mode: 'levels', seed: undefined, state: atLevel(level) });
    const { twists, block } = await game.round();
    if (!names[twists[0]]) continue;
    await game.read((element) => element.play());
    assert.match(await game.text(), names[twists[0]]);
    delete names[twists[0]];
    const twisted = await board();

    await game.set({ mode: 'random', seed: block, state: null });
    await game.read((element) => element.play());
    const plain = await board();
    assert.ok(colourCount(plain) > 1000 && changed(plain, twisted) > 1200, `${twists}: ${changed(plain, twisted)}`);
  }
});
