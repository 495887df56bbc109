// The full script's settings: each does what it says, is saved, and can't get a slowed round ranked.
import axe from 'axe-core';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BACK_ENDS } from '../../../check/src/back-ends.ts';
import { mergeSaves } from '../../../game-monster-block/dist/index.js';
import { keysFor } from '../../../game-monster-block/test/bot.ts';
import { verify } from '../../../game-monster-block/dist/verify.js';
import { flaws } from '../flaws.js';
import { open, PHONE } from '../harness.js';

const tag = (attributes = '') => `<og-monster-block seed="1" recording="off" ${attributes}></og-monster-block>`;
const saveWith = (extra) => ({ version: 1, gameId: 'game-monster-block', extra });

async function openWith(t, extra, options) {
  const game = await open(t, { full: true, ...options });
  await game.set({ state: saveWith(extra) });
  return game;
}

async function toggle(game, name) {
  await game.click('Settings');
  await game.click(name);
  await game.click('Done');
}

async function bind(game, action, key) {
  await game.click(action);
  await game.page.keyboard.press(key);
  await game.settle();
}

test('any key takes any action, the two swap where it had one, and the save brings them back', async (t) => {
  const game = await openWith(t, {});
  await game.click('Settings');
  await game.click('Keys');
  await bind(game, /^Stomp/, 'Enter');
  await bind(game, /^Up/, 'Space');
  await bind(game, /^Pause/, 'KeyE');
  await game.page.keyboard.press('NumpadEnter');
  assert.match(await game.text(), /That key has another job/);
  await game.page.keyboard.press('KeyP');
  await bind(game, /^Grab/, 'Escape');
  assert.deepEqual(await game.element.locator('.key kbd').allInnerTexts(), 'Space S A D W E Enter P'.split(' '));
  const { state } = (await game.details('og-state-change')).at(-1);
  for (const reshape of Object.values(BACK_ENDS))
    assert.equal(mergeSaves(reshape(state), null).extra.keys, state.extra.keys);

  const later = await openWith(t, state.extra);
  await later.click('Play');
  assert.deepEqual(await later.element.locator('.action kbd').allInnerTexts(), ['W', 'E', 'Enter']);
  const actions = [];
  for (const key of ['KeyR', 'Space', 'KeyW', 'Enter']) {
    await later.page.keyboard.press(key);
    await later.advance(600);
    actions.push((await later.tracked('first_action')).at(-1)?.action);
  }
  assert.deepEqual(actions, [undefined, 'move', 'claw', 'stomp']);
  for (const key of ['KeyP', 'Escape']) {
    await later.page.keyboard.press(key);
    assert.equal(await later.phase(), 'paused', key);
    await later.read((element) => element.resume());
  }

  await later.set({ player: 'one' });
  await later.set({ player: 'another' });
  await later.click('Play');
  assert.deepEqual(await later.element.locator('.action kbd').allInnerTexts(), ['Space', 'E', 'R']);
});

test('in the pause, Esc closes the settings and doesn’t resume, and Reset gives the usual keys back', async (t) => {
  const game = await openWith(t, { keys: 'Space=KeyQ=A junk KeyE=<b>=x Nope=KeyZ=Z' });
  await game.begin();
  await game.click('Pause');
  assert.match(await game.element.locator('[part=help]').innerText(), /A\s*Claw\s+E\s*Grab/);
  await game.click('Settings');
  await game.click('Keys');
  await game.click('Reset');
  for (let press = 0; press < 2; press++) await game.page.keyboard.press('Escape').then(() => game.settle());
  assert.equal(await game.phase(), 'paused');
  assert.match(await game.element.locator('[part=help]').innerText(), /Space\s*Claw/);
});

test('70% speed slows the next round, which is never ranked and has no replay to rank', async (t) => {
  const game = await openWith(t, {}, { markup: tag('attempts="3"') });
  await game.read((element) => void (element.approve = ({ ranked }) => void (window.ranked = ranked)));
  const pace = async () => {
    const { timeLeftMs } = await game.round();
    await game.advance(10_000);
    return Math.round((timeLeftMs - (await game.round()).timeLeftMs) / 100);
  };
  await game.begin();
  await game.click('Pause');
  await toggle(game, /^70% speed/);
  await game.click('Resume');
  assert.equal(await pace(), 100);
  await game.runOutTheClock();

  await game.click('Retry');
  assert.match(await game.text(), /Practice.*70% speed/);
  await game.begin();
  await game.click('Pause');
  await toggle(game, /^70% speed/);
  await game.click('Resume');
  assert.deepEqual([await pace(), await game.page.evaluate('ranked')], [70, false]);
  await game.runOutTheClock();
  const ends = (await game.details('og-round-end')).map(({ ranked, speed, replay }) => [ranked, speed, !!replay]);
  assert.deepEqual(ends, [
    [true, undefined, true],
    [false, 0.7, false],
  ]);
});

