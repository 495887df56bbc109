// "Worth a look": which runs are flagged, and what staff can do with the list.
import assert from 'node:assert/strict';
import { restoreFixture } from '../src/fixtures.ts';
import { plainRound } from '../src/rounds.ts';
import { scriptedFor } from '../src/scripted.ts';
import { ADMIN_TOKEN } from '../src/server.ts';
import { sql } from '../src/sql.ts';
import { arcadeFor, assertRefused, attempt, BOARD, eventually, handIn, onBoth, rank } from './kit.js';

const SEED = 12_345;
const DAY_MS = 86_400_000;
const { bot, oneThumb } = await scriptedFor('monster-block');
/** Nothing in its input gives it away. */
const untidy = (person, more) => bot(SEED, { waverMs: 150, person, ...more });

async function open(t, database, settings) {
  const arcade = await arcadeFor(t, database, settings);
  const admin = arcade.visitor({ authorization: `Bearer ${ADMIN_TOKEN}` });
  const { today } = await admin.ask('GET', 'admin/session');
  await sql(
    database,
    `INSERT INTO days (game, day, seed) VALUES ('monster-block', ${today}, ${SEED}) ON CONFLICT DO NOTHING`,
  );
  /** The list, once every run has been examined. */
  async function listed(query = '') {
    await eventually(async () => !(await sql(database, 'SELECT 1 FROM unexamined LIMIT 1')).length);
    return (await admin.ask('GET', `admin/flags${query}`)).runs;
  }
  const from = (name, host) => arcade.guest(name, {}, { localAddress: `127.0.7.${host}` });
  return { arcade, admin, today, listed, from };
}

const reasons = (runs) =>
  Object.fromEntries(runs.map(({ player, flags }) => [player.name, flags.map(({ reason }) => reason).join()]));

onBoth('each kind of doubtful run is ranked and flagged, and honest ones are not flagged', async (t, database) => {
  const { today, listed, from } = await open(t, database);
  let host = 0;
  async function play(name, round, { tookMs, begun } = {}) {
    const guest = await from(name, ++host);
    const ticket = await (begun ? guest.ask('POST', `${BOARD}/attempts`, begun) : attempt(guest));
    if (tookMs)
      await sql(database, `UPDATE attempts SET issued_ms = issued_ms - ${tookMs} WHERE ticket = '${ticket.ticket}'`);
    assert.equal((await handIn(guest, ticket, round)).score, round.score);
    return (await guest.ask('GET', BOARD)).you.run;
  }
  const original = await play('Ada', untidy(1));
  await play('Paused', untidy(2), { tookMs: 130_000 });
  await play('Offline', untidy(3), { begun: { day: today, seed: SEED, agoMs: 3_600_000 } });
  await play('One thumb', oneThumb(SEED, 1));
  const held = await plainRound('monster-block', SEED);
  for (const name of ['Held key', 'Held it too']) await play(name, held);
  assert.deepEqual(await listed(), []);

  await play('Slow', untidy(4), { tookMs: 600_000 });
  await play('Program', bot(SEED));
  await play('Other ending', untidy(1, { decisions: 60 }));
  const runs = await listed();
  assert.deepEqual(reasons(runs), { Slow: 'slow', Program: 'program', 'Other ending': 'repeat' });
  const flag = (reason) => runs.flatMap(({ flags }) => flags).find((flag) => flag.reason === reason);
  assert.deepEqual(
    [Math.floor(flag('slow').amount / 60), flag('program').sign, flag('repeat').other],
    [10, 'beat', original],
  );

  await sql(database, `DELETE FROM players WHERE name IN ('Ada', 'Slow')`);
  const left = (await listed()).flatMap(({ flags }) => flags.map(({ reason, other }) => [reason, other]));
  assert.deepEqual(left.sort(), [
    ['program', null],
    ['repeat', null],
  ]);
  assert.deepEqual(await sql(database, 'SELECT COUNT(*) FROM flags UNION ALL SELECT COUNT(*) FROM doubts'), ['2', '2']);
});

onBoth('nine new guests at one address are all flagged, and the address is soon forgotten', async (t, database) => {
  const { arcade, listed, from } = await open(t, database);
  const family = await Promise.all([1, 2, 3, 4, 5, 6].map((nth) => from(`Family ${nth}`, 1)));
  const ring = await Promise.all([1, 2, 3, 4, 5, 6, 7, 8, 9].map((nth) => from(`Ring ${nth}`, 2)));
  let person = 0;
  const play = (guest) => rank(guest, untidy(++person));
  // A guest counts once, and only with a run.
  for (const guest of [...family.slice(0, 4), family[0], ...ring.slice(0, 4), ring[0]]) await play(guest);
  assert.deepEqual(await listed(), []);
  await Promise.all(ring.slice(4).map(play));
  const summary = (runs) =>
    runs.map(({ player, flags }) => `${player.name[0]} ${flags.map((it) => it.reason + it.amount)}`);
  assert.deepEqual(summary(await listed()), Array(10).fill('R crowd9'));

  const hashes = await sql(database, 'SELECT address FROM crowds');
  assert.deepEqual(
    hashes.map((hash) => /^[\da-f]{32}$/.test(hash)),
    [true, true],
  );
  const told = JSON.stringify([await listed(), await ring[0].ask('GET', 'me/export'), arcade.log()]);
  for (const secret of [...hashes, '127.0.7.']) assert.ok(!told.includes(secret));
  for (const guest of family) await guest.ask('DELETE', 'me');
  assert.deepEqual(await sql(database, 'SELECT guests FROM crowds'), ['9']);

  // Nobody makes a request of these.
  await arcade.stop();
  await sql(database, `UPDATE crowds SET since_ms = since_ms - ${DAY_MS}`);
  const nextDay = await arcadeFor(t, database);
  await eventually(async () => !(await sql(database, 'SELECT 1 FROM crowds WHERE address IS NOT NULL')).length);
  await nextDay.stop();
  await sql(database, `UPDATE crowds SET since_ms = since_ms - ${29 * DAY_MS}`);
  const later = await open(t, database, { ARCADE_CROWD: '0' });
  await later.from('Unseen', 3);
  await eventually(async () => !(await sql(database, 'SELECT 1 FROM crowds UNION SELECT 1 FROM newcomers')).length);
  assert.deepEqual(summary(await later.listed()), Array(10).fill('R crowd9'));
});

