// Staff find players, hide runs and ban, and every place stays right.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Clock } from '../src/faults.ts';
import { sql } from '../src/sql.ts';
import {
  arcadeFor,
  assertRefused,
  assertTurnedAway,
  attempt,
  BOARD,
  enter,
  eventually,
  handIn,
  newDatabase,
  onBoth,
  rank,
  SAVE,
  startDuel,
  stateOf,
  todaysRounds,
} from './kit.js';
import { adminOf, idOf, link, signedIn, wholeList } from './owner-kit.js';

const ADMINS_BOARD = 'admin/boards/monster-block';
const placesOf = (rows) => rows.map(({ place, name, score }) => [place, name, score]);
const kindsLogged = async (admin) => (await admin.ask('GET', 'admin/log')).deeds.map(({ kind }) => kind).sort();

onBoth(
  'a hidden run gives way to its player’s next best, and nothing but showing it undoes that',
  async (t, database) => {
    const arcade = await arcadeFor(t, database);
    const [admin, ada, bo] = [adminOf(arcade), await arcade.guest('Ada'), await arcade.guest('Bo')];
    const [first, second, third, fourth] = await todaysRounds(arcade, 4);
    const ticket = await attempt(ada);
    await handIn(ada, ticket, first);
    for (const [player, round] of [
      [bo, second],
      [ada, third],
      [ada, fourth],
    ])
      await rank(player, round);
    const top = async () => placesOf((await bo.ask('GET', BOARD)).top);
    const before = await admin.ask('GET', ADMINS_BOARD);
    const { id, player } = before.rows[0];

    for (let times = 0; times < 2; times++) {
      const { isHidden, isBest } = await admin.ask('PUT', `admin/runs/${id}/hidden`);
      assert.deepEqual([isHidden, isBest], [true, false]);
    }
    await assertTurnedAway(ada, ticket, first.replay, 409, 'used-ticket');
    await assertRefused(ada, 'GET', `runs/${id}`, undefined, 404, 'not-found');
    assert.deepEqual(await top(), [
      [1, 'Bo', second.score],
      [2, 'Ada', third.score],
    ]);
    assert.equal((await admin.ask('GET', `admin/runs/${id}`)).replay, first.replay);
    assert.deepEqual(
      (await admin.ask('GET', `${ADMINS_BOARD}/hidden`)).runs.map((run) => run.id),
      [id],
    );
    assert.deepEqual(
      (await admin.ask('GET', `admin/players/${player.id}`)).runs.map(({ isBest, isHidden }) => [isBest, isHidden]),
      [
        [false, false],
        [true, false],
        [false, true],
      ],
    );

    await sql(database, `DELETE FROM runs WHERE score = ${third.score}`);
    await link(await arcade.guest('Tablet'), ada);
    assert.deepEqual((await top())[1], [2, 'Ada', fourth.score]);

    for (let times = 0; times < 2; times++) await admin.ask('DELETE', `admin/runs/${id}/hidden`);
    const lineUp = ({ rows }) => rows.map(({ place, id, at }) => [place, id, at]);
    assert.deepEqual(lineUp(await admin.ask('GET', ADMINS_BOARD)), lineUp(before));
    assert.deepEqual((await admin.ask('GET', `${ADMINS_BOARD}/hidden`)).runs, []);
    assert.deepEqual(await kindsLogged(admin), ['hide', 'show']);
  },
);

