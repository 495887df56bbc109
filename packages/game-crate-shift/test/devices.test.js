// Real keys, thumbs and a mouse, in the first lessons. `rust/crate-shift/web/tests` has the finer points.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, PHONE } from '../../core/test/harness.js';

/** The worker starts at the left of the floor's fourth row, and faces a crate to the right. */
async function begin(t, options, currentLevel = 1) {
  const markup = '<og-crate-shift mode="levels" recording="off" style="height: 100vh"></og-crate-shift>';
  const game = await open(t, { markup, ...options });
  await game.set({ state: { version: 1, gameId: 'game-crate-shift', currentLevel } });
  for (let seed = 1; (await game.round()).seed % 2; seed++) await game.set({ seed });
  await game.read((element) => element.play());
  await game.settle();
  await game.advance(1500);
  const worker = async () => {
    await game.advance(300, { frameMs: 20 });
    const { x, y, z, facing } = (await game.round()).worker;
    return `${[x, y, z]} facing ${[facing.x, facing.z]}`;
  };
  return { game, worker };
}

test('each key is one step, either Shift turns, and quick presses are all made', async (t) => {
  const { game, worker } = await begin(t);
  const { keyboard } = game.page;
  await keyboard.press('ArrowUp');
  assert.equal(await worker(), '0,0,2 facing 0,-1');
  await keyboard.press('KeyS');
  assert.equal(await worker(), '0,0,3 facing 0,1');
  await keyboard.press('ShiftRight+ArrowUp');
  assert.equal(await worker(), '0,0,3 facing 0,-1');
  await keyboard.press('ShiftLeft+KeyD');
  assert.equal(await worker(), '0,0,3 facing 1,0');
  await keyboard.press('Space');
  assert.equal(await worker(), '1,1,3 facing 1,0');
  for (const key of 'WWWDD') {
    await keyboard.press(`Key${key}`);
    await game.advance(20, { frameMs: 20 });
  }
  await game.advance(400);
  assert.equal(await worker(), '3,0,0 facing 1,0');
});

test('Use says why it can’t, and looks ready only when it can', async (t) => {
  const { game, worker } = await begin(t, {}, 4);
  const use = game.element.getByRole('button', { name: 'Use', exact: true });
  const said = async (text) => {
    await game.page.keyboard.press('KeyE');
    await worker();
    assert.match(await game.text(), text);
  };
  await said(/Walk into a tool/);
  for (let step = 0; step < 2; step++) await game.page.keyboard.press('KeyA').then(worker);
  await said(/Nothing ahead to pull/);
  assert.deepEqual([(await game.round()).worker.tool, await use.getAttribute('aria-disabled')], ['magnet', 'true']);
  for (let step = 0; step < 2; step++) await game.page.keyboard.press('KeyA').then(worker);
  assert.equal(await use.getAttribute('aria-disabled'), 'false');
  await game.page.keyboard.press('KeyE');
  await worker();
  assert.deepEqual(
    [await game.phase(), await game.tracked('first_action')],
    ['result', [{ action: 'move' }, { action: 'use' }]],
  );
});

test('a thumb swipes or taps beside the worker, while another presses Jump', async (t) => {
  const { game, worker } = await begin(t, PHONE);
  const fingers = await game.fingers();
  const touch = async (x, y, ...through) => {
    for (const [right, down] of [[0, 0], ...through]) {
      await fingers.put(1, { x: x + right, y: y + down });
      await game.settle();
    }
    await fingers.lift(1);
    return worker();
  };
  assert.equal(await touch(160, 420, [0, -20], [0, -60]), '0,0,2 facing 0,-1');
  assert.equal(await touch(160, 120, [0, 20], [2, 60]), '0,0,3 facing 0,1', 'where a swipe begins is no tap');
  assert.equal(await touch(160, 420, [20, 0]), '0,0,3 facing 1,0', 'a short swipe turns to a crate');
  await fingers.put(1, { x: 160, y: 420 });
  await fingers.put(2, await game.centreOf('.action.jump'));
  await fingers.lift(2);
  await fingers.cancel();
  assert.equal(await worker(), '1,1,3 facing 1,0', 'nor is a touch that is cancelled');
  assert.equal(await touch(300, 300), '2,0,3 facing 1,0');
  assert.equal(await touch(130, 130), '2,0,2 facing 0,-1');
  assert.equal(await touch(130, 130, [14, 0]), '2,0,1 facing 0,-1', 'a thumb that rolls too little to swipe taps');
});

test('the mouse clicks for a step, and is held to walk until it is on the worker', async (t) => {
  const { game, worker } = await begin(t);
  const { mouse } = game.page;
  await mouse.click(140, 120);
  assert.equal(await worker(), '0,0,2 facing 0,-1');
  await mouse.move(660, 330);
  await mouse.down();
  await game.advance(2000, { frameMs: 20 });
  await mouse.up();
  assert.match(await worker(), /^5,0,/);
});
