// One to four people on one screen: keys, gamepads and thumbs, and how it all fits a phone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { flaws } from '../../core/test/flaws.js';
import { open, PHONE } from '../../core/test/harness.js';
import { bot } from '../../tooling/src/drive/bot.ts';
import { packLanguages, packTexts } from '../../tooling/src/packs.ts';
import { GAME } from '../../tooling/src/paths.ts';
import { MalletRing } from '../dist/index.js';
import { verify } from '../dist/verify.js';
import { EFFECTS } from '../generated/names.ts';
import { effectKey } from '../src/gauges.ts';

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

/** Runs one person off the ring's edge. */
async function walkOff(game, seat, key) {
  await game.hold(key);
  for (let step = 0; step < 60 && (await game.round()).fighters[seat].alive; step++) await game.advance(200);
  await game.hold();
}

const lines = (game) => game.element.locator('[part~=chip]:visible').allTextContents();
const spoken = (game) => game.element.locator('.unseen[role=status]').textContent();

test('when the second person wins they are named, aloud too, and the save and the events stay the first’s', async (t) => {
  const game = await open(t);
  await game.set({ people: 2, rules: { fighters: 2, huntSeconds: 1, chaosChance: 0, floorChance: 0 } });
  await game.begin();
  await game.advance(4000);
  await walkOff(game, 0, 'KeyS');
  const [first, second] = (await game.round()).fighters.map(({ score }) => score?.toLocaleString('en'));
  assert.equal(await game.element.getByRole('heading').textContent(), 'Player 2 wins with Moss');
  assert.match(await spoken(game), RegExp(`^Player 2 wins with Moss.*${second.replace(',', ',?')}`));
  assert.match(await game.text(), RegExp(`${second}.*Player 1: ${first}`));
  assert.doesNotMatch(await game.text(), /Knocked out|New best/);

  const [{ score, won, outcome, replay }] = await game.details('og-round-end');
  const verified = await verify(replay);
  assert.deepEqual([`${score}`, won, outcome], [first, false, 'complete']);
  assert.deepEqual([verified.score, verified.won, verified.outcome], [score, won, outcome]);
  assert.deepEqual((await game.get('state')).bestScores, { 0: score });

  await game.read((element) => element.home());
  await game.begin();
  await game.read((element) => element.home());
  assert.ok((await verify((await game.details('og-round-end'))[1].replay)).ok, 'the next match is dealt as usual');
});

test('hints and Skip wait for the last person, and a bot that wins is named', async (t) => {
  const game = await open(t);
  await game.set({ people: 2, rules: { botSkill: 'easy' } });
  await startHunt(game);
  await game.read((element) => element.nextTurn({ hunters: [1], effects: [] }));
  await walkOff(game, 0, 'KeyS');
  await game.advance(3400);
  assert.deepEqual(await lines(game), ['Player 2 hunts!']);
  await game.advance(1000);
  assert.deepEqual(await lines(game), ['2: Get close, then leap']);
  assert.doesNotMatch(await game.text(), /Skip/);

  await walkOff(game, 1, 'ArrowDown');
  await game.advance(1500);
  await game.element.getByRole('button', { name: 'Skip' }).click();
  await game.advance(100);
  const { name } = (await game.round()).fighters.find(({ alive }) => alive);
  assert.match(await spoken(game), RegExp(`^${name} wins`));
  assert.match(await game.text(), /Player 2: \d+.*Player 1: \d+/);
});

test('a bot plays a seat that has no device, until a gamepad comes, and a seat that loses one asks for it', async (t) => {
  const before = () => {
    window.pads = [];
    navigator.getGamepads = () => window.pads;
  };
  const game = await open(t, { before });
  const people = async () => (await game.round()).fighters.filter(({ person }) => person).length;
  const plug = async (...indexes) => {
    await game.page.evaluate((indexes) => {
      window.pads = indexes.map((index) => ({ index, mapping: 'standard', axes: [0, 0], buttons: [] }));
      dispatchEvent(new Event('gamepadconnected'));
    }, indexes);
    await game.settle();
  };
  await game.set({ people: 4 });
  assert.doesNotMatch(await game.text(), /Enter/);
  await game.read((element) => (element.nextTurn({ hunters: [5], effects: ['ice'] }), element.play()));
  await game.settle();
  assert.equal(await people(), 2);
  assert.match(
    await game.text(),
    /1: W A S D, Space jumps, E dashes.*2: ↑ ← ↓ →, Enter jumps, Shift dashes.*3: a bot.*4: a bot/,
  );
  await plug(0);
  assert.equal(await people(), 3);
  assert.match(await game.text(), /2: ↑.*3: gamepad.*4: a bot/);
  await plug(0, 1);
  await game.begin();
  assert.deepEqual([await people(), (await game.round()).effects], [4, ['ice']]);
  await plug(0);
  assert.equal(await game.phase(), 'paused');
  assert.match(await game.text(), /1: W.*3: gamepad.*4: plug a gamepad in/);
});

