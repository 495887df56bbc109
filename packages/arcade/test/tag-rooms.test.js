// Rooms as the tag shows them, on another site's page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE } from '../../core/test/harness.js';
import { VERSION } from '../../tooling/src/version.ts';
import { Client, tokenFor } from '../src/client.ts';
import { DUEL } from '../src/rounds.ts';
import { ADMIN_TOKEN } from '../src/server.ts';
import { arcadeFor, enter, eventually } from './kit.js';
import { findFaults, SHOP, shopPage, visitShop } from './pages.js';

const FIRST_HUNTS = { order: 'next-turn', hunters: [0], effects: [] };
const LONG_NAME = 'Wolfeschlegelsteinhausen';
/** On a phone, in real time, with nothing drawn. */
const LIVE = {
  ...PHONE,
  slug: 'mallet-ring',
  realClock: true,
  before: () =>
    ['clear', 'drawElementsInstanced'].forEach((name) => (WebGL2RenderingContext.prototype[name] = () => {})),
};

async function shop(t) {
  const arcade = await arcadeFor(t, undefined, { ARCADE_ORIGINS: SHOP });
  const admin = arcade.visitor({ authorization: `Bearer ${ADMIN_TOKEN}` });
  /** With no `token` the visitor is new. */
  function come({ token = '', query, script = '.full.js', ...options } = {}) {
    const edit = (lines) => lines.replace('.full.js', script).replace('<og-arcade', `$& token="${token}"`);
    return visitShop(t, shopPage(arcade.origin, 'mallet-ring', edit), { ...LIVE, query, ...options });
  }
  async function decree(room, ...orders) {
    for (const order of orders) await admin.ask('POST', `admin/rooms/${room}/orders`, order);
  }
  return { arcade, come, decree };
}

const roomOf = ({ page }) => new URL(page.url()).searchParams.get('room');
const namesOn = async ({ page }, where) => page.locator(`${where} .people .name`).allTextContents();
const gather = (game, count) => eventually(async () => (await namesOn(game, '[role=dialog]')).length === count);
const allEnter = (games, phase) => Promise.all(games.map((game) => game.enters(phase)));

/** A page that the player didn't ask for takes no press at first. */
async function pressCalmly(game, name) {
  await game.page.waitForTimeout(700);
  await game.press(name);
}

test('two strangers meet by quick match, and one plays again after the first has left', async (t) => {
  const { come, decree } = await shop(t);
  const games = [await come(), await come({ script: '.js' })];
  const [first, second] = games;
  for (const game of games) await game.press('Online');
  for (const game of games) await game.press('Quick match');
  await Promise.all(games.map((game) => gather(game, 2)));
  await second.sees(/Starts in \d+ s/);
  assert.deepEqual(await findFaults(second), []);
  const [room, names] = [roomOf(second), await namesOn(second, '[role=dialog]')];
  assert.equal(roomOf(first), room);

  await decree(room, FIRST_HUNTS, { order: 'start', rules: { ...DUEL, wheelSeconds: 3 } });
  await allEnter(games, 'playing');
  await second.page.locator('.overlay .people').waitFor();
  assert.deepEqual(await namesOn(second, '.overlay'), names);
  await allEnter(games, 'result');
  await second.finishAnimations();
  const look = (name) =>
    second.page
      .getByRole('button', { name })
      .evaluate((button) => [getComputedStyle(button).backgroundColor, button.getBoundingClientRect().top]);
  const [again, home] = [await look('Play again'), await look('Home')];
  assert.deepEqual([again[0], home[0], again[1] < home[1]], ['rgb(251, 132, 56)', 'rgba(0, 0, 0, 0)', true]);

  await first.page.close();
  await decree(room, { order: 'rules', rules: {} });
  await pressCalmly(second, 'Play again');
  await second.sees(RegExp(`${(await second.round()).fighters[1].name}. won`));
  await second.enters('playing');
  const { fighters, seat } = await second.round();
  assert.deepEqual([fighters.length, fighters.filter(({ person }) => person).length, seat], [6, 1, 0]);
  assert.equal(roomOf(second), room);
});

