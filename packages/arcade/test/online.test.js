// Rooms, in browsers.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { open, origin, pageOf, publish } from '../../core/test/harness.js';
import { launchLight } from '../../tooling/src/drive/browser.ts';
import { gameNamed, ROOT } from '../../tooling/src/paths.ts';
import { Client, tokenFor } from '../src/client.ts';
import { playParty } from '../src/party.ts';
import { slowLine } from '../src/slow-line.ts';
import { arcadeFor, assertRefused, eventually } from './kit.js';
import { visit } from './pages.js';

const CALM = { fighters: 2, huntSeconds: 60, wheelSeconds: 1, maxEffects: 0, chaosChance: 0 };
const DUEL = { ...CALM, huntSeconds: 1, baseRadius: 3, maxRadius: 3 };
/** In real time, with nothing drawn. */
const LIVE = {
  realClock: true,
  viewport: { width: 400, height: 700 },
  before: () =>
    ['clear', 'drawElementsInstanced'].forEach((name) => (WebGL2RenderingContext.prototype[name] = () => {})),
};

const script = publish(
  readFileSync(gameNamed('mallet-ring').bundle),
  { 'content-type': 'text/javascript' },
  '/ring.js',
);
const hostsPage = publish(
  pageOf('<og-mallet-ring recording="off"></og-mallet-ring>', { script: `<script src="${script}"></script>` }),
);
const openHostsPage = (t, options) => open(t, { url: hostsPage, selector: 'og-mallet-ring', ...options });

test('four browsers finish a match through a room’s link, while one drops and returns and a fifth watches', async (t) => {
  const [arcade, browser] = [await arcadeFor(t), await launchLight()];
  t.after(() => browser.close());
  const { views, frames, problems } = await playParty(arcade.origin, [browser]);
  assert.deepEqual(problems, []);
  assert.deepEqual(
    views.map(({ seat }) => seat),
    [0, 1, 2, 3, -1],
  );
  const [{ fighters, knockouts }] = views;
  assert.deepEqual(
    fighters.map(({ name }) => name),
    ['Ada', '<i>Bo</i>', 'Cy', 'Di'],
  );
  assert.equal(fighters.filter(({ alive }) => alive).length, 1);
  for (const view of views) assert.deepEqual(view.fighters, fighters);
  // Knockouts that fall in one frame are told in the order of their seats.
  const bySeat = (knockouts) => knockouts.toSorted((a, b) => a.fighter - b.fighter);
  assert.equal(knockouts.length, 3);
  for (const seat of [1, 2, 3]) assert.deepEqual(bySeat(views[seat].knockouts), bySeat(knockouts));
  assert.ok(frames.includes(1), `A jump shows before the server has heard of it: ${frames}`);
});

