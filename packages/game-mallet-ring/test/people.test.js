// One to four people on one screen: keys, gamepads and thumbs, and how it all fits a phone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { flaws } from '../../core/test/flaws.js';
import { open, PHONE } from '../../core/test/harness.js';
import { verify } from '../dist/verify.js';

/** Starts a calm hunt, in which the last seat hunts. */
async function startHunt(game) {
  await game.read((element) => element.nextTurn({ hunters: [5], effects: [] }));
  await game.begin();
  await game.advance(2500);
}

/** What each of the first four does in a fifth of a second: L, R, U and D on the screen, and J for a jump. */
async function moves(game, act) {
  const { fighters: before } = await game.round();
  await act();
  await game.advance(200, { frameMs: 20 });
  const after = (await game.round()).fighters.slice(0, 4);
  return after.map(({ x, y, z, person }, seat) => {
    const [dx, dz] = [x - before[seat].x, z - before[seat].z];
    const way = (gone, less, more) =>
      Math.abs(gone) < 0.9 ? '' : (gone < 0 ? less : more).repeat(Math.abs(gone) > 3 ? 2 : 1);
    return person ? way(dx - dz, 'L', 'R') + way(dx + dz, 'U', 'D') + (y > 0.5 ? 'J' : '') : 'bot';
  });
}

async function keys(game, ...codes) {
  const moved = await moves(game, () => game.hold(...codes));
  await game.hold();
  await game.advance(450);
  return moved;
}

test('alone, both sets of keys and either Shift play the one toy', async (t) => {
  const game = await open(t);
  for (const dash of ['KeyE', 'ShiftLeft', 'ShiftRight']) {
    await startHunt(game);
    assert.equal((await keys(game, 'ArrowUp', 'Enter'))[0], 'UJ');
    assert.deepEqual(await keys(game, 'KeyA', dash), ['LL', 'bot', 'bot', 'bot']);
    await game.read((element) => element.home());
  }
});

test('two share the keyboard and two more have gamepads, and the replay holds them all', async (t) => {
  const before = () => {
    const pad = (index) => ({ index, mapping: 'standard', axes: [0, 0], buttons: [] });
    window.pads = [pad(0), pad(3)];
    navigator.getGamepads = () => window.pads;
  };
  const game = await open(t, { before });
  await game.element.getByRole('combobox', { name: 'Players: 1' }).selectOption('4');
  await game.set({ rules: { botSkill: 'easy' } });
  await startHunt(game);
  const pads = (...states) =>
    game.page.evaluate((states) => states.forEach((state, at) => Object.assign(window.pads[at], state)), states);
  assert.deepEqual(await keys(game, 'KeyW', 'ArrowLeft', 'Enter'), ['U', 'LJ', '', '']);
  assert.deepEqual(await moves(game, () => pads({ axes: [0, 1] }, { buttons: [{ pressed: true }] })), [
    '',
    '',
    'D',
    'J',
  ]);
  await pads({ axes: [0, 0] }, { buttons: [] });
  await game.advance(500);
  assert.deepEqual(await keys(game, 'Space', 'ArrowDown', 'ShiftRight'), ['J', 'DD', '', '']);

  const live = await game.round();
  await game.read((element) => element.home());
  const [{ replay }] = await game.details('og-round-end');
  const { rules, playMs } = await verify(replay);
  assert.deepEqual(rules, { botSkill: 0, people: 4 });
  await game.read((element, replay) => element.watch(replay), replay);
  await game.advance(playMs + 500);
  assert.deepEqual((await game.round()).fighters, live.fighters);
});

test('with as many gamepads as people, each has one', async (t) => {
  const before = () => {
    window.pads = [0, 1].map((index) => ({ index, mapping: 'standard', axes: [0, 0], buttons: [] }));
    navigator.getGamepads = () => window.pads;
  };
  const game = await open(t, { before });
  await game.set({ people: 2 });
  await startHunt(game);
  const lean = () => game.page.evaluate('pads[0].axes = [0, -1], pads[1].axes = [-1, 0]');
  assert.deepEqual(await moves(game, lean), ['U', 'L', 'bot', 'bot']);
  await game.read((element) => element.pause());
  const resume = () => game.read((element) => element.resume());
  assert.deepEqual(await moves(game, resume), ['U', 'L', 'bot', 'bot'], 'a direction held through Resume walks');
});

test('one thumb steers while the other jumps and dashes', async (t) => {
  const game = await open(t, PHONE);
  await startHunt(game);
  const fingers = await game.fingers();
  const steerAndPress = async (button) => {
    await fingers.put(1, { x: 70, y: 400 });
    await fingers.put(1, { x: 70, y: 350 });
    await fingers.put(2, await game.centreOf(button));
    await fingers.lift(2);
  };
  assert.equal((await moves(game, () => steerAndPress('.jump')))[0], 'UJ');
  assert.match((await moves(game, () => steerAndPress('.dash')))[0], /^UU/);
});

test('every built-in language fits 320 px: at home with statistics, in chaos and at the end', async (t) => {
  const markup =
    '<og-mallet-ring seed="1" season="Winter 2026" recording="off" style="height: 100vh"></og-mallet-ring>';
  const game = await open(t, { ...PHONE, viewport: { width: 320, height: 568 }, markup, reducedMotion: 'reduce' });
  const found = [];
  const inspect = async () => {
    for (const locale of ['zh', 'tr', 'en']) {
      await game.set({ locale });
      for (const flaw of await game.read(flaws)) found.push(`${await game.phase()}, ${locale}: ${flaw}`);
    }
  };
  await game.set({ rules: { fighters: 10, chaosChance: 1 } });
  await game.begin();
  await inspect();
  await game.play();
  await inspect();
  await game.read((element) => element.home());
  await inspect();
  await game.set({ people: 4 });
  await inspect();
  assert.deepEqual(found, []);
});