test('all see new rules, Play again uses them, a failed order and a stop say so, and the room passes on', async (t) => {
  const { come, decree } = await shop(t);
  const owner = await come({ token: await tokenFor('1', LONG_NAME) });
  for (const name of ['Online', 'Open a room']) await owner.press(name);
  await gather(owner, 1);
  const room = roomOf(owner);
  const friend = await come({ token: await tokenFor('2', LONG_NAME), query: `?room=${room}` });
  await gather(friend, 2);
  const names = await namesOn(friend, '[role=dialog]');
  assert.equal(new Set(names.filter((name) => name.startsWith(`${LONG_NAME} #`))).size, 2);
  await decree(room, FIRST_HUNTS, { order: 'start', rules: DUEL });
  await allEnter([owner, friend], 'result');

  await pressCalmly(owner, 'Room');
  await owner.page.getByLabel(/^Toys/).selectOption('3');
  await owner.page.getByLabel('Seconds to hunt').selectOption('30');
  await friend.sees('Toys: 3 · Seconds to hunt: 30');
  await owner.sees('doesn’t count');
  assert.equal(await friend.page.getByText('doesn’t count').count(), 0, 'The match on the result did count');
  await owner.page.getByText('Fix the next turn').click();
  assert.deepEqual(await findFaults(owner), []);
  await owner.page.route('**/orders', (route) => route.abort());
  await owner.press('Fix it');
  await owner.sees('The server can’t be reached.');
  assert.ok((await owner.page.getByText('The server can’t be reached.').boundingBox()).y > 0, 'It is in sight');
  assert.equal(await owner.page.getByRole('button', { name: 'Fixed' }).count(), 0);
  await owner.page.getByLabel(/^Toys/).selectOption('9');
  await eventually(async () => (await owner.page.getByLabel(/^Toys/).inputValue()) === '3');
  await owner.page.unroute('**/orders');
  for (const name of ['Close', 'Play again']) await owner.press(name);
  await allEnter([owner, friend], 'playing');
  assert.equal((await friend.round()).fighters.length, 3);

  await owner.page.keyboard.press('Escape');
  for (const name of ['Room', 'Stop it']) await pressCalmly(owner, name);
  await friend.sees('The room’s owner stopped the match.');
  await pressCalmly(owner, 'Leave the room');
  await pressCalmly(friend, 'Play again');
  await friend.enters('playing');
  assert.equal((await friend.round()).seat, 0);
});

test('whoever went Home or watched learns who won, a bot’s win says so, and the counts are the top tens’', async (t) => {
  const { arcade, come, decree } = await shop(t);
  const ada = await Client.account(arcade.origin, 'Ada');
  const { room } = await ada.ask('POST', 'rooms');
  const { socket } = await enter(ada, room);
  // Ada stands still, but is there.
  socket.on('message', (data, isBinary) => {
    const last = isBinary && data.readUInt32LE(data.length - 4);
    if (last >>> 28 === 12) socket.send(Uint32Array.of((last + 8) << 11));
  });
  const bo = await come({ token: await tokenFor('Bo'), query: `?room=${room}` });
  await gather(bo, 2);
  const cy = await come({ token: await tokenFor('Cy') });
  const botsWin = /A bot won for .Bo.\. A bot’s win doesn’t count\./;

  for (const [played, stepAway] of [
    [1, (game) => game.pause()],
    [2, (game) => game.home()],
  ]) {
    await decree(room, FIRST_HUNTS, { order: 'start', rules: { ...DUEL, wheelSeconds: 3 } });
    await bo.enters('playing');
    await bo.read(stepAway);
    if (played === 2) await cy.page.goto(`${cy.page.url()}?room=${room}`);
    await bo.sees(botsWin);
    assert.equal(await bo.phase(), 'home');
    await bo.sees(RegExp(`Online \\(.*\\): Wins\\s0 · Matches\\s${played}`));
  }
  await cy.sees(botsWin);
  assert.deepEqual(await bo.read((game) => [game.statistics().wins, game.statistics().matches]), [0, 0]);
  assert.deepEqual((await bo.get('state')).completedLevels, [], 'Nor is it their best');

  // What the game counts for itself is against bots, and says so.
  await bo.read((game) => void (game.state = { ...game.state, extra: { tallyx0: '4,0,0,5,0 ' } }));
  const label = bo.page.locator('[part~=counts]').evaluate((chip) => getComputedStyle(chip, '::before').content);
  assert.equal(await label, '"Against bots: "');
});

