// Leagues: their members, their limits, and their boards.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addBests } from '../src/bests.ts';
import { Client } from '../src/client.ts';
import { sql } from '../src/sql.ts';
import { arcadeFor, assertRefused, attempt, BOARD, onBoth, rank, SAVE, stateOf, todaysRounds } from './kit.js';

const make = (client, name = 'Office') => client.ask('POST', 'leagues', { name });
const join = (client, { id }) => client.ask('PUT', `leagues/${id}/me`);
const leave = (client, { id }) => client.ask('DELETE', `leagues/${id}/me`);
const leaguesOf = async (client) => (await client.ask('GET', 'leagues')).leagues;
const stored = async (database) =>
  (await sql(database, 'SELECT (SELECT COUNT(*) FROM leagues), COUNT(*) FROM members'))[0];
const times = (count, work) => Promise.all([...Array(count).keys()].map(work));

onBoth('a league is made, joined and left, each safely twice, and goes with its last member', async (t, database) => {
  const arcade = await arcadeFor(t, database);
  const [ada, bo] = [await arcade.guest('Ada', { 'idempotency-key': 'k'.repeat(32) }), await arcade.guest('Bo')];
  const [league, ...again] = await times(3, () => make(ada, ' <b>Office</b> '));
  const as = (members, isMember) => ({ id: league.id, name: '<b>Office</b>', members, isMember });
  assert.deepEqual([league, ...again], Array(3).fill(as(1, true)));
  assert.deepEqual(await arcade.visitor().ask('GET', `leagues/${league.id}`), as(1, false));
  assert.deepEqual(await times(3, () => join(bo, league)), Array(3).fill(as(2, true)));
  const own = await make(bo, 'Own');
  assert.deepEqual(await leaguesOf(bo), [as(2, true), own]);

  assert.deepEqual(await times(2, () => leave(bo, league)), Array(2).fill(as(1, false)));
  assert.deepEqual([await leave(ada, league), await leave(ada, league)], [as(0, false), { ...as(0, false), name: '' }]);
  assert.deepEqual([await leaguesOf(ada), await stored(database)], [[], '1|1']);
  for (const id of [league.id, own.id.slice(1), '%00'])
    for (const [method, rest] of [
      ['GET', ''],
      ['PUT', '/me'],
      ['GET', `/${BOARD}`],
    ])
      await assertRefused(ada, method, `leagues/${id}${rest}`, undefined, 404, 'no-league');
  for (const name of ['', ' ', 'x'.repeat(25), 'A\u200bB', 'A\nB', 'A\0', 7, undefined])
    await assertRefused(bo, 'POST', 'leagues', { name }, 400, 'bad-request');
  await assertRefused(arcade.visitor(), 'PUT', `leagues/${own.id}/me`, undefined, 401, 'no-player');
  await assertRefused(bo, 'GET', `leagues/${own.id}/daily/mallet-ring`, undefined, 404, 'not-found');
  await assertRefused(bo, 'GET', `leagues/${own.id}/${BOARD}?day=20260230`, undefined, 400, 'bad-request');
});

onBoth('its board and its week place the members among themselves', async (t, database) => {
  const arcade = await arcadeFor(t, database);
  const [ada, bo, cy, di, twin] = await Promise.all(
    ['Ada', 'Bo', 'Cy', 'Di', 'ADA'].map((name) => Client.account(arcade.origin, name)),
  );
  const league = await make(ada);
  for (const member of [bo, cy, di, twin]) await join(member, league);
  const scores = {
    20261227: { Cy: 9000 },
    20261228: { Ada: 100, Bo: 50, Stranger: 999 },
    20261231: { Bo: 300, Ada: 300, Cy: 20, Stranger: 999 },
    20270103: { Bo: 50, ADA: 500 },
    20270104: { Cy: 9000 },
  };
  const bests = Object.entries(scores).flatMap(([day, ofDay]) =>
    Object.entries(ofDay).map(([name, score], at) => ({ name, day, score, setMs: day * 10 + at })),
  );
  await addBests(database, [...bests, { name: 'Di', day: 20261231, score: 7, game: 'crate-shift' }]);

  const read = () => cy.ask('GET', `leagues/${league.id}/${BOARD}?day=20261231`);
  const { day, rows, week, ...rest } = await read();
  const briefly = ({ place, name, score, days, isYou }) =>
    [place, name, score, days, isYou && 'you'].filter(Boolean).join(' ');
  assert.deepEqual(
    [day, week.from, week.to, rest],
    [20261231, 20261228, 20270103, { league: { ...league, members: 5 }, isSealed: false }],
  );
  assert.deepEqual(rows.map(briefly), ['1 Bo 300', '1 Ada 300', '3 Cy 20 you']);
  assert.deepEqual(week.rows.map(briefly), ['1 ADA 500 1', '2 Ada 400 2', '2 Bo 400 3', '4 Cy 20 1 you']);
  const marks = week.rows.map(({ mark }) => mark);
  assert.deepEqual([marks.map(Boolean), rows[1].mark], [[true, true, false, false], marks[1]]);
  assert.notEqual(marks[0], marks[1]);

  await leave(bo, league);
  assert.deepEqual((await read()).rows.map(briefly), ['1 Ada 300', '2 Cy 20 you']);
});

