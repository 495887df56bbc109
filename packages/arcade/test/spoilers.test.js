// One visitor can't spoil it for the others. The limits are the defaults.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { distinctRounds, handsFor, longReplay, signed } from '../src/rounds.ts';
import { DEFAULT_LIMITS } from '../src/server.ts';
import { sql } from '../src/sql.ts';
import { arcadeFor, assertRefused, assertTurnedAway, attempt, enter, handIn, onBoth, SAVE, stateOf } from './kit.js';

const [SPOILER, OTHER] = [{ localAddress: '127.0.0.2' }, { localAddress: '127.0.0.3' }];

/** As a game writes it after so many rounds and levels. */
function realSave(rounds, levels = 0) {
  const record = (level) => ({
    level,
    durationMs: 31400.25,
    completedAt: new Date(1798e9 + level).toISOString(),
    score: 28913,
  });
  const numbers = Array.from({ length: levels }, (_, at) => at + 1);
  const bests = Object.fromEntries(numbers.map((level) => [level, 31400.25]));
  return stateOf({
    completedLevels: [...Array(rounds).fill(0), ...numbers].map(record),
    bestTimes: bests,
    bestScores: bests,
  });
}

onBoth('one address stores under 64 MiB of junk, and nobody’s real save is refused for it', async (t, database) => {
  const arcade = await arcadeFor(t, database, {
    ...DEFAULT_LIMITS,
    ARCADE_REQUESTS: '1000',
    logs: /ARCADE_(STORAGE|GUESTS)/,
  });
  const neighbours = await Promise.all(['Ada', 'Bo', 'Cy'].map((name) => arcade.guest(name, {}, SPOILER)));
  const guests = [];
  for (
    let client;
    (await (client = arcade.visitor({}, SPOILER)).send('PUT', '/api/me', { name: 'Junk' })).status === 200;
  )
    guests.push(client);
  const places = ['monster-block', 'crate-shift', 'mallet-ring'].flatMap((game) =>
    guests.map((guest) => [guest, game]),
  );
  let bytes = 0;
  /** Stores saves of one kind, and halves their size at each refusal. */
  async function fill(make, size, least) {
    while (size >= least && places.length && bytes < 64 << 20) {
      const [guest, game] = places.at(-1);
      const state = { ...make(size), gameId: `game-${game}` };
      const { status } = await guest.send('PUT', `/api/saves/${game}`, { version: 0, state });
      if (status === 200) bytes += places.pop() && JSON.stringify(state).length;
      else size >>= 1;
    }
  }
  await fill((size) => stateOf({ extra: { junk: randomBytes(size).toString('hex') } }), 500_000, 3000);
  await arcade.logged(/ARCADE_STORAGE/);
  await neighbours[0].ask('PUT', SAVE, { version: 0, state: realSave(200, 999) });

  // Junk that imitates real saves can't use up what each player has to themselves.
  await fill((size) => realSave(0, size), 999, 1);
  await neighbours[0].ask('PUT', SAVE, { version: 1, state: realSave(201, 999) });
  await neighbours[1].ask('PUT', SAVE, { version: 0, state: realSave(200, 10) });
  await (
    await arcade.guest('Di', {}, OTHER)
  ).ask('PUT', SAVE, { version: 0, state: stateOf({ extra: { hosts: 'x'.repeat(1e6) } }) });
  const [stored] = await sql(database, 'SELECT SUM(length(state)) FROM saves');
  assert.ok(stored > 16 << 20 && stored < 50 << 20, stored);
});

onBoth('writing a large save over and over has a limit too', async (t, database) => {
  const ada = await (await arcadeFor(t, database, { ...DEFAULT_LIMITS, logs: /ARCADE_STORAGE/ })).guest('Ada');
  const state = stateOf({ junk: 'x'.repeat(1e6) });
  for (let version = 0; version < 19; version++) await ada.ask('PUT', SAVE, { version, state });
  await assertRefused(ada, 'PUT', SAVE, { version: 19, state }, 429, 'too-many');
  await ada.ask('PUT', SAVE, { version: 19, state: realSave(200) });
});

onBoth(
  'others get a room when one address has opened them all, whether or not it sits in them',
  async (t, database) => {
    const arcade = await arcadeFor(t, database, { ARCADE_ROOMS: '8', logs: /ARCADE_ROOMS/ });
    async function open(line) {
      const guest = await arcade.guest('Owner', {}, line);
      return { guest, ...(await guest.ask('POST', 'rooms')) };
    }
    const sit = async ({ guest, room }) => (await enter(guest, room)).next(({ isOwnerHere }) => isOwnerHere);
    const isOpen = async ({ guest, room }) => (await guest.send('GET', `/api/rooms/${room}`)).status === 200;
    const [early, hoard] = [await open(OTHER), []];
    while (hoard.length < 7) hoard.push(await open(SPOILER));

    const [stranger, neighbour] = [await open(), await open(SPOILER)];
    assert.deepEqual(await Promise.all([early, ...hoard].map(isOpen)), [
      true,
      false,
      false,
      true,
      true,
      true,
      true,
      true,
    ]);
    await Promise.all([neighbour, ...hoard.slice(2)].map(sit));
    await assertRefused(await arcade.guest('More', {}, SPOILER), 'POST', 'rooms', undefined, 503, 'busy');
    const late = await open({ localAddress: '127.0.0.4' });
    assert.deepEqual(await Promise.all([early, stranger, late].map(isOpen)), [true, true, true]);
    await arcade.logged(/ARCADE_ROOMS/);
  },
);

onBoth('a replay’s setup is checked before it is played, and a ticket has few tries', async (t, database) => {
  const arcade = await arcadeFor(t, database, DEFAULT_LIMITS);
  const spoiler = await arcade.guest('Spoiler');
  const [first, second, third] = [
    await attempt(spoiler, 'daily/crate-shift'),
    await attempt(spoiler),
    await attempt(spoiler),
  ];
  const wrong = longReplay((first.seed ^ 1) >>> 0);
  // Playing this one would show that it is cut short.
  await assertTurnedAway(spoiler, first, signed(wrong.slice(0, 900)), 422, 'other-setup');

  async function flood({ ticket }, replay, reason) {
    const replies = await Promise.all(
      [...Array(110)].map(() => spoiler.send('PUT', `/api/attempts/${ticket}`, { replay })),
    );
    assert.deepEqual(new Set(replies.map(({ body }) => body.reason)), new Set([reason, 'too-many']));
    return replies.filter(({ body }) => body.reason === reason).length;
  }
  assert.ok((await flood(first, wrong, 'other-setup')) < 30);
  const left = (await handsFor('monster-block'))(second.seed, 0, { frames: 100 }).replay;
  assert.ok((await flood(second, left, 'not-complete')) < 8);
  assert.equal((await handIn(spoiler, third, (await distinctRounds('monster-block', third.seed, 1))[0])).place, 1);
});

onBoth('behind a proxy, one visitor’s sockets are counted too', async (t, database) => {
  const settings = { ARCADE_BEHIND_PROXY: 'true', ARCADE_CONNECTIONS_EACH: '2', logs: /ARCADE_CONNECTIONS_EACH/ };
  const arcade = await arcadeFor(t, database, settings);
  const from = (address) => arcade.guest('Ada', { 'x-forwarded-for': address });
  const [spoilers, other] = [[await from('192.0.2.1'), await from('192.0.2.1')], await from('192.0.2.2')];
  const { room } = await other.ask('POST', 'rooms');
  for (const guest of spoilers) await enter(guest, room);
  await assertRefused(spoilers[0], 'GET', 'me', undefined, 503, 'busy');
  await enter(other, room);
});
