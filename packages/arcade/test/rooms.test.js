// Rooms, through bare sockets. `online.test.js` has them in browsers.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { tokenFor } from '../src/client.ts';
import { DUEL } from '../src/rounds.ts';
import { ADMIN_TOKEN } from '../src/server.ts';
import { arcadeFor, assertRefused, enter, eventually, onBoth } from './kit.js';

const lane = (word) => word >>> 28;
const isSnapshot = (message) => lane(message[0]) === 15;
const seatOf = (snapshot) => (snapshot[0] >> 12) & 15;
const namesIn = (snapshot) => `${Buffer.from(snapshot.buffer, (snapshot[0] % 4096) * 4)}`.trim();
const has = (wanted) => (message) => message.some?.((word) => lane(word) === wanted) && !isSnapshot(message);

const nth = (number) => (message) => message.last?.number === number && !message.last.isPending;
const FIRST_HUNTS = { order: 'next-turn', hunters: [0], effects: [] };

/** Gives an admin's order. */
const decree = (arcade, room, order) =>
  arcade.visitor({ authorization: `Bearer ${ADMIN_TOKEN}` }).ask('POST', `admin/rooms/${room}/orders`, order);

async function party(t, database, settings, names = ['Ada', 'Bo']) {
  const arcade = await arcadeFor(t, database, settings);
  const guests = await Promise.all(names.map((name) => arcade.guest(name)));
  const { room } = await guests[0].ask('POST', 'rooms');
  const lines = [];
  for (const guest of guests) {
    lines.push(await enter(guest, room));
    await eventually(async () => (await guest.ask('GET', `rooms/${room}`)).people.some(({ isYou }) => isYou));
  }
  const order = (order) => guests[0].ask('POST', `rooms/${room}/orders`, order);
  return { arcade, guests, room, lines, order, decree: (order) => decree(arcade, room, order) };
}

/** Stands still, but is there. */
function attend({ socket }) {
  socket.on('message', (data, isBinary) => {
    const last = isBinary && data.readUInt32LE(data.length - 4);
    if (lane(last) === 12) socket.send(Uint32Array.of((last + 8) << 11));
  });
}

onBoth('a finished match counts toward the season and the total, and a stopped one doesn’t', async (t, database) => {
  for (const [played, season] of [
    [1, 'Spring'],
    [2, 'Summer'],
  ]) {
    const { arcade, guests, lines, decree: order } = await party(t, database, { ARCADE_SEASON: season });
    lines.forEach(attend);
    await order({ order: 'start', rules: { ...DUEL, huntSeconds: 60 } });
    await order({ order: 'stop' });
    await lines[1].next(has(10));
    await lines[1].next(({ isPlaying }) => isPlaying === false);

    await order({ order: 'next-turn', hunters: [0], effects: [] });
    await order({ order: 'start', rules: DUEL });
    const snapshot = await lines[1].next(isSnapshot);
    assert.deepEqual([seatOf(snapshot), namesIn(snapshot)], [1, 'Ada\nBo']);
    await lines[1].next(nth(2));
    const leaders = await guests[1].ask('GET', 'leaders');

    const names = (table) => table.top.map(({ name, count, place }) => `${place} ${name} ${count}`).sort();
    assert.equal(leaders.season, season);
    assert.deepEqual(
      Object.fromEntries(Object.entries(leaders.inSeason).map(([name, table]) => [name, names(table)])),
      {
        wins: ['1 Bo 1'],
        knockouts: [],
        timesPicked: ['1 Ada 1'],
        matches: ['1 Ada 1', '1 Bo 1'],
        turnsSurvived: ['1 Bo 1'],
      },
    );
    assert.equal(leaders.total.wins.top.length, played);
    assert.equal((await arcade.visitor().ask('GET', 'leaders?season=Spring')).inSeason.wins.top.length, 1);
    await assertRefused(guests[0], 'GET', 'leaders?season=%00', undefined, 400, 'bad-request');
  }
});