test('a save that changes the speed while the host is being asked starts no round', async (t) => {
  const game = await openWith(t, { slowPlay: true }, { markup: tag('attempts="3"') });
  await game.read((element) => void (element.approve = () => new Promise((resolve) => (window.answer = resolve))));
  await game.click('Play');
  await game.set({ state: saveWith({ slowPlay: false, settingTimes: { slowPlay: Date.now() } }) });
  await game.page.evaluate('answer(true)');
  assert.deepEqual([await game.phase(), /70%/.test(await game.text())], ['home', false]);
});

test('with one thumb, walking alone flattens buildings by every move, and the round verifies', async (t) => {
  const game = await openWith(t, {});
  await toggle(game, /^One thumb/);
  await game.click('Play');
  await game.hold('KeyS');
  await game.advance(200);
  await game.play(undefined, false, (round) => ({ hold: keysFor(round).hold.filter((key) => key !== 'Space') }));
  const [{ score, destroyed, replay }] = await game.details('og-round-end');
  const actions = (await game.tracked('first_action')).map(({ action }) => action).sort();
  assert.deepEqual([actions, (await verify(replay)).score], [['claw', 'grab', 'move', 'stomp', 'throw'], score]);
  assert.ok(destroyed >= 12, `${destroyed}`);
});

test('left-handed touch swaps the stick and the buttons, upright and on its side', async (t) => {
  const game = await openWith(t, {}, { ...PHONE, markup: tag('style="height: 100vh"') });
  await toggle(game, 'Left-handed touch');
  await game.click('Play');
  for (const [width, height] of [
    [320, 568],
    [844, 320],
  ]) {
    await game.page.setViewportSize({ width, height });
    await game.settle();
    const [claw, grab, stick] = await Promise.all(['.claw', '.grab', '.stick'].map((part) => game.centreOf(part)));
    assert.deepEqual([claw.x < grab.x, stick.x > width - 100, await game.read(flaws)], [true, true, []]);
  }
});

test('the volume scales all sound, and rumble can be turned off', async (t) => {
  const before = () => {
    Object.assign(window, { gains: [], rumbles: 0 });
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (to) {
      if (to === this.context.destination) window.gains.push(this.gain);
      return connect.call(this, to);
    };
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    const vibrationActuator = { playEffect: async () => window.rumbles++ };
    navigator.getGamepads = () => [{ index: 0, mapping: 'standard', axes: [0, 0.3], buttons, vibrationActuator }];
  };
  const game = await openWith(t, {}, { before });
  const stomp = async () => {
    await game.read((element) => (element.home(), element.play()));
    await game.page.waitForFunction('gains.length', null, { polling: 20 });
    await game.settle();
    await game.page.keyboard.press('KeyR');
    await game.advance(500);
    return game.page.evaluate('[Math.round(gains.at(-1).value * 1000), rumbles]');
  };
  await game.click('Play');
  const [loud, rumbles] = await stomp();
  await game.click('Pause');
  await game.click('Settings');
  await game.element.getByRole('combobox', { name: 'Volume' }).selectOption('25');
  await game.click('No rumble');
  assert.deepEqual([rumbles > 0, await stomp()], [true, [loud / 4, rumbles]]);
});

test('both pages fit every size in every language, and axe finds nothing', async (t) => {
  const markup = `<main><h1 style="position: absolute; opacity: 0; margin: 0">Host</h1>${tag('style="height: 100vh"')}</main>`;
  const game = await openWith(t, { slowPlay: true }, { ...PHONE, markup });
  await game.page.evaluate(axe.source);
  const found = [];
  for (const page of ['Settings', 'Keys']) {
    await game.click(page);
    for (const [width, height] of [
      [844, 320],
      [320, 568],
    ]) {
      await game.page.setViewportSize({ width, height });
      for (const locale of ['ar', 'de', 'es', 'it', 'tr', 'zh', 'en']) {
        await game.set({ locale });
        found.push(...(await game.read(flaws)).map((flaw) => `${page}, ${width}, ${locale}: ${flaw}`));
      }
    }
    found.push(...(await game.page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id))));
  }
  assert.deepEqual(found, []);
});