test('on a phone a bot plays the second seat, unless one of its keys is pressed', async (t) => {
  const game = await open(t, PHONE);
  await game.set({ people: 2 });
  await game.read((element) => element.play());
  await game.settle();
  assert.equal((await game.round()).fighters[1].person, false);
  assert.match(await game.text(), /Drag to run.*2: a bot/);
  await game.page.keyboard.press('ArrowUp');
  await game.advance(100);
  assert.deepEqual([await game.phase(), (await game.round()).fighters[1].person], ['playing', true]);
});

test('a match that outlasts its replay has none, and is still saved, shared and played again', async (t) => {
  const markup = '<og-mallet-ring seed="1" people="2" recording="off"></og-mallet-ring>';
  const before = () => (navigator.share = async ({ text }) => void (window.shared = text));
  const game = await open(t, { markup, before });
  const calm = { chaosChance: 0, floorChance: 0 };
  await game.set({ rules: { fighters: 2, huntSeconds: 34, shrink: 0.25, ...calm } });
  await game.begin();
  await game.runOutTheClock();
  const [{ replay, durationMs, score }] = await game.details('og-round-end');
  assert.ok(durationMs > 600_000);
  assert.deepEqual([replay.length, (await verify(replay)).reason], [0, 'malformed']);
  assert.deepEqual((await game.get('state')).bestScores, { 0: score });
  await game.finishAnimations();
  await game.element.locator('[part~=challenge]').click();
  assert.match(await game.page.evaluate('shared'), /\?block=1&beat=\d+$/);
  await game.element.locator('[part~=retry]').click();
  await game.begin();
  assert.deepEqual([/ghost/.test(await game.text()), await game.details('og-error')], [false, []]);
});

test('in the full script the second person’s keys can be chosen, and are then the ones that are taught', async (t) => {
  const game = await open(t, { full: true });
  await game.set({ people: 2 });
  await game.click('Settings');
  await game.click('Keys');
  await game.click(/^2: Jump/);
  await game.page.keyboard.press('KeyM');
  await game.click('Done');
  await game.click('Done');
  await game.click('Play');
  assert.deepEqual((await lines(game)).slice(1), [
    '1: W A S D, Space jumps, E dashes',
    '2: ↑ ← ↓ →, M jumps, Shift dashes',
  ]);
  await startHunt(game);
  assert.deepEqual((await keys(game, 'KeyM')).slice(0, 2), ['', 'J']);
});

test('with one thumb, a player who only runs wins a duel', async (t) => {
  const game = await open(t, { full: true });
  await game.set(bot.EASY_INPUTS);
  await game.click('Settings');
  await game.element.getByText('One thumb').click();
  await game.click('Done');
  await game.begin();
  const { won, knockouts } = await game.play(undefined, false, (round) => ({ hold: bot.keysFor(round).hold }));
  assert.deepEqual([won, knockouts], [true, 1]);
});

test('in all seven languages, whatever is said in a match takes one line of 320 px', async (t) => {
  const game = await open(t, PHONE);
  await startHunt(game);
  const [{ languages }] = MalletRing.definition;
  const builtIn = Object.values(languages.tables).map(([own]) => own);
  const packs = packLanguages(GAME).map((code) => packTexts(GAME, code));
  const lines = [...builtIn, ...packs].flatMap((texts) => {
    return [
      ...[...EFFECTS.map(effectKey), 'chaos', 'out', 'picked', 'tooLow'].map((key) => texts[key]),
      ...['dashHint', 'leapHint', 'slamHint'].map((key) => `1 2 3: ${texts[key]}`),
      texts.personPicked.replace('{0}', '1 2 3'),
    ];
  });
  assert.equal(builtIn.length + packs.length, 7);
  const tooLong = await game.element.getByText('Dash out of the red mark').evaluate((chip, lines) => {
    const heightOf = (line) => ((chip.textContent = line), chip.offsetHeight);
    return lines.filter((line) => heightOf(line) > heightOf('A') + 10);
  }, lines);
  assert.deepEqual(tooLong, []);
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
  await game.read((element) => element.play());
  await inspect();
  await game.read((element) => element.pause());
  await inspect();
  assert.deepEqual(found, []);
});