onBoth('whoever has its link sees nobody’s id, ticket or other leagues', async (t, database) => {
  const arcade = await arcadeFor(t, database);
  const [ada, [round]] = [await arcade.guest('Ada'), await todaysRounds(arcade, 1)];
  const [league, other] = [await make(ada), await make(ada, 'Family')];
  await Promise.all([rank(ada, round), attempt(ada)]);
  const answers = await Promise.all(
    ['', `/${BOARD}`].map((rest) => arcade.visitor().ask('GET', `leagues/${league.id}${rest}`)),
  );
  const run = await arcade.visitor().ask('GET', `runs/${answers[1].rows[0].run}`);
  assert.deepEqual([run.name, run.score], ['Ada', round.score]);
  const secrets = await sql(
    database,
    'SELECT substr(id, 7) FROM players UNION SELECT handle FROM players UNION SELECT ticket FROM attempts',
  );
  assert.equal(secrets.length, 7);
  for (const secret of [...secrets, other.id]) assert.ok(!JSON.stringify([answers, run]).includes(secret));
});

onBoth('a league has 200 members and a player 20 leagues, however many ask at once', async (t, database) => {
  const arcade = await arcadeFor(t, database);
  const [ada, ...late] = await times(7, (at) => arcade.guest(`Player ${at}`));
  const league = await make(ada);
  const others = [...Array(197).keys()].map((at) => ({ name: `p${at}`, day: 20260101, score: at }));
  await addBests(database, others);
  await sql(database, `INSERT INTO members (league, player, joined_ms) SELECT '${league.id}', player, 0 FROM bests`);
  const outcomes = (replies) => replies.map(({ status, body }) => `${status} ${body.reason ?? ''}`).sort();
  const joins = await Promise.all(late.map((guest) => guest.send('PUT', `/api/leagues/${league.id}/me`)));
  assert.deepEqual(outcomes(joins), ['200 ', '200 ', ...Array(4).fill('409 league-full')]);
  assert.equal((await join(ada, league)).members, 200);

  const makes = await times(22, () => ada.send('POST', '/api/leagues', { name: 'More' }));
  assert.deepEqual(outcomes(makes), [...Array(19).fill('200 '), ...Array(3).fill('409 too-many-leagues')]);
  const theirs = await make(late[0]);
  await assertRefused(ada, 'PUT', `leagues/${theirs.id}/me`, undefined, 409, 'too-many-leagues');
  assert.equal(await stored(database), '21|220');
  await leave(ada, league);
  assert.equal((await join(ada, theirs)).members, 2);
});

test('making and leaving leagues uses up a player’s storage, and not a neighbour’s', async (t) => {
  const arcade = await arcadeFor(t, undefined, { ARCADE_STORAGE: '1', logs: /ARCADE_STORAGE/ });
  // Saves first use up the part of the address's allowance that its players share.
  const record = (_, at) => ({ level: at + 1, durationMs: 31400.25, completedAt: new Date(0), score: 28913 });
  for (let levels = 999, saves = 0; levels > 300 && saves < 30; saves++) {
    const save = { version: 0, state: stateOf({ completedLevels: Array.from({ length: levels }, record) }) };
    if ((await (await arcade.guest('Saver')).send('PUT', `/api/${SAVE}`, save)).status === 429) levels -= 333;
  }
  // Each of its letters has 25 bytes.
  const [ada, name] = [await arcade.guest('Ada'), '👨‍👩‍👧‍👦'.repeat(24)];
  let made = 0;
  let reply;
  while ((reply = await ada.send('POST', '/api/leagues', { name })).status === 200 && ++made < 100)
    await leave(ada, reply.body);
  assert.deepEqual([made > 20, reply.body.reason, await leaguesOf(ada)], [true, 'too-many', []]);
  assert.equal((await make(await arcade.guest('Bo'), name)).name, name);
});

onBoth('two guests who are linked are in the leagues of both, once', async (t, database) => {
  const arcade = await arcadeFor(t, database);
  const [phone, laptop, [round]] = [
    await arcade.guest('Ada'),
    await arcade.guest('Laptop'),
    await todaysRounds(arcade, 1),
  ];
  const leagues = [await make(phone, 'Phone'), await make(laptop, 'Laptop'), await make(laptop, 'Shared')];
  await join(phone, leagues[2]);
  await rank(laptop, round);
  await laptop.ask('POST', 'me/devices', await phone.ask('POST', 'me/codes'));
  const byName = (a, b) => a.name.localeCompare(b.name);
  for (const device of [phone, laptop])
    assert.deepEqual((await leaguesOf(device)).sort(byName), leagues.toSorted(byName));
  const { rows } = await phone.ask('GET', `leagues/${leagues[0].id}/${BOARD}`);
  assert.deepEqual([rows.length, rows[0].name, rows[0].score, rows[0].isYou], [1, 'Ada', round.score, true]);
  assert.equal(await stored(database), '3|3');
});

onBoth(
  'no league is left empty: not when its members go at once, and not when SQL deletes them',
  async (t, database) => {
    const arcade = await arcadeFor(t, database);
    const [ada, bo, cy] = await Promise.all(['Ada', 'Bo', 'Cy'].map((name) => arcade.guest(name)));
    for (let race = 0; race < 10; race++) {
      const league = await make(ada);
      await join(bo, league);
      const coming = cy.send('PUT', `/api/leagues/${league.id}/me`);
      await Promise.all([leave(ada, league), leave(bo, league)]);
      assert.match(`${(await coming).status}`, /200|404/);
      await leave(cy, league);
    }
    assert.equal(await stored(database), '0|0');

    const [, shared, rude] = [await make(ada), await make(ada, 'Shared'), await make(bo, 'Rude')];
    await Promise.all([join(bo, shared), join(cy, rude)]);
    await sql(database, `DELETE FROM players WHERE name = 'Ada'; DELETE FROM leagues WHERE name = 'Rude'`);
    // The name that she gave it goes with her.
    const [{ name }] = await leaguesOf(bo);
    assert.match(name, /^#\w{4}$/);
    assert.deepEqual(
      [await leaguesOf(bo), await leaguesOf(cy), await stored(database)],
      [[{ ...shared, name }], [], '1|1'],
    );
  },
);
