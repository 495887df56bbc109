// The boards and the saves, as a player meets them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as wait } from 'node:timers/promises';
import { TOYS } from '../../../demo/src/arcade/room.ts';
import { TEXTS } from '../../../demo/src/arcade/words.ts';
import { PHONE } from '../../core/test/harness.js';
import { fillStorage } from '../../core/test/storage.js';
import { ROOT } from '../../tooling/src/paths.ts';
import { distinctRounds } from '../src/rounds.ts';
import { slowLine } from '../src/slow-line.ts';
import { arcadeFor, eventually } from './kit.js';
import { playOut, visit } from './pages.js';

const MARKUP = '<img src=x onerror=f()>';

const seedOf = (game) => game.read(({ round }) => round.block ?? round.seed);

async function addLeader(arcade, slug) {
  const leader = await arcade.guest(MARKUP);
  const { ticket, seed } = await leader.ask('POST', `daily/${slug}/attempts`);
  const [best] = (await distinctRounds(slug, seed, 12)).sort((a, b) => b.score - a.score);
  await leader.ask('PUT', `attempts/${ticket}`, best);
  return { seed, ...best };
}

for (const [slug, device] of [
  ['monster-block', PHONE],
  ['crate-shift', {}],
])
  test(`${slug}: a new player makes a ranked attempt, sees it on the board, and watches and races the leader`, async (t) => {
    const arcade = await arcadeFor(t);
    const leader = await addLeader(arcade, slug);
    const game = await visit(t, arcade.origin, slug, device);
    const ownSeed = await seedOf(game);
    await game.press('Ranked');
    await game.press('Play ranked (3 left)');
    await game.fill('Your name', 'Ada');
    await game.enters('ready');
    assert.equal(await seedOf(game), leader.seed);
    const { score } = await playOut(game, slug);
    await game.sees(`Place ${score < leader.score ? 2 : 1} of 2, with ${score.toLocaleString('en')}`);

    await game.press('Today’s board');
    await game.sees('Play ranked (2 left)');
    assert.deepEqual((await game.page.locator('.rows bdi').allTextContents()).sort(), [MARKUP, 'Ada']);
    assert.match(await game.page.locator('.rows .you').innerText(), RegExp(`Ada\\s+${score.toLocaleString('en')}`));
    await game.press(`Watch ${MARKUP}`);
    await game.enters('watching');
    for (let turn = 0; turn < 200 && (await game.round()).score < leader.score; turn++) await game.advance(1000);
    assert.equal((await game.round()).score, leader.score);

    await game.read((game) => game.home());
    await game.press('Ranked');
    await game.press(`Race ${MARKUP}`);
    await game.enters('ready');
    assert.deepEqual([await seedOf(game), await game.get('ghost')], [leader.seed, leader.replay]);
    await playOut(game, slug);
    const { top, attemptsLeft } = await game.read(
      (_, slug) => fetch(`api/daily/${slug}`).then((reply) => reply.json()),
      slug,
    );
    assert.deepEqual([top.find(({ isYou }) => isYou).score, attemptsLeft], [score, 2], 'A race is no attempt');

    await game.read((game) => game.home());
    await game.settle();
    assert.equal(await seedOf(game), ownSeed);
    assert.deepEqual(await game.details('og-error'), []);
  });

test('on a slow line, tapping uses one attempt, and a hand-in outlasts a cut', async (t) => {
  const arcade = await arcadeFor(t, undefined, { ARCADE_ATTEMPTS: '2' });
  const [guest, line] = [await arcade.guest('Ada'), await slowLine(arcade.origin, 500, 0)];
  t.after(line.close);
  const game = await visit(t, line.origin, 'monster-block', { guest });
  const board = () => guest.ask('GET', 'daily/monster-block');
  async function keepTapping(name) {
    await game.finishAnimations();
    const button = await game.page.getByRole('button', { name }).elementHandle();
    await button.evaluate((button) =>
      Array.from({ length: 4 }, (_, tap) => setTimeout(() => button.click(), tap * 90)),
    );
    await game.enters('ready');
    await wait(600);
  }
  await game.press('Ranked');
  await keepTapping('Play ranked');
  assert.equal((await board()).attemptsLeft, 1);

  line.cut(true);
  const { score } = await playOut(game, 'monster-block');
  await game.sees('Your score isn’t on the board yet');
  line.cut(false);
  await game.sees('Place 1 of 1');
  assert.equal((await board()).you.score, score);

  await keepTapping('Retry');
  assert.equal((await board()).attemptsLeft, 0);
  const better = await playOut(game, 'monster-block', score);
  await game.sees(`Place 1 of 1, with ${better.score.toLocaleString('en')}`);
  await game.press('Today’s board');
  await game.sees('Today’s attempts are used');
});