onBoth(
  'a banned player is on no list and can only save, export and erase, until the ban is lifted',
  async (t, database) => {
    const clock = new Clock();
    clock.set('2027-03-02T12:00Z');
    const arcade = await arcadeFor(t, database, clock.settings);
    const [admin, ada, bo] = [adminOf(arcade), await arcade.guest('Ada'), await arcade.guest('Bo')];
    const [id, league] = [await idOf(ada), await bo.ask('POST', 'leagues', { name: 'Office' })];
    await ada.ask('PUT', `leagues/${league.id}/me`);
    let [rounds, ticket] = [];
    for (let day = 0; day < 2; day++) {
      clock.step(86_400);
      [rounds, ticket] = [await todaysRounds(arcade, 4), await attempt(ada)];
      await Promise.all([handIn(ada, ticket, rounds[0]), rank(bo, rounds[1]), rank(ada, rounds[2])]);
    }
    await sql(
      database,
      `INSERT INTO counts SELECT '', id, 'wins', length(name) FROM players WHERE name IN ('Ada', 'Bo')`,
    );
    const [unused, code] = [await attempt(ada), await ada.ask('POST', 'me/codes')];
    const { room } = await bo.ask('POST', 'rooms');
    const { run } = (await ada.ask('GET', BOARD)).you;
    async function lists() {
      const { top, yesterday } = await bo.ask('GET', BOARD);
      const { rows, week } = await bo.ask('GET', `leagues/${league.id}/${BOARD}`);
      const { total } = await bo.ask('GET', 'leaders');
      const { body: preview } = await bo.send('GET', `/share/monster-block?by=${id}&beat=5`);
      const tables = [top, rows, week.rows, total.wins.top].map((rows) => `${rows.map((row) => row.place + row.name)}`);
      return [...tables, yesterday.winner.name, preview.includes('Ada')];
    }
    const before = [...Array(4).fill('1Ada,2Bo'), 'Ada', true];
    assert.deepEqual(await lists(), before);

    for (let times = 0; times < 2; times++) assert.ok((await admin.ask('PUT', `admin/players/${id}/ban`)).isBanned);
    for (const [method, path, content] of [
      ['POST', `${BOARD}/attempts`],
      ['PUT', `attempts/${ticket.ticket}`, { replay: rounds[0].replay }],
      ['PUT', `attempts/${unused.ticket}`, { replay: rounds[3].replay }],
      ['POST', 'rooms'],
      ['POST', 'quick-match'],
      ['GET', `rooms/${room}`],
      ['GET', `rooms/${room}/socket`],
      ['POST', 'leagues', { name: 'Mine' }],
      ['PUT', `leagues/${league.id}/me`],
      ['PUT', 'me', { name: 'Eve' }],
      ['POST', 'me/codes'],
      ['POST', 'me/devices', await bo.ask('POST', 'me/codes')],
    ])
      await assertRefused(ada, method, path, content, 403, 'banned');
    await assertRefused(bo, 'POST', 'me/devices', code, 403, 'banned');
    await assertRefused(bo, 'GET', `runs/${run}`, undefined, 404, 'not-found');
    await ada.ask('PUT', SAVE, { version: 0, state: stateOf() });
    assert.ok((await ada.ask('GET', 'me/export')).data.players[0].bannedAt);
    assert.ok((await ada.ask('GET', 'me')).player.isBanned);

    await sql(database, `DELETE FROM runs WHERE id <> '${run}' AND score = ${rounds[2].score}`);
    for (const method of ['PUT', 'DELETE']) await admin.ask(method, `admin/runs/${run}/hidden`);
    assert.deepEqual(await lists(), [...Array(4).fill('1Bo'), 'Bo', false]);
    const banned = async () => (await wholeList(admin, 'admin/players?banned=true', 'players')).map(({ name }) => name);
    assert.deepEqual(await banned(), ['Ada']);

    for (let times = 0; times < 2; times++) await admin.ask('DELETE', `admin/players/${id}/ban`);
    assert.deepEqual([await lists(), await banned()], [before, []]);
    assert.deepEqual(await kindsLogged(admin), ['ban', 'hide', 'show', 'unban']);
  },
);

