// A day's round, the rows round a player's own, the day before, and attempts for rounds that have begun.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { addBests } from '../src/bests.ts';
import { Client, tokenFor } from '../src/client.ts';
import { Clock, fillDisk } from '../src/faults.ts';
import { plainRound } from '../src/rounds.ts';
import { lock, sql } from '../src/sql.ts';
import {
  arcadeFor,
  assertRefused,
  assertTurnedAway,
  attempt,
  BOARD,
  databasesOf,
  eventually,
  handIn,
  newDatabase,
  onBoth,
} from './kit.js';

const ATTEMPTS = `${BOARD}/attempts`;
const withKey = (client, key) => new Client(client.origin, { ...client.headers, 'idempotency-key': key });

/** Berlin's 31 December has ten minutes left. */
async function nearMidnight(t, database, settings) {
  const clock = new Clock();
  clock.set('2026-12-31T22:50:00Z');
  return [await arcadeFor(t, database, { ...clock.settings, ARCADE_ZONE: 'Europe/Berlin', ...settings }), clock];
}

onBoth('a day’s seed is drawn by its first reader, and is unknown until that day', async (t, database) => {
  const [arcade, clock] = await nearMidnight(t, database);
  const read = (query = '') => arcade.visitor().ask('GET', BOARD + query);
  for (const day of [20261230, 20270101, 20261232]) {
    const { seed, firstDay, isFinal } = await read(`?day=${day}`);
    assert.deepEqual([seed, firstDay, isFinal], [null, null, day !== 20270101]);
  }
  assert.equal((await read('?day=20261232')).endsAt, null);

  const [first, ...others] = await Promise.all([1, 2, 3, 4, 5, 6].map(() => read()));
  const { seed, now, ...rest } = first;
  assert.ok(Number.isInteger(seed) && others.every((other) => other.seed === seed));
  assert.match(now, /^2026-12-31T22:5\d:\d\d\.\d{3}Z$/);
  assert.deepEqual(rest, {
    ...{ day: 20261231, today: 20261231, firstDay: 20261231, zone: 'Europe/Berlin', edition: 'grand' },
    ...{ endsAt: '2026-12-31T23:00:00.000Z', isFinal: false, isSealed: false, attempts: 3, attemptsLeft: 3, used: [] },
    ...{ players: 0, top: [], you: null, around: [], yesterday: null },
  });
  assert.deepEqual(await sql(database, 'SELECT COUNT(*) FROM players UNION ALL SELECT COUNT(*) FROM days'), ['0', '1']);
  const ada = await arcade.guest('Ada');
  const tickets = [await attempt(ada), await attempt(ada)];
  assert.equal(tickets[0].seed, seed);
  assert.deepEqual(
    (await ada.ask('GET', BOARD)).used,
    tickets.map(({ ticket }) => ticket),
  );

  clock.step(900);
  const [next, last] = [await read(), await read('?day=20261231')];
  assert.deepEqual(
    [next.day, next.firstDay, next.used, last.seed, last.isFinal],
    [20270101, 20261231, [], seed, false],
  );
  assert.notEqual(next.seed, seed);
  // A clock that is put right must not give the next day away.
  clock.step(-900);
  assert.equal((await read('?day=20270101')).seed, null);
  await assertRefused(ada, 'POST', ATTEMPTS, { day: 20270101, seed: next.seed, agoMs: 0 }, 422, 'other-setup');
});