test('only a room’s owner or an admin gives it orders', async (t) => {
  const { arcade, guests, room, lines, order } = await party(t);
  const admin = arcade.visitor({ authorization: `Bearer ${ADMIN_TOKEN}` });
  const orders = [
    { order: 'rules', rules: { fighters: 9 } },
    { order: 'start' },
    { order: 'next-turn', hunters: [1] },
    { order: 'stop' },
  ];
  const [owners, admins] = [`rooms/${room}/orders`, `admin/rooms/${room}/orders`];
  const namesake = await arcade.guest('Ada');
  for (const each of orders) {
    const before = await guests[1].ask('GET', `rooms/${room}`);
    for (const other of [guests[1], namesake]) await assertRefused(other, 'POST', owners, each, 403, 'not-owner');
    await assertRefused(arcade.visitor(), 'POST', owners, each, 401, 'no-player');
    const account = arcade.visitor({ authorization: `Bearer ${await tokenFor('admin')}` });
    await assertRefused(guests[0], 'POST', admins, each, 401, 'no-staff');
    await assertRefused(account, 'POST', admins, each, 401, 'bad-token');
    assert.deepEqual(await guests[1].ask('GET', `rooms/${room}`), before);
    await admin.ask('POST', admins, each);
    if (each.order === 'start') await assertRefused(guests[0], 'POST', owners, each, 409, 'wrong-stage');
    if (each.order === 'next-turn') await lines[1].next(has(11));
  }
  await lines[1].next(({ isPlaying }) => isPlaying === false);
  await assertRefused(guests[0], 'POST', owners, { order: 'stop' }, 409, 'wrong-stage');
  assert.deepEqual(
    (await admin.ask('GET', 'admin/rooms')).rooms.map(({ room, rules }) => [room, rules]),
    [[room, { fighters: 9 }]],
  );

  // Words that would be orders from the server are only inputs from a player, and only for their own seat.
  await order({ order: 'start' });
  await lines[1].next(isSnapshot);
  lines[1].socket.send(Uint32Array.of(10 << 28, (11 << 28) | 5, 0x1c0));
  const echo = await lines[1].next((message) => message.some?.((word) => lane(word) < 12));
  assert.deepEqual(
    [...echo].filter((word) => lane(word) < 12),
    [(1 << 28) | 0x1c0],
  );
});

test('only the default rules or an admin’s count, and everyone is told which beforehand', async (t) => {
  const { guests, lines, order, decree } = await party(t);
  const counts = async (give, content) => (await give(content)).counts;
  const rules = (rules) => ({ order: 'rules', rules });
  for (const changed of [{ fighters: 2 }, { botSkill: 'easy' }, { effects: { ice: { enabled: false } } }, DUEL]) {
    assert.equal(await counts(order, rules(changed)), false);
    assert.equal((await lines[1].next((told) => isDeepStrictEqual(told.rules, changed))).counts, false);
  }
  // An admin who only starts it hasn't approved of them.
  await decree(FIRST_HUNTS);
  assert.equal(await counts(decree, { order: 'start' }), false);
  assert.deepEqual((await lines[1].next(nth(1))).last.counts, false);

  assert.equal(await counts(order, rules({ fighters: 6, botSkill: 'normal', theme: 'random' })), true);
  assert.equal(await counts(order, FIRST_HUNTS), false);
  assert.equal(await counts(order, { order: 'next-turn' }), true);
  assert.equal(await counts(decree, rules(DUEL)), true);
  assert.equal(await counts(order, rules({ ...DUEL, botSkill: 'easy' })), false);
  assert.equal(await counts(order, { order: 'start', rules: DUEL }), true);
  assert.equal(await counts(order, FIRST_HUNTS), false);
  const after = await lines[1].next(nth(2));
  assert.deepEqual([after.last.counts, after.counts, after.rules], [false, true, DUEL]);
  assert.equal((await guests[1].ask('GET', 'leaders')).total.matches.yours, 0);
});