onBoth('a search follows every rename, however it is made', async (t, database) => {
  const arcade = await arcadeFor(t, database);
  const [admin, guest] = [adminOf(arcade), await arcade.guest('Zoë Çağrı')];
  const [id, account] = [await idOf(guest), await signedIn(arcade, { sub: 'u-17', name: 'Ann Annabel' })];
  await account.ask('GET', 'me');
  const found = async (query) =>
    (await wholeList(admin, `admin/players?q=${encodeURIComponent(query)}`, 'players')).map(({ name }) => name);
  for (const query of ['zoe', ' ＣＡＧ ', 'Zoe  cagri\r\n', id, id.toUpperCase()])
    assert.deepEqual(await found(query), ['Zoë Çağrı'], query);
  for (const query of ['ann', 'u-17']) assert.deepEqual(await found(query), ['Ann Annabel'], query);
  for (const query of ['agri', '%', '_', "' OR 1=1 --", 'x\0', 'z'.repeat(3000)])
    assert.deepEqual(await found(query), []);
  assert.deepEqual(await found(''), ['Ann Annabel', 'Zoë Çağrı']);

  await (await signedIn(arcade, { sub: 'u-17', name: 'Abe' })).ask('GET', 'me');
  for (const [name, rename] of Object.entries({
    Own: () => guest.ask('PUT', 'me', { name: 'Own' }),
    Given: () => admin.ask('PUT', `admin/players/${id}/name`, { name: 'Given', isLocked: false }),
    Typed: () => sql(database, `UPDATE players SET name = 'Typed' WHERE handle = '${id}'`),
    Laptop: async () => link(guest, await arcade.guest('Laptop')),
  })) {
    await rename();
    assert.deepEqual([await found(''), await found(name), await found(id)], [['Abe', name], [name], [name]]);
  }
});

onBoth('long lists come whole, a page at a time, with places that ties share', async (t, database) => {
  const arcade = await arcadeFor(t, database);
  const [admin, count] = [adminOf(arcade), 130];
  const numbers = `WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${count - 1})`;
  // Sixty share a score and a moment, across the end of a page. The first player has a hidden run beside each of theirs.
  const score = 'CASE WHEN n < 60 THEN 300 ELSE n / 3 * 11 END';
  await sql(
    database,
    `INSERT INTO players (id, name) ${numbers} SELECT 'account:' || n, 'Same Name' FROM numbers;
    INSERT INTO attempts (ticket, player, game, day, number, issued_ms) ${numbers}
      SELECT 't' || n, 'account:' || n, 'monster-block', 20260302, 0, 5 FROM numbers UNION ALL
      SELECT 'h' || n, 'account:0', 'monster-block', 20260302, n + 1, 5 FROM numbers;
    INSERT INTO runs (id, ticket, fingerprint, score, replay, hidden_ms, hidden_from) ${numbers}
      SELECT 't' || n, 't' || n, 't' || n, ${score}, '', NULL, NULL FROM numbers UNION ALL
      SELECT 'h' || n, 'h' || n, 'h' || n, 9000, '', 7, 'monster-block/20260302' FROM numbers;
    INSERT INTO bests ${numbers} SELECT 'monster-block', 20260302, 'account:' || n, ${score}, 5, 't' || n FROM numbers`,
  );
  const rows = await wholeList(admin, `${ADMINS_BOARD}?day=20260302`, 'rows');
  const scores = rows.map(({ score }) => score).sort((a, b) => b - a);
  assert.deepEqual(
    rows.map(({ place }) => place),
    scores.map((score) => 1 + scores.indexOf(score)),
  );
  await eventually(async () => !(await admin.ask('GET', 'admin/players')).isIndexing);
  for (const { player } of rows.slice(0, 60)) await admin.ask('PUT', `admin/players/${player.id}/ban`);
  const first = rows.find(({ id }) => id === 't0').player.id;
  for (const [list, length] of [
    [rows, count],
    [await wholeList(admin, `${ADMINS_BOARD}/hidden?day=20260302`, 'runs'), count],
    [await wholeList(admin, `admin/players/${first}`, 'runs'), count + 1],
    [await wholeList(admin, 'admin/players?q=name', 'players'), count],
    [await wholeList(admin, 'admin/players?banned=true', 'players'), 60],
    [await wholeList(admin, 'admin/players?banned=true&q=same', 'players'), 60],
  ])
    assert.deepEqual([list.length, new Set(list.map(({ id }) => id)).size], [length, length]);

  const withNull = Buffer.from('[1,1,"\\u0000"]').toString('hex');
  for (const after of ['zz', '5', '%E2%82%AC0', '5b5d', withNull])
    await assertRefused(admin, 'GET', `${ADMINS_BOARD}?after=${after}`, undefined, 400, 'bad-request');
  for (const path of ['runs/%00/hidden', 'runs/abc/hidden', 'players/%00/ban', 'players/abc/ban'])
    await assertRefused(admin, 'PUT', `admin/${path}`, undefined, 404, 'not-found');
});

