// What is acknowledged is kept, one fault at a time. `storm.test.js` mixes them.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { test } from 'node:test';
import { setTimeout as wait } from 'node:timers/promises';
import { postgresFolder } from '../src/databases.ts';
import { Clock, fillDisk } from '../src/faults.ts';
import { restore } from '../src/fixtures.ts';
import { runArcade } from '../src/server.ts';
import { lock, sql } from '../src/sql.ts';
import {
  arcadeFor,
  assertRefused,
  attempt,
  BOARD,
  databasesOf,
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

const OUTAGE = { logs: /WARN.*database/ };
/** Longer than the server waits for a lock or a connection. */
const LONG_MS = 6500;
const health = async (arcade) => (await arcade.visitor().send('GET', '/healthz')).status;
const matchesOf = async (guest) => (await guest.send('GET', '/api/leaders')).body.total?.matches.yours;

onBoth(
  'while the disk is full nothing is acknowledged and /healthz fails, and then all is kept again',
  async (t, database, kind) => {
    const arcade = await arcadeFor(t, database, OUTAGE);
    const [ada, [round]] = [await arcade.guest('Ada'), await todaysRounds(arcade, 1)];
    const makeRoom = fillDisk(await databasesOf(kind), arcade.pid);
    try {
      // It took two failed commits in a row to leave SQLite inside a transaction.
      for (let tries = kind === 'SQLite' ? 3 : 1; tries--;)
        await assertRefused(ada, 'POST', `${BOARD}/attempts`, undefined, 503, 'busy');
      const [status] = await Promise.all([
        health(arcade),
        assertRefused(ada, 'PUT', SAVE, { version: 0, state: stateOf() }, 503, 'busy'),
        assertRefused(arcade.visitor(), 'PUT', 'me', { name: 'Bo' }, 503, 'busy'),
      ]);
      assert.equal(status, 503);
      if (kind === 'SQLite') assert.equal((await ada.ask('GET', BOARD)).attemptsLeft, 3);
    } finally {
      await makeRoom();
    }

    assert.equal(await health(arcade), 200);
    await ada.ask('PUT', SAVE, { version: 0, state: stateOf() });
    const [bo] = [await arcade.guest('Bo'), await rank(ada, round)];
    await arcade.stop('SIGKILL');
    ada.origin = bo.origin = (await arcadeFor(t, database)).origin;
    const { you, attemptsLeft } = await ada.ask('GET', BOARD);
    assert.deepEqual([(await ada.ask('GET', SAVE)).version, you.score, attemptsLeft], [1, round.score, 2]);
    assert.equal((await bo.ask('GET', 'me')).player.name, 'Bo');
    assert.equal((await arcade.logged(/database failed/)).length, 1);
  },
);

onBoth('/healthz fails while the database can be read but not written', async (t, database, kind) => {
  const arcade = await arcadeFor(t, database, { logs: /database/ });
  const ada = await arcade.guest('Ada');
  const [file, name] = [database.slice('sqlite:'.length), /\w+(?=\?)/.exec(database)?.[0]];
  // SQLite would go on writing to a file that has gone, and PostgreSQL is like a standby.
  async function set(isBroken) {
    if (kind === 'SQLite') return isBroken ? renameSync(file, `${file}.gone`) : renameSync(`${file}.gone`, file);
    await sql(
      database,
      `BEGIN READ WRITE; ALTER DATABASE ${name} SET default_transaction_read_only = ${isBroken}; COMMIT`,
    );
    await sql(
      database,
      `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '${name}' AND pid <> pg_backend_pid()`,
    );
  }
  await set(true);
  assert.ok((await health(arcade)) >= 500);
  assert.ok((await ada.send('PUT', `/api/${SAVE}`, { version: 0, state: stateOf() })).status >= 500);
  await set(false);
  assert.equal(await health(arcade), 200);
  await ada.ask('PUT', SAVE, { version: 0, state: stateOf() });
});

onBoth('a match that ends while the database is away is counted when it returns, once', async (t, database, kind) => {
  const arcade = await arcadeFor(t, database, OUTAGE);
  const [guests, { server }] = [[await arcade.guest('Ada'), await arcade.guest('Bo')], await databasesOf(kind)];
  const { ended } = await startDuel(guests);
  const mend = server ? await server.stop('SIGINT').then(() => server.start) : await lock(database);
  await ended;
  await wait(LONG_MS);
  await mend();
  await eventually(() => matchesOf(guests[0]));
  await arcade.stop();
  assert.deepEqual(await sql(database, `SELECT amount FROM counts WHERE statistic = 'matches'`), ['1', '1', '1', '1']);
});

test('a commit whose answer is lost counts once (PostgreSQL)', async (t) => {
  const database = await newDatabase('PostgreSQL');
  let commitsToCut = 0;
  const relay = createServer((near) => {
    const far = connect(new URL(database).port, '127.0.0.1');
    let isCut = false;
    near.on('data', (bytes) => ((isCut ||= bytes.includes('COMMIT\0') && commitsToCut-- > 0), far.write(bytes)));
    far.on('data', (bytes) => (isCut ? near.destroy() : near.write(bytes)));
    for (const [one, other] of [
      [near, far],
      [far, near],
    ])
      one.on('error', () => {}).on('close', () => other.destroy());
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  t.after(() => void relay.close());
  const arcade = await arcadeFor(t, database.replace(/:\d+\//, `:${relay.address().port}/`), OUTAGE);
  const [ada, bo, [round]] = [await arcade.guest('Ada'), await arcade.guest('Bo'), await todaysRounds(arcade, 1)];
  async function twice(method, path, content) {
    commitsToCut = 1;
    await assertRefused(ada, method, path, content, 503, 'busy');
    return ada.ask(method, path, content);
  }
  ada.headers['idempotency-key'] = 'first';
  const { ticket, attemptsLeft } = await twice('POST', `${BOARD}/attempts`);
  assert.deepEqual([attemptsLeft, (await twice('PUT', `attempts/${ticket}`, round)).players], [2, 1]);
  const { ended } = await startDuel([ada, bo]);
  commitsToCut = 1;
  await ended;
  await arcade.stop();
  assert.deepEqual(await sql(database, `SELECT DISTINCT amount FROM counts WHERE statistic = 'matches'`), ['1']);
});

onBoth('asking again with the same Idempotency-Key gives the same ticket', async (t, database) => {
  const clock = new Clock();
  clock.set('2027-03-01T23:50Z');
  const arcade = await arcadeFor(t, database, { ...OUTAGE, ...clock.settings, ARCADE_ORIGINS: 'https://shop.example' });
  const [ada, bo] = [await arcade.guest('Ada'), await arcade.guest('Bo')];
  const keyed = (guest, key) => arcade.visitor({ ...guest.headers, 'idempotency-key': key });

  // The client gives up, and the server goes on once the lock has gone.
  const unlock = await lock(database, 'attempts');
  const options = { method: 'POST', headers: keyed(ada, 'one').headers, signal: AbortSignal.timeout(500) };
  await assert.rejects(fetch(`${arcade.origin}/api/${BOARD}/attempts`, options));
  await unlock();
  const [first, ...again] = await Promise.all([1, 2, 3, 4].map(() => attempt(keyed(ada, 'one'))));
  assert.deepEqual([first.attemptsLeft, ...again], [2, first, first, first]);

  const others = [
    await attempt(keyed(ada, 'two')),
    await attempt(ada),
    await attempt(keyed(bo, 'one')),
    await attempt(keyed(ada, 'one'), 'daily/crate-shift'),
  ];
  assert.equal(new Set([first, ...others].map(({ ticket }) => ticket)).size, 5);
  assert.deepEqual(await attempt(keyed(ada, 'one')), { ...first, attemptsLeft: 0 });
  clock.set('2027-03-02T00:10Z');
  assert.deepEqual(await attempt(keyed(ada, 'one')), { ...first, attemptsLeft: 3 });
  clock.set('2027-03-02T01:00Z');
  assert.equal((await attempt(keyed(ada, 'one'))).day, 20270302);

  const asking = { origin: 'https://shop.example', 'access-control-request-method': 'POST' };
  const { headers } = await arcade.visitor(asking).send('OPTIONS', `/api/${BOARD}/attempts`);
  assert.match(headers['access-control-allow-headers'], /idempotency-key/);
});

onBoth('a request that meets a long lock is refused, and spends nothing later', async (t, database) => {
  const ada = await (await arcadeFor(t, database, OUTAGE)).guest('Ada');
  const unlock = await lock(database, 'attempts');
  const late = wait(3 * LONG_MS, undefined, { ref: false }).then(unlock);
  await assertRefused(ada, 'POST', `${BOARD}/attempts`, undefined, 503, 'busy');
  await Promise.race([unlock(), late]);
  assert.equal((await attempt(ada)).attemptsLeft, 2);
});

onBoth('a backup of 300 MB finishes beside writes, and opens whole', async (t, database, kind) => {
  const arcade = await arcadeFor(t, database);
  const [ada, [round]] = [await arcade.guest('Ada'), await todaysRounds(arcade, 1)];
  await rank(ada, round);
  const filler = kind === 'SQLite' ? 'hex(zeroblob(500000))' : `repeat('0', 1000000)`;
  const numbers = 'WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 300)';
  await sql(database, `INSERT INTO secrets (name, secret) ${numbers} SELECT 'filler ' || n, ${filler} FROM numbers`);

  const [file, copy] = [(await newDatabase()).slice('sqlite:'.length), await newDatabase(kind)];
  let [version, isDone] = [0, false];
  const write = async () => ({ version } = await ada.ask('PUT', SAVE, { version, state: stateOf() }));
  await write();
  const env = { PATH: postgresFolder(), DATABASE_URL: database };
  const copied = runArcade(['backup', file], env).finally(() => (isDone = true));
  while (!isDone) await Promise.all([write(), wait(20)]);
  assert.equal((await copied).status, 0);
  assert.ok(version > 2);

  await restore(file, copy);
  ada.origin = (await arcadeFor(t, copy)).origin;
  assert.equal((await ada.ask('GET', BOARD)).you.score, round.score);
  assert.ok((await ada.ask('GET', SAVE)).version >= 1);
  // The triggers have come along.
  await sql(copy, 'DELETE FROM runs');
  assert.equal((await ada.ask('GET', BOARD)).players, 0);
});

onBoth('whatever is deleted with SQL, the places and the counts follow', async (t, database, kind) => {
  const arcade = await arcadeFor(t, database);
  const rounds = await todaysRounds(arcade, 6);
  const guests = await Promise.all(['A', 'B', 'C', 'D', 'E'].map((name) => arcade.guest(name)));
  const tickets = [];
  for (const [at, round] of rounds.entries())
    await handIn(guests[at % 5], (tickets[at] = await attempt(guests[at % 5])), round);
  await (
    await startDuel(guests.slice(3))
  ).ended;
  await eventually(() => matchesOf(guests[3]));
  const named = (name) => `(SELECT id FROM players WHERE name = '${name}')`;

  for (const [deletion, expected] of [
    ['DELETE FROM bands', 'ABCDE'],
    [`DELETE FROM runs WHERE score = ${rounds[0].score}`, 'BCDEA'],
    [`DELETE FROM bests WHERE player = ${named('B')}`, 'CDEA'],
    [`DELETE FROM attempts WHERE player = ${named('C')}`, 'DEA'],
    [`UPDATE bests SET score = 70000 WHERE player = ${named('E')}`, 'EDA'],
    [`DELETE FROM players WHERE name = 'D'`, 'EA'],
    [kind === 'SQLite' ? 'DELETE FROM bests' : 'TRUNCATE bests', ''],
  ]) {
    await sql(database, deletion);
    for (const [at, guest] of guests.entries()) {
      const { top, players, you } = await guest.ask('GET', BOARD);
      const found = [top.map(({ name }) => name).join(''), players, you?.place ?? 0];
      assert.deepEqual(found, [expected, expected.length, 1 + expected.indexOf('ABCDE'[at])], deletion);
      if (you) await guest.ask('GET', `runs/${you.run}`);
    }
  }
  // A page that sends its round again brings back neither a run nor a row.
  for (const at of [0, 1])
    await assertRefused(guests[at], 'PUT', `attempts/${tickets[at].ticket}`, rounds[at], 409, 'used-ticket');
  assert.deepEqual(
    (await guests[4].ask('GET', 'leaders')).total.matches.top.map(({ name }) => name),
    ['E'],
  );
  await sql(database, `DELETE FROM counts WHERE season <> ''`);
  assert.equal(await matchesOf(guests[4]), 0);

  await attempt(guests[0]);
  await sql(database, `DELETE FROM attempts WHERE player = ${named('A')} AND number = 1`);
  assert.equal((await attempt(guests[0])).attemptsLeft, 0);
});

onBoth('each answer’s numbers agree with each other, while hand-ins overlap', async (t, database) => {
  const arcade = await arcadeFor(t, database, { ARCADE_ATTEMPTS: '120' });
  const rounds = (await todaysRounds(arcade, 120)).reverse();
  const [ada, ...rivals] = await Promise.all([...Array(8).keys()].map((at) => arcade.guest(`Player ${at}`)));
  // Each of these boards has one player, who can only be first of one.
  const crates = (await todaysRounds(arcade, 60, 'crate-shift')).reverse();
  const jobs = [];
  for (const round of crates) jobs.push([ada, await attempt(ada, 'daily/crate-shift'), round]);
  for (const [at, round] of rounds.entries()) jobs.push([rivals[at % 7], await attempt(rivals[at % 7]), round]);
  const queue = jobs.values();
  async function work() {
    for (const [guest, ticket, round] of queue) {
      const [{ score, best, place, players }, board] = await Promise.all([
        handIn(guest, ticket, round),
        guest.ask('GET', BOARD),
      ]);
      assert.ok(
        best >= score && place <= players && (guest !== ada || players === 1),
        `${[score, best, place, players]}`,
      );
      assert.deepEqual([board.players, board.you], [board.top.length, board.top.find(({ isYou }) => isYou) ?? null]);
    }
  }
  await Promise.all([...Array(8)].map(work));
});

onBoth('a column can be added to any table', async (t, database) => {
  await (await arcadeFor(t, database)).stop();
  const folder = new URL('../../../rust/arcade/migrations/', import.meta.url);
  const migrations = readdirSync(folder).map((name) => readFileSync(new URL(name, folder)));
  const tables = [...migrations.join().matchAll(/CREATE TABLE (\w+)/g)].map(([, table]) => table);
  // PostgreSQL fills missing columns at the end by itself, so there an old column is moved behind the new one.
  for (const table of new Set(tables))
    await sql(database, `ALTER TABLE ${table} ADD COLUMN added TEXT`).catch((error) =>
      assert.ok(process.env.SERVER_BINARY, error),
    );
  if (database.startsWith('postgres'))
    await sql(database, 'ALTER TABLE days DROP COLUMN seed, ADD COLUMN seed BIGINT NOT NULL');

  const arcade = await arcadeFor(t, database);
  const [guests, rounds] = [[await arcade.guest('Ada'), await arcade.guest('Bo')], await todaysRounds(arcade, 2)];
  for (const [at, guest] of guests.entries()) {
    await guest.ask('PUT', SAVE, { version: 0, state: stateOf() });
    await rank(guest, rounds[at]);
    await guest.ask('POST', 'leagues', { name: 'Office' });
  }
  await (
    await startDuel(guests)
  ).ended;
  await eventually(() => matchesOf(guests[0]));
  await guests[1].ask('POST', 'me/devices', await guests[0].ask('POST', 'me/codes'));
  assert.deepEqual([await health(arcade), await matchesOf(guests[1])], [200, 2]);
});

onBoth('a lasting fault is a 500, whose id is in the log beside its cause', async (t, database) => {
  const arcade = await arcadeFor(t, database, { logs: /corrupt|bests/ });
  const ada = await arcade.guest('Ada');
  await ada.ask('PUT', SAVE, { version: 0, state: stateOf() });
  for (const [damage, path, cause] of [
    [`UPDATE saves SET state = '{"version":1,"gam'`, SAVE, /save of the player whose handle is \w+ is corrupt/],
    [`UPDATE saves SET state = '7'`, SAVE, /corrupt/],
    ['ALTER TABLE bests RENAME TO gone', BOARD, /bests/],
  ]) {
    await sql(database, damage);
    const { status, headers, body } = await ada.send('GET', `/api/${path}`);
    assert.deepEqual([status, body.reason, body.requestId], [500, 'fault', headers['x-request-id']]);
    assert.doesNotMatch(body.message, cause);
    assert.match((await arcade.logged(RegExp(body.requestId)))[0], cause);
  }
});