test('a round that the server hasn’t had is handed in after a reload, and the mode can’t change under a ticket', async (t) => {
  const arcade = await arcadeFor(t);
  const [guest, line] = [await arcade.guest('Ada'), await slowLine(arcade.origin, 100, 0)];
  t.after(line.close);
  const game = await visit(t, line.origin, 'monster-block', { guest });
  await game.press('Ranked');
  await game.page.getByRole('button', { name: 'Play ranked' }).evaluate((button) => {
    button.click();
    setTimeout(() => document.querySelector('.modes [value=levels]').click(), 30);
  });
  await game.enters('ready');
  await game.page.route('**/api/attempts/*', (route) => route.abort());
  const { score, mode } = await playOut(game, 'monster-block');
  assert.equal(mode, 'random');
  await game.page.goto('about:blank');
  await game.page.unrouteAll();
  await game.page.goto(line.origin);
  assert.equal((await eventually(async () => (await guest.ask('GET', 'daily/monster-block')).you)).score, score);
  await game.until(() => localStorage.getItem('monster-block:hand-ins') === '{}');
});

test('a page’s day is the server’s, wherever the visitor is', async (t) => {
  const arcade = await arcadeFor(t, undefined, { ARCADE_ZONE: 'pacific/kiritimati' });
  const game = await visit(t, arcade.origin, 'monster-block', { timezoneId: 'Pacific/Pago_Pago' });
  const { day } = await (await arcade.guest('Ada')).ask('GET', 'daily/monster-block');
  assert.deepEqual([await game.get('daily'), await seedOf(game)], ['Pacific/Kiritimati', day]);
});

test('a save from the server brings its language to the whole page, and is kept in the browser', async (t) => {
  const arcade = await arcadeFor(t);
  const guest = await arcade.guest('Ada');
  const state = { version: 1, gameId: 'game-monster-block', totalPlayMs: 5, extra: { locale: 'tr' } };
  await guest.ask('PUT', 'saves/monster-block', { version: 0, state });
  const game = await visit(t, arcade.origin, 'monster-block', { guest });
  await game.sees(TEXTS.tr.ranked);
  assert.equal(await game.read(() => JSON.parse(localStorage.getItem('monster-block:state')).totalPlayMs), 5);
});

test('with storage full, the page says that nothing is kept for just as long as the server is away', async (t) => {
  const arcade = await arcadeFor(t);
  const game = await visit(t, arcade.origin, 'monster-block', {
    guest: await arcade.guest('Ada'),
    before: fillStorage,
  });
  const warning = game.page.getByText('Progress isn’t being saved');
  await warning.waitFor({ state: 'hidden' });
  await game.press('Ranked');
  await game.press('Play ranked (3 left)');
  await game.enters('ready');
  await game.page.route('**/api/**', (route) => route.abort());
  await playOut(game, 'monster-block');
  await game.sees('Keep this page open');
  await warning.waitFor();
  await game.page.unrouteAll();
  await warning.waitFor({ state: 'hidden' });
});

test('a code makes a second device the same player, and neither device loses a round to the other', async (t) => {
  const arcade = await arcadeFor(t);
  const guest = await arcade.guest('Ada');
  const [phone, laptop] = [
    await visit(t, arcade.origin, 'monster-block', { guest }),
    await visit(t, arcade.origin, 'monster-block'),
  ];
  const rounds = (state) => state?.completedLevels ?? [];
  const play = async (game, seed) => {
    await game.read((game, seed) => (game.home(), Object.assign(game, { seed, daily: undefined })) && null, seed);
    await game.settle();
    await game.quickRound();
    // A merge takes equal rounds of one second for the same.
    await wait(1000);
  };
  await play(phone, 11);
  await play(laptop, 22);

  for (const game of [phone, laptop]) {
    await game.read((game) => game.home());
    await game.press('Ranked');
    await game.page.getByRole('button', { name: /Playing as|Pick a name/ }).click();
    await game.page.getByText('Another device').click();
  }
  await phone.press('Show a code for it');
  await laptop.fill('Its code', await phone.page.locator('output').innerText());
  await laptop.sees(/Playing as .Ada/);
  for (const game of [phone, laptop]) await game.press('Close');
  // The phone hasn't heard of the laptop's write, so its own is refused at first.
  const stored = (count) =>
    eventually(async () => rounds((await guest.ask('GET', 'saves/monster-block')).state).length === count);
  await stored(2);
  await play(phone, 33);
  await stored(3);

  const { state } = await guest.ask('GET', 'saves/monster-block');
  assert.deepEqual(rounds(await phone.get('state')), rounds(state));
  const tablet = await visit(t, arcade.origin, 'monster-block', { guest });
  await tablet.until((game) => game.state);
  assert.deepEqual(rounds(await tablet.get('state')), rounds(state));
});

test('each seat has the colour of its toy', () => {
  const manifest = JSON.parse(readFileSync(`${ROOT}packages/game-mallet-ring/custom-elements.json`));
  const colours = manifest.modules[0].declarations[0].cssProperties.map((property) => property.default);
  assert.ok(colours.join().includes(TOYS.join()));
});