test('a pause stops nobody else, the owner stops a match and starts another, and leaving gives the game back', async (t) => {
  const arcade = await arcadeFor(t);
  const [ada, bo] = [await arcade.guest('Ada'), await arcade.guest('Bo')];
  const { room } = await ada.ask('POST', 'rooms');
  const order = (content) => ada.ask('POST', `rooms/${room}/orders`, content);
  const join = (guest) =>
    visit(t, arcade.origin, 'mallet-ring', { guest, query: `?room=${room}&block=5&beat=100`, ...LIVE });
  const owner = await join(ada);
  await owner.page.locator('.people .you').waitFor();
  const friend = await join(bo);
  await friend.sees(/Waiting for .Ada. to start/);
  assert.equal(await friend.page.getByRole('button', { name: 'Start' }).count(), 0);

  await order({ order: 'next-turn', hunters: [0] });
  await order({ order: 'start', rules: CALM });
  await Promise.all([owner, friend].map((game) => game.until((game) => game.round.stage === 'hunt')));
  await friend.page.keyboard.press('Escape');
  await friend.sees('a bot plays for you');
  await owner.until((game) => !game.round.fighters[1].person && game.phase === 'playing');
  await friend.read((game) => game.resume());
  await owner.until((game) => game.round.fighters[1].person);

  await owner.page.keyboard.press('Escape');
  await owner.press('Room');
  await owner.press('Stop it');
  await Promise.all([owner, friend].map((game) => game.enters('home')));
  await friend.sees(/Waiting for .Ada. to start/);

  await order({ order: 'next-turn', hunters: [0] });
  await order({ order: 'start', rules: DUEL });
  await Promise.all([owner, friend].map((game) => game.enters('result')));
  const ends = await Promise.all([owner, friend].map(async (game) => (await game.details('og-round-end')).at(-1)));
  assert.deepEqual(
    ends.map(({ won, online, replay }) => [won, online, replay]),
    [
      [false, true, ''],
      [true, true, ''],
    ],
  );
  assert.doesNotMatch(await friend.text(), /You beat|Leave challenge/);
  await owner.press('Play again');
  await friend.enters('playing');
  await friend.enters('result');
  await owner.page.close();
  await friend.sees(/Ada. is away/);
  await friend.press('Room');
  await friend.sees(/Bo.’s room/);

  await friend.press('Leave the room');
  await friend.sees('Bo');
  await friend.press('Close');
  await friend.read((game) => game.play());
  await friend.enters('ready');
  const { fighters, seat } = await friend.round();
  assert.deepEqual([fighters.length, fighters[0].name, seat], [6, 'Pip', 0]);
  assert.deepEqual(await friend.details('og-error'), []);
});

test('a room outlasts a closed dialog, a line that dies in the lobby is mended, and a stop takes no stray tap', async (t) => {
  const arcade = await arcadeFor(t);
  const [ada, line] = [await arcade.guest('Ada'), await slowLine(arcade.origin, 0, 0)];
  t.after(line.close);
  const { room } = await ada.ask('POST', 'rooms');
  const order = (content) => ada.ask('POST', `rooms/${room}/orders`, content);
  const game = await visit(t, line.origin, 'mallet-ring', { query: `?room=${room}`, ...LIVE });
  for (const name of ['Close', 'Room']) await game.press(name);
  await game.sees(/Ada. is away/);

  const reconnected = game.page.waitForEvent('websocket').then((socket) => socket.waitForEvent('framereceived'));
  line.cut(true);
  line.cut(false);
  await reconnected;
  await order({ order: 'start', rules: CALM });
  await game.enters('playing');

  await game.read((game) => {
    const tag = game.closest('og-arcade');
    const tapLeave = () => (globalThis.tapped = tag.shadowRoot.querySelector('[role=dialog] > :last-child')).click();
    game.addEventListener('og-phase', () => tag.updateComplete.then(tapLeave), { once: true });
  });
  await order({ order: 'stop' });
  await game.until(() => globalThis.tapped?.textContent === 'Leave the room');
  assert.equal(await game.get('online'), true);
});

test('a gamepad leads from an online result to the room, and starts the next match', async (t) => {
  const arcade = await arcadeFor(t);
  const guest = await arcade.guest('Ada');
  const { room } = await guest.ask('POST', 'rooms');
  const game = await visit(t, arcade.origin, 'mallet-ring', { guest, query: `?room=${room}`, ...LIVE });
  await game.page.locator('.people .you').waitFor();
  await game.read(() => {
    globalThis.pad = { index: 0, mapping: 'standard', axes: [], buttons: [{ pressed: false }] };
    navigator.getGamepads = () => [globalThis.pad];
  });
  const tapUntil = (phase) =>
    eventually(async () => {
      if ((await game.phase()) === phase) return true;
      for (const pressed of [true, false])
        await game.read((_, pressed) => ((globalThis.pad.buttons[0].pressed = pressed), probe.settle()), pressed);
      await game.page.waitForTimeout(1200);
    });
  await guest.ask('POST', `rooms/${room}/orders`, { order: 'start', rules: DUEL });
  await game.enters('result');
  await tapUntil('home');
  await tapUntil('playing');
  assert.equal((await game.round()).fighters[0].name, 'Ada');
});