test('a board can be read while its seed can’t be stored: on a full disk, and under a lock', async (t) => {
  const database = await newDatabase();
  const arcade = await arcadeFor(t, database, { logs: /seed can't be drawn/ });
  const seedOf = async (board) => (await arcade.visitor().ask('GET', board)).seed;
  await seedOf(`${BOARD}?day=20200101`);
  const makeRoom = fillDisk(await databasesOf('SQLite'), arcade.pid);
  assert.equal(await seedOf(BOARD).finally(makeRoom), null);
  await arcade.logged(/seed can't be drawn/);
  assert.notEqual(await seedOf(BOARD), null);

  const unlock = await lock(database, 'days');
  assert.equal(await seedOf('daily/crate-shift').finally(unlock), null);
  await eventually(async () => (await seedOf('daily/crate-shift')) !== null);
});

onBoth('everyone’s neighbours and their places are those of a plain count', async (t, database) => {
  const [arcade, day] = [await arcadeFor(t, database), 20260301];
  // Many share a score, some share a moment too, and the scores lie on both sides of the bands' edges.
  const scores = [70_000, 65_536, 65_535, 65_535, 512, 511, 256, ...Array(12).fill(255), 7, 7, 3, 0, 0];
  const bests = scores.map((score, at) => ({ name: `p${10 + ((at * 7) % 24)}`, day, score, setMs: (at * 5) % 3 }));
  const elsewhere = [{ day: day + 1 }, { game: 'crate-shift' }].map((other) => ({ ...bests[0], score: 255, ...other }));
  await addBests(database, [...bests, ...elsewhere]);
  bests.sort((a, b) => b.score - a.score || a.setMs - b.setMs || a.name.localeCompare(b.name));
  for (const [at, reader] of bests.entries()) {
    const { around, you, top } = await (
      await Client.account(arcade.origin, reader.name)
    ).ask('GET', `${BOARD}?day=${day}`);
    const rows = bests.map(({ name, score }) => {
      return { place: 1 + scores.indexOf(score), name, score, run: 'run', isYou: name === reader.name };
    });
    assert.deepEqual([around, you, top], [rows.slice(Math.max(0, at - 2), at + 3), rows[at], rows.slice(0, 10)]);
  }
});

onBoth(
  'the day before has its winner and the reader’s place, and names that look alike a mark',
  async (t, database) => {
    const [arcade, clock] = await nearMidnight(t, database);
    await addBests(database, [
      ...[
        { name: 'Bo', score: 900, setMs: 2 },
        { name: 'Ada', score: 900, setMs: 1 },
        { name: 'Cy', score: 5 },
      ].map((best) => ({ ...best, day: 20261231 })),
      ...['ADA', 'Cy'].map((name) => ({ name, score: 40, day: 20270101 })),
    ]);
    clock.step(900);
    const cy = new Client(arcade.origin, { authorization: `Bearer ${await tokenFor('Cy', 'Cy', 2 ** 32)}` });
    const { yesterday, top, you } = await cy.ask('GET', BOARD);
    const { mark } = yesterday.winner;
    assert.deepEqual(yesterday, {
      ...{ day: 20261231, players: 3, isFinal: false, isSealed: false },
      winner: { place: 1, name: 'Ada', mark, score: 900, run: 'run', isYou: false },
      you: { place: 3, name: 'Cy', score: 5, run: 'run', isYou: true },
    });
    assert.ok(mark && top[0].mark && top[0].mark !== mark && !you.mark);

    clock.step(3600);
    const later = (await arcade.visitor().ask('GET', BOARD)).yesterday;
    assert.deepEqual([later.isFinal, later.you], [true, null]);
    assert.equal((await cy.ask('GET', `${BOARD}?day=20261231`)).yesterday, null);
  },
);

onBoth('a round that began offline before midnight is ranked on its own day, once', async (t, database) => {
  const [arcade, clock] = await nearMidnight(t, database, { ARCADE_EARLY: undefined });
  const ada = await arcade.guest('Ada');
  const { day, seed } = await ada.ask('GET', BOARD);
  const round = await plainRound('monster-block', seed);
  const take = (key, agoMs) => withKey(ada, key).ask('POST', ATTEMPTS, { day, seed, agoMs });
  for (const [body, status, reason] of [
    [{ day, seed: (seed ^ 1) >>> 0, agoMs: 0 }, 422, 'other-setup'],
    [{ day: 20270101, seed, agoMs: 0 }, 422, 'other-setup'],
    [{ day: 20261230, seed, agoMs: 0 }, 409, 'closed'],
    [{ day: 20261299, seed, agoMs: 0 }, 409, 'closed'],
    [{ day, seed }, 400, 'bad-request'],
    [{ day, seed, agoMs: '5' }, 400, 'bad-request'],
  ])
    await assertRefused(ada, 'POST', ATTEMPTS, body, status, reason);
  const fresh = await take('fresh', -3.5);
  assert.equal(fresh.attemptsLeft, 2);
  await assertTurnedAway(ada, fresh, round.replay, 422, 'too-fast');

  clock.step(1200);
  const [late, again] = await Promise.all([take('late', 700_000.25), take('late', 700_000.25)]);
  assert.deepEqual([late, late.day, late.attemptsLeft], [again, day, 1]);
  const ranking = await handIn(ada, late, round);
  await take('ancient', 1e15);
  await assertRefused(ada, 'POST', ATTEMPTS, { day, seed, agoMs: 0 }, 409, 'no-attempts-left');
  const stored = await sql(database, 'SELECT backdated_ms, issued_ms FROM attempts ORDER BY number');
  assert.deepEqual([stored[0].split('|')[0], stored[1].split('|')[0], stored[2].split('|')[1]].map(Number), [
    0,
    700_000,
    Date.parse('2026-12-30T23:00Z'),
  ]);
  const today = await ada.ask('GET', BOARD);
  assert.deepEqual([today.attemptsLeft, today.you, today.yesterday.you.score], [3, null, round.score]);

  // The hand-in's answer was lost, and the board has closed since.
  clock.step(7200);
  assert.deepEqual(await take('late', 9e6), { ...late, attemptsLeft: 0 });
  assert.deepEqual(await handIn(ada, late, round), ranking);
  await assertRefused(withKey(ada, 'new'), 'POST', ATTEMPTS, { day, seed, agoMs: 9e6 }, 409, 'closed');
  // On another day that key is a new request, and the first day's ticket can still be had.
  assert.equal((await withKey(ada, 'late').ask('POST', ATTEMPTS, {})).day, 20270101);
  assert.equal((await take('late', 9e6)).ticket, late.ticket);
});

/** How many pages have been read so far: of SQLite's file, or of PostgreSQL's `bests`. */
const PAGES_READ = {
  SQLite: (_, { pid }) => /rchar: (\d+)/.exec(readFileSync(`/proc/${pid}/io`, 'utf8'))[1] / 4096,
  async PostgreSQL(database) {
    // A connection's figures are complete once it has closed.
    const others = `SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()`;
    await sql(database, `SELECT pg_terminate_backend(pid, 10000) FROM (${others}) AS others`);
    const pages = 'heap_blks_hit + heap_blks_read + idx_blks_hit + idx_blks_read';
    return +(await sql(database, `SELECT ${pages} FROM pg_statio_user_tables WHERE relname = 'bests'`))[0];
  },
};

onBoth('a few pages of a board are read, even if the statistics know nothing of its day', async (t, database, kind) => {
  const arcade = await arcadeFor(t, database);
  const reader = await Client.account(arcade.origin, '15005');
  const { id } = await reader.ask('POST', 'leagues', { name: 'Office' });
  const upTo = (last) =>
    `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${last})`;
  const fill = (day, size) => `INSERT INTO bests (game, day, player, score, set_ms, run) ${upTo(size)}
    SELECT 'monster-block', ${day}, 'account:' || n, 500, 0, 'run' FROM numbers`;
  if (kind === 'PostgreSQL') await sql(database, 'ALTER TABLE bests SET (autovacuum_enabled = false)');
  await sql(
    database,
    `INSERT INTO players (id, name) ${upTo(30_000)} SELECT 'account:' || n, '' || n FROM numbers WHERE n <> 15005;
    INSERT INTO members (league, player, joined_ms) ${upTo(9)} SELECT '${id}', 'account:' || n, 0 FROM numbers;
    ${fill('20260101 + n % 25', 100)}; ANALYZE; ${fill(20260302, 30_000)}`,
  );
  const before = await PAGES_READ[kind](database, arcade);
  const { around } = await reader.ask('GET', `${BOARD}?day=20260302`);
  const { rows } = await reader.ask('GET', `leagues/${id}/${BOARD}?day=20260302`);
  assert.deepEqual(
    [around.map(({ place, name }) => `${place} ${name}`), rows.length],
    [['1 15003', '1 15004', '1 15005', '1 15006', '1 15007'], 10],
  );
  const pages = (await PAGES_READ[kind](database, arcade)) - before;
  assert.ok(pages > 0 && pages < 250, `${pages}`);
});
