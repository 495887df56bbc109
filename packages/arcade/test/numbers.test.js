// What the admin page's first screen shows, the log of who did what, and /metrics.
import { parse } from 'csv-parse/sync';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { freePort } from '../src/daemons.ts';
import { Clock, fillDisk } from '../src/faults.ts';
import { restoreFixture } from '../src/fixtures.ts';
import { distinctRounds } from '../src/rounds.ts';
import { ADMIN_TOKEN } from '../src/server.ts';
import { lock, sql } from '../src/sql.ts';
import {
  arcadeFor,
  assertRefused,
  attempt,
  BOARD,
  databasesOf,
  enter,
  eventually,
  handIn,
  newDatabase,
  onBoth,
  rank,
  startDuel,
  todaysRounds,
} from './kit.js';

const adminOf = (arcade) => arcade.visitor({ authorization: `Bearer ${ADMIN_TOKEN}` });
const today = (client, days = 1) => client.ask('GET', `admin/today?days=${days}`);
const sumsOf = async (client, days) => (await today(client, days)).days.map((each) => Object.values(each).join(' '));
const problemsOf = async (client) => (await today(client)).problems.map(({ kind, setting }) => `${kind} ${setting}`);

onBoth('each day’s numbers follow rounds, matches and links, and outlast an erasure', async (t, database) => {
  const clock = new Clock();
  clock.set('2027-02-28T23:30Z');
  const arcade = await arcadeFor(t, database, clock.settings);
  const [admin, ada, phone, bo, cy] = [
    adminOf(arcade),
    ...(await Promise.all([...'APBC'].map((name) => arcade.guest(name)))),
  ];
  const [first, late] = [await attempt(ada), await attempt(bo)];
  const rounds = await distinctRounds('monster-block', first.seed, 4);
  await Promise.all([1, 2, 3].map(() => handIn(ada, first, rounds[0])));
  await rank(ada, rounds[1]);
  await rank(cy, rounds[2]);
  await assertRefused(bo, 'PUT', `attempts/${late.ticket}`, rounds[0], 409, 'copy');
  assert.deepEqual(await sumsOf(admin, 2), ['20270227 0 0 0', '20270228 2 3 0']);

  clock.set('2027-03-01T00:10Z');
  const { ended } = await startDuel([cy, await arcade.guest('D')]);
  assert.deepEqual((await today(admin)).rooms, { open: 1, people: 2, most: 100 });
  const next = await todaysRounds(arcade, 3);
  for (const [at, guest] of [phone, bo, cy].entries()) await rank(guest, next[at]);
  await ended;
  await eventually(async () => (await sumsOf(admin))[0] === '20270301 4 3 1');
  // Yesterday's round comes in after today's.
  await handIn(bo, late, rounds[3]);
  assert.deepEqual(await sumsOf(admin, 2), ['20270228 3 4 0', '20270301 4 3 2']);

  const link = async (one, other) => one.ask('POST', 'me/devices', await other.ask('POST', 'me/codes'));
  await link(ada, phone);
  assert.deepEqual(await sumsOf(admin, 2), ['20270228 3 4 0', '20270301 4 3 3']);
  await link(bo, cy);
  const linked = ['20270228 2 4 0', '20270301 3 3 2'];
  assert.deepEqual(await sumsOf(admin, 2), linked);
  await sql(database, 'DELETE FROM players');
  assert.deepEqual([await sumsOf(admin, 2), await sql(database, 'SELECT * FROM visits')], [linked, []]);

  const { body } = await admin.send('GET', '/api/admin/numbers.csv?language=de');
  const [headings, ...rows] = parse(body, { bom: true, delimiter: ';' });
  assert.deepEqual([headings[0], ...rows.map(String)], ['Tag', '2027-02-28,2,4,0', '2027-03-01,3,3,2']);
  for (const days of ['0', '3661', 'many'])
    await assertRefused(admin, 'GET', `admin/today?days=${days}`, undefined, 400, 'bad-request');
});