onBoth('a run leaves the list when it is dismissed, hidden or banned, and comes back', async (t, database) => {
  const { admin, today, listed, from } = await open(t, database, { ARCADE_CROWD: '2' });
  const guest = await from('Program', 1);
  await rank(guest, bot(SEED));
  const [{ id, player }] = await listed();
  for (const path of [`runs/${id}/dismissed`, `runs/${id}/hidden`, `players/${player.id}/ban`])
    for (const [method, count] of [
      ['PUT', 0],
      ['PUT', 0],
      ['DELETE', 1],
      ['DELETE', 1],
    ]) {
      await admin.ask(method, `admin/${path}`);
      assert.equal((await admin.ask('GET', 'admin/flags')).runs.length, count, `${method} ${path}`);
    }
  const { deeds } = await admin.ask('GET', 'admin/log');
  assert.deepEqual(
    deeds.slice(-2).map(({ kind, subject }) => [kind, subject]),
    [
      ['undismiss', id],
      ['dismiss', id],
    ],
  );
  assert.equal(deeds.length, 6);
  const dismissed = await admin.ask('PUT', `admin/runs/${id}/dismissed`);
  assert.deepEqual([dismissed.isDismissed, dismissed.flags.length], [true, 1]);
  await rank(await from('Second', 1), untidy(1));
  assert.deepEqual(reasons(await listed()), { Program: 'crowd,program', Second: 'crowd' });
  await assertRefused(admin, 'PUT', 'admin/runs/none/dismissed', undefined, 404, 'not-found');
  await assertRefused(admin, 'GET', 'admin/flags?after=x', undefined, 400, 'bad-request');

  // Earlier days, with many equal scores.
  const numbers = 'WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 120)';
  await sql(
    database,
    `${numbers} INSERT INTO attempts (ticket, player, game, day, number, issued_ms)
      SELECT 't' || n, id, 'crate-shift', 20200101 + n % 2, n, 0 FROM up, players WHERE name = 'Second';
    INSERT INTO runs (id, ticket, fingerprint, score, replay) SELECT ticket, ticket, ticket, number % 7, '' FROM attempts WHERE issued_ms = 0;
    INSERT INTO doubts (run, game, day, score, is_open) SELECT id, game, day, score, 1 FROM runs JOIN attempts USING (ticket) WHERE issued_ms = 0`,
  );
  for (const [query, count] of [
    ['', 122],
    ['game=crate-shift', 120],
    ['day=20200101', 60],
    [`game=crate-shift&day=${today}`, 0],
  ]) {
    const all = [];
    for (let next = ''; next !== null;) {
      const page = await admin.ask('GET', `admin/flags?${query}&after=${next}`);
      all.push(...page.runs);
      next = page.next;
    }
    assert.deepEqual([all.length, new Set(all.map(({ id }) => id)).size], [count, count], query);
    assert.deepEqual(
      all,
      all.toSorted((a, b) => b.day - a.day || b.score - a.score),
    );
  }
});

onBoth('a hand-in counts while flags cannot be stored, and gets them after a restart', async (t, database) => {
  const { arcade, from } = await open(t, database, { logs: /can't be examined/ });
  await sql(database, 'ALTER TABLE doubts RENAME COLUMN is_open TO broken');
  assert.equal((await rank(await from('Program', 1), bot(SEED))).place, 1);
  await arcade.logged(/can't be examined/);
  await arcade.stop('SIGKILL');
  await sql(database, 'ALTER TABLE doubts RENAME COLUMN broken TO is_open');
  assert.deepEqual(reasons(await (await open(t, database)).listed()), { Program: 'program' });
});

onBoth('the runs of the first release are examined too', async (t, database) => {
  await restoreFixture(1, database);
  const [run] = await sql(database, `SELECT run FROM bests WHERE game = 'monster-block' ORDER BY score DESC LIMIT 1`);
  await sql(database, `UPDATE runs SET replay = '${bot(SEED).replay}' WHERE id = '${run}'`);
  const runs = await (await open(t, database)).listed();
  assert.deepEqual(
    runs.find(({ id }) => id === run).flags.map(({ sign }) => sign),
    ['beat'],
  );
});