test('a ban or an erasure puts a player out of a room and the queue at once, and the room passes on', async (t) => {
  const arcade = await arcadeFor(t);
  const [admin, ada, bo, cy] = [
    adminOf(arcade),
    ...(await Promise.all(['Ada', 'Bo', 'Cy'].map((it) => arcade.guest(it)))),
  ];
  const [{ room }, quick] = [await ada.ask('POST', 'rooms'), await cy.ask('POST', 'quick-match')];
  const lines = [await enter(ada, room), await enter(bo, room)];
  await lines[1].next(({ people }) => people?.length === 2);

  await admin.ask('PUT', `admin/players/${await idOf(ada)}/ban`);
  const { owner, people } = await bo.ask('GET', `rooms/${room}`);
  assert.deepEqual([owner, people.map(({ name }) => name)], ['Bo', ['Bo']]);
  await Promise.all([bo, cy].map((player) => player.ask('DELETE', 'me')));
  assert.equal((await arcade.visitor().ask('GET', `rooms/${quick.room}`)).startsInMs, null);
  assert.deepEqual(await Promise.all(lines.map(({ closed }) => closed)), [
    [4007, 'banned'],
    [4008, 'erased'],
  ]);
  await assertRefused(arcade.visitor(), 'GET', `rooms/${room}`, undefined, 404, 'no-room');
});

test('another instance puts them out too, and a match that ends later has nothing of an erased player', async (t) => {
  const database = await newDatabase('PostgreSQL');
  const [here, there] = [await arcadeFor(t, database), await arcadeFor(t, database, { ARCADE_INSTANCE: 'b' })];
  const [ada, cy, iat] = [await here.guest('Ada'), await here.guest('Cy'), Math.floor(Date.now() / 1000)];
  const bo = await signedIn(here, { sub: 'Bobbin', iat });
  const line = await enter(cy, (await cy.ask('POST', 'rooms')).room);
  const [{ ended }, { room }] = [await startDuel([ada, bo]), await ada.ask('POST', 'rooms')];

  await adminOf(there).ask('PUT', `admin/players/${await idOf(cy)}/ban`);
  await adminOf(there).ask('DELETE', `admin/players/${await idOf(bo)}`);
  const returned = await signedIn(there, { sub: 'Bobbin', iat: iat + 60 });
  await returned.ask('GET', 'me');
  assert.deepEqual(await line.closed, [4007, 'banned']);
  await ended;
  await eventually(async () => (await ada.ask('GET', 'leaders')).total.matches.yours);
  await eventually(async () => !JSON.stringify(await ada.ask('GET', `rooms/${room}`)).includes('Bobbin'));
  const { last } = await ada.ask('GET', `rooms/${room}`);
  assert.deepEqual(
    last.people.map(({ name }) => name),
    ['Ada', '?'],
  );
  const { counts, visits } = (await returned.ask('GET', 'me/export')).data;
  assert.deepEqual([counts, visits], [[], []]);
});