for (const format of [1, 4])
  onBoth(`the numbers of a database of format ${format} are filled in`, async (t, database) => {
    await restoreFixture(format, database);
    const runs = await sql(database, 'SELECT day, player FROM attempts JOIN runs USING (ticket)');
    const played = runs.map((row) => row.split('|'));
    const expected = [...new Set(played.map(([day]) => day))].sort().map((day) => {
      const rounds = played.filter(([each]) => each === day).map(([, player]) => player);
      const players = [...new Set(rounds)];
      const returned = players.filter((player) => played.some(([each, other]) => other === player && each < day));
      return `${day} ${players.length} ${rounds.length} ${returned.length}`;
    });
    const clock = new Clock();
    clock.set('2027-06-01T12:00Z');
    const sums = await sumsOf(adminOf(await arcadeFor(t, database, clock.settings)), 365);
    assert.ok(expected.length > 0);
    assert.deepEqual(
      sums.filter((day) => !day.endsWith(' 0 0 0')),
      expected,
    );
  });

test('what the log warns of is on Today, with its setting, for a day', async (t) => {
  const clock = new Clock();
  const arcade = await arcadeFor(t, undefined, {
    ...clock.settings,
    ARCADE_GUESTS: '1',
    ARCADE_OIDC_ISSUER: `http://127.0.0.1:${await freePort()}`,
    ARCADE_JWT_AUDIENCE: 'shop',
    logs: /ARCADE_/,
  });
  await arcade.guest('Ada');
  for (let times = 3; times--;) await assertRefused(arcade.visitor(), 'PUT', 'me', {}, 429, 'too-many');
  await assertRefused(arcade.visitor(), 'PUT', 'me', { name: 'a'.repeat(9000) }, 413, 'too-large');
  await arcade.visitor({ origin: 'https://shop.example' }).send('GET', '/api/me');
  await arcade.visitor({ 'x-forwarded-for': '192.0.2.1' }).ask('GET', 'me');
  await arcade.logged(/Can't fetch the keys/);
  const admin = adminOf(arcade);
  const lasting = 'sign-in ARCADE_OIDC_ISSUER';
  assert.deepEqual((await problemsOf(admin)).sort(), [
    'limit ARCADE_GUESTS',
    'limit null',
    'origin ARCADE_ORIGINS',
    'proxy ARCADE_BEHIND_PROXY',
    lasting,
  ]);
  assert.equal((await today(admin)).problems.find(({ setting }) => setting === 'ARCADE_GUESTS').count, 3);
  clock.step(86_400);
  assert.deepEqual(
    (await problemsOf(admin)).filter((problem) => problem !== lasting),
    [],
  );
});

onBoth('Today says so when the database can be read but not written', async (t, database, kind) => {
  const arcade = await arcadeFor(t, database, { logs: /database/ });
  const ada = await arcade.staff();
  assert.deepEqual(await problemsOf(ada), []);
  const mend = kind === 'SQLite' ? fillDisk(await databasesOf(kind), arcade.pid) : await lock(database, 'pulse');
  try {
    assert.deepEqual(await problemsOf(ada), ['database null']);
  } finally {
    await mend();
  }
});

onBoth('the log comes in pages with no line missed, and can be narrowed to a player', async (t, database) => {
  const arcade = await arcadeFor(t, database);
  const [ada, bo] = [await arcade.staff('Ada'), await arcade.guest('Bo')];
  // Many share a millisecond.
  const numbers = 'WITH RECURSIVE counted (n) AS (SELECT 100 UNION ALL SELECT n + 1 FROM counted WHERE n < 219)';
  await sql(
    database,
    `INSERT INTO deeds (id, at_ms, kind, player, was) ${numbers}
    SELECT 'd' || n, n / 7, 'rename', (SELECT id FROM players WHERE n % 6 > 0), '' || n FROM counted`,
  );
  const { room } = await bo.ask('POST', 'rooms');
  await ada.ask('POST', `admin/rooms/${room}/orders`, { order: 'rules', rules: {} });
  async function pages(query, after = '') {
    const { deeds, next } = await ada.ask('GET', `admin/log?${query}&after=${after}`);
    return [deeds, ...(next ? await pages(query, next) : [])];
  }
  const all = await pages('');
  const seeded = [...Array(120).keys()].map((at) => `${219 - at}`);
  assert.deepEqual(
    all.map(({ length }) => length),
    [50, 50, 23],
  );
  assert.deepEqual(
    all.flat().map(({ was, became, kind }) => was ?? became ?? kind),
    ['rules', 'Ada', 'invite', ...seeded],
  );
  assert.ok(!JSON.stringify(all).includes(room));

  const { id } = (await bo.ask('GET', 'me')).player;
  const own = await pages(`player=${id}`);
  assert.deepEqual([own.length, own[0][0].player], [2, { id, name: 'Bo' }]);
  assert.deepEqual(
    own.flat().map(({ was }) => was),
    seeded.filter((n) => n % 6),
  );
  assert.deepEqual(await pages('player=%00'), [[]]);
  await assertRefused(ada, 'GET', 'admin/log?after=1.%00', undefined, 400, 'bad-request');
});

test('/metrics is for the admin’s token alone, and has nothing that a visitor chose', async (t) => {
  const arcade = await arcadeFor(t, await newDatabase());
  const [ada, [round]] = [await arcade.guest('Ada'), await todaysRounds(arcade, 1)];
  for (const other of [arcade.visitor(), ada, await arcade.staff(), arcade.visitor({ authorization: 'Bearer x' })])
    assert.equal((await other.send('GET', '/metrics')).status, 401);
  const ticket = await attempt(ada);
  for (let times = 2; times--;) await handIn(ada, ticket, round);
  for (const [method, path] of [
    ['GET', '/chosen'],
    ['GET', '/api/chosen'],
    ['GET', '/api/daily/chosen'],
    ['PURGE', `/api/${BOARD}`],
  ])
    await ada.send(method, path);
  const { room } = await ada.ask('POST', 'rooms');
  const line = await enter(ada, room);
  await line.next(({ isOwnerHere }) => isOwnerHere);
  await ada.ask('POST', `rooms/${room}/orders`, { order: 'start' });
  const read = async () => (await adminOf(arcade).send('GET', '/metrics')).body;
  await eventually(async () => /^arcade_ticks_total [1-9]/m.test(await read()));

  const text = await read();
  for (const line of [
    'arcade_requests_total{method="PUT",route="/api/attempts/{ticket}",status="200"} 2',
    'arcade_request_duration_seconds_count{method="PUT",route="/api/attempts/{ticket}"} 2',
    'arcade_requests_total{method="other",route="/api/daily/{game}",status="405"} 1',
    'arcade_hand_ins_total{game="monster-block"} 1',
    'arcade_refusals_total{reason="bad-token"} 4',
    '# TYPE arcade_refusals_total counter',
    'arcade_rooms 1',
    'arcade_sockets 1',
  ])
    assert.ok(text.split('\n').includes(line), `${line}\n${text}`);
  assert.match(text, /^arcade_late_ticks_total \d+$/m);
  assert.doesNotMatch(text, RegExp(`chosen|PURGE|${room}|${ticket.ticket}`));
  const scraper = arcade.visitor({ ...adminOf(arcade).headers, accept: 'application/openmetrics-text;version=1.0.0' });
  assert.match((await scraper.send('GET', '/metrics')).body, /^# TYPE arcade_refusals counter$[^]*^# EOF\n$/m);
  line.socket.close();
  await eventually(async () => (await read()).includes('arcade_sockets 0'));
});