test('all learn the last result, that a bot’s win isn’t its player’s, and who stopped a match', async (t) => {
  const { arcade, guests, room, lines, order, decree } = await party(t, undefined, {}, ['Ada', 'Аda']);
  for (const [number, give, who] of [
    [1, order, 'owner'],
    [2, decree, 'admin'],
  ]) {
    await order({ order: 'start' });
    await give({ order: 'stop' });
    const { stoppedBy, counts, winner } = (await lines[1].next(nth(number))).last;
    assert.deepEqual([stoppedBy, counts, winner], [who, false, null]);
  }

  attend(lines[0]);
  await decree(FIRST_HUNTS);
  await decree({ order: 'start', rules: DUEL });
  const snapshot = await lines[1].next(isSnapshot);
  lines[1].socket.terminate();
  await lines[0].next(nth(3));
  const { last, people, ownerMark } = await (await enter(guests[1], room)).next(nth(3));
  assert.deepEqual(
    [last.winner, last.counts, last.stoppedBy, last.people.map(({ won, isYou }) => [won, isYou]).flat()],
    [1, true, null, [false, false, false, true]],
  );
  const watcher = await (await enter(await arcade.guest('Cy'), room)).next(nth(3));
  assert.deepEqual([watcher.last.winner, watcher.people[2].mark], [1, undefined]);
  const { wins, matches } = (await guests[1].ask('GET', 'leaders')).total;
  assert.deepEqual([wins.top, matches.yours], [[], 1]);

  // The second name begins with a Cyrillic letter.
  const marks = people.map(({ mark }) => mark);
  assert.equal(new Set(marks.filter(Boolean)).size, 2);
  assert.deepEqual([ownerMark, last.people.map(({ mark }) => mark)], [marks[0], marks]);
  assert.deepEqual(matches.top.map(({ mark }) => mark).sort(), marks.toSorted());
  assert.equal(namesIn(snapshot), `Ada #${marks[0]}\nАda #${marks[1]}`);
});

test('a room outlasts a reload, and passes to whoever has been there longest when its owner leaves', async (t) => {
  const { guests, room, lines } = await party(t, undefined, {}, ['Ada', 'Bo', 'Cy']);
  const [ada, bo] = guests;
  for (const at of [1, 0]) {
    lines[at].socket.close();
    await lines[2].next(({ people }) => people.length === 2);
    lines[at] = await enter(guests[at], room);
    assert.equal((await lines[2].next(({ people }) => people.length === 3)).owner, 'Ada');
  }
  lines[0].socket.close(1000, 'left');
  assert.equal((await lines[1].next(({ isYours }) => isYours)).owner, 'Bo');
  await assertRefused(ada, 'POST', `rooms/${room}/orders`, { order: 'start' }, 403, 'not-owner');
  assert.equal((await bo.ask('POST', `rooms/${room}/orders`, { order: 'start' })).isPlaying, true);
  assert.equal((await bo.ask('POST', 'rooms')).room, room);
  assert.notEqual((await ada.ask('POST', 'rooms')).room, room);
});

test('quick match seats those who ask at once together, takes no orders from them, and plays again', async (t) => {
  const arcade = await arcadeFor(t, undefined, { ARCADE_ROOMS: '2' });
  const guests = await Promise.all([...Array(11).keys()].map((at) => arcade.guest(`Player ${at}`)));
  const seek = async (guest) => (await guest.ask('POST', 'quick-match')).room;
  await assertRefused(arcade.visitor(), 'POST', 'quick-match', undefined, 401, 'no-player');
  const rooms = await Promise.all(guests.map(seek));
  assert.deepEqual(await Promise.all(guests.map(seek)), rooms);
  const [[[odd]], [ten, room]] = [...new Set(rooms)]
    .map((room) => [guests.filter((_, at) => rooms[at] === room), room])
    .sort(([a], [b]) => a.length - b.length);
  assert.equal(ten.length, 10);

  // One who leaves while waiting gives up their seat, and their room gives way to another.
  const spare = await seek(odd);
  const waiting = await enter(odd, spare);
  const { startsInMs, isQuick } = await waiting.next(({ people }) => people[0]?.isReady);
  assert.ok(isQuick && startsInMs <= 12_000);
  waiting.socket.close(1000, 'left');
  await eventually(async () => (await odd.ask('GET', `rooms/${spare}`)).startsInMs === null);
  await odd.ask('POST', 'rooms');

  const lines = await Promise.all(ten.map((guest) => enter(guest, room)));
  const seats = await Promise.all(lines.map(async (line) => seatOf(await line.next(isSnapshot))));
  assert.deepEqual(seats.toSorted(), [...ten.keys()]);
  for (const guest of ten)
    for (const order of [{ order: 'stop' }, FIRST_HUNTS, { order: 'rules', rules: DUEL }])
      await assertRefused(guest, 'POST', `rooms/${room}/orders`, order, 403, 'not-owner');
  const { isPlaying, counts, rules } = await odd.ask('GET', `rooms/${room}`);
  assert.deepEqual([isPlaying, counts, rules], [true, true, {}]);

  // Only those who ask again are seated again.
  await decree(arcade, room, { order: 'stop' });
  await Promise.all(lines.map((line) => line.next(nth(1))));
  assert.deepEqual([await seek(ten[8]), await seek(ten[9])], [room, room]);
  await decree(arcade, room, { order: 'start' });
  const again = await Promise.all(lines.map(async (line) => seatOf(await line.next(isSnapshot))));
  assert.deepEqual([again.slice(0, 8), again.slice(8).sort()], [Array(8).fill(10), [0, 1]]);
});