test('a page’s own address is left as it is, and so is the page once the tag has gone', async (t) => {
  const { come } = await shop(t);
  for (const [query, isOurs] of [
    ['?q=a%20b&flag#top', true],
    ['?room=12', false],
  ]) {
    const game = await come({ query });
    const address = game.page.url();
    assert.equal(await game.page.getByRole('dialog').count(), 0);
    for (const name of ['Online', 'Open a room']) await game.press(name);
    await gather(game, 1);
    assert.equal(game.page.url(), isOurs ? address.replace('#', `&room=${roomOf(game)}#`) : address);
    await game.press('Leave the room');
    assert.equal(game.page.url(), address);
    await game.page.evaluate(() => document.querySelector('og-arcade').remove());
    assert.equal(await game.page.evaluate(() => document.adoptedStyleSheets.length), 0);
  }
});

test('a player who is banned in a room is told so, then and when they try to come back', async (t) => {
  const { arcade, come } = await shop(t);
  const token = await tokenFor('Bo');
  const { room } = await (await arcade.guest('Ada')).ask('POST', 'rooms');
  const bo = await come({ token, query: `?room=${room}` });
  await gather(bo, 1);
  const { player } = await arcade.visitor({ authorization: `Bearer ${token}` }).ask('GET', 'me');
  await arcade.visitor({ authorization: `Bearer ${ADMIN_TOKEN}` }).ask('PUT', `admin/players/${player.id}/ban`);
  await bo.sees('have barred you');
  await bo.page.goto(`${bo.page.url()}?room=${room}`);
  await bo.sees('have barred you');
});

test('the rooms’ script is asked for again until it comes, and the game plays meanwhile', async (t) => {
  const arcade = await arcadeFor(t, undefined, { ARCADE_ORIGINS: SHOP });
  const allow = /Failed to load resource|rooms\.js can't be loaded/;
  const game = await visitShop(t, shopPage(arcade.origin, 'mallet-ring'), { ...LIVE, allow });
  await game.page.route('**/og-arcade.rooms.js*', (route) => route.abort());
  const told = game.page.waitForEvent('console', (message) => /Serve it beside/.test(message.text()));
  await game.reload();
  await told;
  await game.until((game) => game.player);
  await game.page.unrouteAll();
  await game.page.getByRole('button', { name: /online/i }).waitFor();
});

test('a page of another version plays on, until its game can’t follow the match, and then says both versions', async (t) => {
  const { come, decree } = await shop(t);
  const game = await come({ allow: /Failed to load|WebSocket|The game is version 0\.9\.0 and the arcade \d/ });
  await game.read((game) => void (game.constructor.version = '0.9.0'));
  await game.press('Online');
  await game.press('Quick match');
  await gather(game, 1);
  await decree(roomOf(game), { order: 'start' });
  await game.enters('playing');
  await game.read((game) => game.receive(new Uint32Array([0xff000001]).buffer));
  await game.sees(`This page has version 0.9.0 of the game, and the room needs ${VERSION}. Reload the page.`);
  assert.deepEqual([await game.get('online'), roomOf(game)], [false, null]);
});