test('the manual’s few lines put another site’s page in a room', async (t) => {
  const arcade = await arcadeFor(t, undefined, { ARCADE_ORIGINS: origin });
  const account = await Client.account(arcade.origin, 'Ada');
  const { room } = await account.ask('POST', 'rooms');
  const [, lines] = /```js\n(const socket[^]*?)```/.exec(readFileSync(`${ROOT}docs/arcade-api.md`, 'utf8'));
  const game = await openHostsPage(t, LIVE);
  await game.read(
    (game, [lines, room, token]) =>
      new Promise((showRoom) => Function('game', 'room', 'token', 'showRoom', lines)(game, room, token, showRoom)),
    [lines.replace('wss://arcade.example', arcade.origin.replace('http', 'ws')), room, await tokenFor('Ada')],
  );
  await account.ask('POST', `rooms/${room}/orders`, { order: 'start', rules: DUEL });
  await eventually(async () => (await game.phase()) === 'result');
  assert.equal((await game.round()).fighters[0].name, 'Ada');
  assert.deepEqual(game.requests, [hostsPage, script]);
});

test('a bad message raises bad-input, and leaves the round on show alone', async (t) => {
  const game = await openHostsPage(t);
  await game.set({ online: true });
  await game.read((game) => game.play());
  const before = await game.round();
  await game.read((game) => {
    const snapshot = Uint32Array.from({ length: 900 }, (_, at) => (at ? at * 2654435761 : 0xf1000000 + 817));
    for (const data of [
      undefined,
      'text',
      {},
      new ArrayBuffer(0),
      new Uint8Array(5),
      snapshot.buffer,
      snapshot.buffer.slice(0, 4),
    ])
      game.receive(data);
  });
  await game.settle();
  const codes = (await game.details('og-error')).map(({ code }) => code);
  assert.deepEqual([...new Set(codes)], ['bad-input']);
  assert.deepEqual([await game.phase(), await game.round()], ['ready', before]);
});

test('the server takes just the rules that the element does, and names a bad field', async (t) => {
  const guest = await (await arcadeFor(t)).guest('Ada');
  const orders = `rooms/${(await guest.ask('POST', 'rooms')).room}/orders`;
  const game = await openHostsPage(t);
  const errorsFor = async (rules) => (
    await game.forgetEvents(),
    await game.set({ rules }),
    (await game.details('og-error')).length
  );
  const good = [
    {},
    DUEL,
    { theme: 'ember', botSkill: 'hard', shrink: 0.25, fighters: null },
    { effects: { ice: { enabled: false }, thunder: { weight: 3, radius: 3 } } },
  ];
  for (const rules of good) {
    assert.equal(await errorsFor(rules), 0);
    assert.deepEqual((await guest.ask('POST', orders, { order: 'rules', rules })).rules, rules);
  }
  const bad = {
    fighters: { fighters: 2.5 },
    huntSeconds: { huntSeconds: '5' },
    theme: { theme: 1 },
    people: { people: 2 },
    'effects.fire': { effects: { fire: {} } },
    'effects.ice.radius': { effects: { ice: { radius: 2 } } },
    'effects.ice.weight': { effects: { ice: { weight: 101 } } },
    'effects.ice.enabled': { effects: { ice: { enabled: 0 } } },
    'thunder.radius': { 'thunder.radius': 2 },
  };
  const refuse = (content) => assertRefused(guest, 'POST', orders, content, 400, 'bad-request');
  for (const [field, rules] of Object.entries(bad)) {
    assert.equal(await errorsFor(rules), 1, field);
    assert.ok((await refuse({ order: 'start', rules })).includes(field), field);
  }
  for (const turn of [{ hunters: [10] }, { effects: ['fire'] }, { hunter: [1] }])
    await refuse({ order: 'next-turn', ...turn });
  const { rules, isPlaying } = await guest.ask('GET', orders.replace('/orders', ''));
  assert.deepEqual([rules, isPlaying], [good.at(-1), false]);
});