test('no token opens the admin routes while none is set', async (t) => {
  const arcade = await arcadeFor(t, undefined, { ARCADE_ADMIN_TOKEN: undefined });
  for (const token of ['', 'undefined', ADMIN_TOKEN])
    await assertRefused(
      arcade.visitor({ authorization: `Bearer ${token}` }),
      'GET',
      'admin/rooms',
      undefined,
      404,
      'not-found',
    );
});

test('ten play and twenty watch, a seat is kept for whoever drops, and a second tab takes over', async (t) => {
  const names = [...Array(29).keys()].map((at) => `Player ${at}`);
  const { arcade, guests, room, lines, order } = await party(t, undefined, {}, names);
  await order({ order: 'start', rules: { huntSeconds: 60 } });
  const seats = await Promise.all(lines.map(async (line) => seatOf(await line.next(isSnapshot))));
  assert.deepEqual(
    seats,
    names.map((_, at) => Math.min(at, 10)),
  );

  lines[3].socket.terminate();
  await lines[0].next(({ people }) => people?.[3].isHere === false);
  const account = await enter(arcade.visitor(), room, ['arcade', await tokenFor('42')]);
  assert.equal(seatOf(await account.next(isSnapshot)), 10);
  assert.deepEqual(await (await enter(await arcade.guest('Late'), room)).closed, [4002, 'full']);
  assert.equal(seatOf(await (await enter(guests[3], room)).next(isSnapshot)), 3);
  assert.equal(seatOf(await (await enter(guests[4], room)).next(isSnapshot)), 4);
  assert.deepEqual(await lines[4].closed, [4001, 'replaced']);

  assert.equal(await arcade.stop(), 0);
  assert.deepEqual(await lines[0].closed, [4000, 'closed']);
});

test('a player has one room, rooms have a limit, and an empty one can’t start', async (t) => {
  const arcade = await arcadeFor(t, undefined, { ARCADE_ROOMS: '1', logs: /ARCADE_ROOMS/ });
  const ada = await arcade.guest('Ada');
  const { room } = await ada.ask('POST', 'rooms');
  assert.deepEqual(await ada.ask('POST', 'rooms'), { room });
  await assertRefused(await arcade.guest('Bo'), 'POST', 'rooms', undefined, 503, 'busy');
  await assertRefused(ada, 'POST', `rooms/${room}/orders`, { order: 'start' }, 409, 'nobody-here');
  await assertRefused(ada, 'GET', 'rooms/a-nosuch', undefined, 404, 'no-room');
  await assertRefused(ada, 'GET', `rooms/${room}/socket`, undefined, 400, 'bad-request');
  assert.match(`${await once(arcade.visitor().socket(room), 'error')}`, /401/);
});

test('a socket that is too large, malformed, too quick or never reads is closed, and the others play on', async (t) => {
  const { guests, room, lines, order } = await party(t, undefined, {}, [
    'Ada',
    'Large',
    'Odd',
    'Text',
    'Quick',
    'Deaf',
  ]);
  const [honest, large, odd, text, quick, deaf] = lines;
  await order({ order: 'start', rules: { huntSeconds: 60, maxEffects: 0, chaosChance: 0, fighters: 10 } });
  deaf.socket.pause();
  large.socket.send(Buffer.alloc(260));
  odd.socket.send(Buffer.alloc(5));
  text.socket.send('{"order":"stop"}');
  for (let count = 0; count < 5000; count++) quick.socket.send(Uint32Array.of(1));
  const reasons = await Promise.all([large, odd, text, quick].map(async ({ closed }) => (await closed)[1]));
  assert.deepEqual(reasons, ['too-large', 'malformed', 'malformed', 'too-many']);
  await eventually(async () => !(await guests[0].ask('GET', `rooms/${room}`)).people[5].isHere);
  deaf.socket.terminate();

  let tick = 0;
  await honest.next((message) => {
    if (has(12)(message)) for (const word of message) if (lane(word) === 12) assert.equal(word % 2 ** 28, ++tick);
    return message.people?.[5]?.isHere === false;
  });
  assert.ok(tick > 100);
});
