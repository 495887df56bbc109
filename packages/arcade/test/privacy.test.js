// A player can have all that is kept of them, and can have it erased.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ROOT } from '../../tooling/src/paths.ts';
import { Clock, fillDisk } from '../src/faults.ts';
import { startProvider } from '../src/provider.ts';
import { sql } from '../src/sql.ts';
import {
  arcadeFor,
  assertRefused,
  attempt,
  BOARD,
  eventually,
  newDatabase,
  onBoth,
  rank,
  SAVE,
  startDuel,
  stateOf,
  todaysRounds,
} from './kit.js';
import { adminOf, enterContest, idOf, link, makeContest, signedIn } from './owner-kit.js';

const DAY = 86_400;
/** A new table goes here only if it can hold nothing of a player. Otherwise `leaveTraces` must fill it. */
const IMPERSONAL =
  `_sqlx_migrations secrets pulse days bands matches numbers name_rules staff staff_sessions invitations
  contests contests_turn wordings lots`.split(/\s+/);
/** What an erased account leaves, under a keyed hash. */
const REMAINS = ['kept_bans', 'kept_attempts', 'ended_tokens'];
/** It empties itself in a moment, so a test can't count on a row in it. */
const FLEETING = ['unexamined'];
const FOR_GUESTS = ['tokens', 'passes', 'crowds', 'newcomers'];
/** The list of an export that has a table's rows, where that has another name. */
const EXPORTED_AS = { crowds: 'newcomers' };

/** Each table's name, and all its rows as one text in lower case. */
async function dump(database) {
  const names = await sql(
    database,
    database.startsWith('sqlite')
      ? `SELECT name FROM sqlite_master WHERE type = 'table'`
      : `SELECT tablename FROM pg_tables WHERE schemaname = 'public'`,
  );
  const lines = await sql(database, names.map((name) => `SELECT '@@'; SELECT * FROM ${name}`).join(';'));
  const texts = lines.join('\n').toLowerCase().split('@@').slice(1);
  return names.map((name, at) => [name, texts[at]]);
}

/** Gives a player a row in every table, and `friend` rows that point to theirs. Its `marks` are all that would tell of them. */
async function leaveTraces({ arcade, database, contest, friend, rounds }, name, from) {
  const [admin, isGuest] = [adminOf(arcade), !!from];
  const player = isGuest
    ? await arcade.guest(`${name} First`, {}, { localAddress: from })
    : await signedIn(arcade, { sub: `${name}-sub`, name: `${name} First` });
  const [id, devices] = [await idOf(player), [player]];
  const marks = [name, id];
  if (isGuest) devices.push(await arcade.guest(`${name} Tablet`, {}, { localAddress: from }));
  for (const device of devices) {
    marks.push(await idOf(device));
    await device.ask('PUT', SAVE, { version: 0, state: stateOf({ note: name }) });
    await rank(device, rounds.pop());
    await enterContest(device, contest, `${name}@shop.example`);
    const league = await device.ask('POST', 'leagues', { name: `${name}’s friends` });
    await friend.ask('PUT', `leagues/${league.id}/me`);
  }
  if (isGuest) {
    devices.push(
      arcade.visitor({ authorization: `Bearer ${(await devices[1].ask('PUT', 'me', { token: true })).token}` }),
    );
    await link(arcade.visitor(devices[1].headers), player);
    await player.ask('POST', 'me/codes');
  }
  for (const round of rounds.splice(-2)) await rank(player, round);
  const [struck, hidden, flagged] = (await admin.ask('GET', `admin/players/${id}`)).runs.map((run) => run.id);
  const own = `SELECT id FROM players WHERE handle IN (${marks.map((mark) => `'${mark}'`)})`;
  const stored = await sql(
    database,
    `${own}; SELECT id, ticket, fingerprint, replay FROM runs JOIN attempts USING (ticket) WHERE player IN (${own});
    SELECT hash FROM tokens WHERE player IN (${own}); SELECT code FROM passes WHERE player IN (${own});
    SELECT id, address FROM crowds JOIN newcomers ON crowd = id WHERE player IN (${own})`,
  );
  marks.push(...stored.flatMap((row) => row.split('|')));

  await rank(friend, rounds.pop());
  const [copy] = (await admin.ask('GET', `admin/players/${await idOf(friend)}`)).runs;
  await sql(
    database,
    `DELETE FROM runs WHERE id = '${struck}'; UPDATE runs SET repeats = '${flagged}' WHERE id = '${copy.id}';
    INSERT INTO flags (run, reason, other) VALUES ('${flagged}', 'slow', NULL), ('${copy.id}', 'repeat', '${flagged}')
      ON CONFLICT DO NOTHING;
    INSERT INTO doubts (run, game, day, score, is_open) VALUES ('${flagged}', 'monster-block', ${copy.day}, 1, 1)
      ON CONFLICT DO NOTHING`,
  );
  await admin.ask('PUT', `admin/runs/${hidden}/hidden`);
  await admin.ask('PUT', `admin/runs/${flagged}/dismissed`);
  await admin.ask('PUT', `admin/players/${id}/name`, { name: `${name} Second`, isLocked: true });
  return { player, id, isGuest, devices, marks: marks.map((mark) => mark.toLowerCase()) };
}

onBoth(
  'an export has every table’s rows of a player, and after an erasure nothing has a trace',
  async (t, database) => {
    const arcade = await arcadeFor(t, database, { ARCADE_LOG: 'debug' });
    const [admin, friend] = [adminOf(arcade), await arcade.guest('Friend')];
    const [contest, rounds] = [await makeContest(admin, { winners: 9 }), await todaysRounds(arcade, 23)];
    await sql(database, 'UPDATE days SET bronze = 0');
    const scene = { arcade, database, contest, friend, rounds };
    await enterContest(friend, contest, 'friend@shop.example');
    const people = [
      await leaveTraces(scene, 'Quillon', '127.0.0.2'),
      await leaveTraces(scene, 'Marwick'),
      await leaveTraces(scene, 'Yevgraf', '127.0.0.3'),
      await leaveTraces(scene, 'Oddvarr'),
      await leaveTraces(scene, 'Zephyrine', '127.0.0.4'),
    ];
    await Promise.all(
      people.map(async ({ player }) => {
        await (
          await startDuel([await arcade.guest('Rival'), player])
        ).ended;
        await eventually(async () => (await player.ask('GET', 'leaders')).total.matches.yours);
      }),
    );
    await admin.ask('PUT', `admin/contests/${contest.id}/closed`);
    await eventually(async () => (await admin.send('POST', `/api/admin/contests/${contest.id}/draw`)).status === 200);
    await admin.ask('GET', 'admin/players');

    const [before, manual] = [await dump(database), readFileSync(`${ROOT}docs/privacy.md`, 'utf8')];
    for (const { player, id, isGuest, marks } of people) {
      const { data } = await player.ask('GET', 'me/export');
      assert.deepEqual((await admin.ask('GET', `admin/players/${id}/export`)).data, data);
      const excused = [...IMPERSONAL, ...REMAINS, ...FLEETING, ...(isGuest ? [] : FOR_GUESTS)];
      for (const [table, rows] of before.filter(([table]) => !excused.includes(table))) {
        assert.ok(
          marks.some((mark) => rows.includes(mark)),
          `Give the player a row in ${table}`,
        );
        const list = (EXPORTED_AS[table] ?? table).replace(/_(.)/g, (_, letter) => letter.toUpperCase());
        assert.ok(data[list]?.length, `The export lacks ${table}`);
        assert.ok(manual.includes(`\`${table}\``), `docs/privacy.md doesn’t tell of ${table}`);
      }
      assert.doesNotMatch(JSON.stringify(data), /friend@|"Friend"|Rival/);
    }

    for (const [at, { player, id, isGuest, devices, marks }] of people.entries()) {
      const [isByHand, kept] = [at === 4, devices.map(({ headers }) => arcade.visitor(headers))];
      if (at % 3 === 0) await admin.ask('PUT', `admin/players/${id}/ban`);
      if (at < 2) await player.ask('DELETE', 'me');
      else if (isByHand) await sql(database, `DELETE FROM players WHERE handle = '${id}'`);
      else for (let times = 0; times < 2; times++) await admin.ask('DELETE', `admin/players/${id}`);
      for (const device of kept)
        await assertRefused(device, 'GET', SAVE, undefined, 401, isGuest ? 'no-player' : 'erased');

      const file = database.slice('sqlite:'.length);
      const files = isByHand ? [] : [file, `${file}-wal`].filter(existsSync);
      const paths = ['log', 'flags', 'players', 'numbers.csv', ...(isByHand ? [] : ['rooms'])];
      for (const end of ['', '/standings.csv', '/winners.csv']) paths.push(`contests/${contest.id}${end}`);
      const places = [
        ...files.map((file) => [file, readFileSync(file, 'latin1')]),
        ...(await dump(database)),
        ['the log', arcade.log()],
        ['a friend’s export', JSON.stringify(await friend.ask('GET', 'me/export'))],
      ];
      for (const path of paths) places.push([path, JSON.stringify(await admin.ask('GET', `admin/${path}`))]);
      const traces = places.flatMap(([place, text]) => {
        const lower = text.toLowerCase();
        return marks.filter((mark) => lower.includes(mark)).map((mark) => `${place} has ${mark}`);
      });
      assert.deepEqual(traces, []);
    }
    assert.equal((await friend.ask('GET', 'leagues')).leagues.length, 8);
    const { deeds } = await admin.ask('GET', 'admin/log');
    assert.equal(deeds.filter(({ kind }) => kind === 'erase').length, 2);
    assert.deepEqual(await sql(database, REMAINS.map((table) => `SELECT COUNT(*) FROM ${table}`).join(';')), [
      '1',
      '2',
      '2',
    ]);
  },
);

test('erasing clears the guest’s own cookie, and no other guest’s', async (t) => {
  const arcade = await arcadeFor(t);
  const [ada, { token }] = [await arcade.guest('Ada'), await arcade.visitor().ask('PUT', 'me', { token: true })];
  const other = arcade.visitor({ ...ada.headers, authorization: `Bearer ${token}` });
  assert.equal((await other.send('DELETE', '/api/me')).headers['set-cookie'], undefined);
  assert.match((await ada.send('DELETE', '/api/me')).headers['set-cookie'][0], /^arcade=; .*Max-Age=0/);
});

onBoth(
  'an erased account keeps its used attempts and its ban, and only for as long as they matter',
  async (t, database) => {
    const [clock, start] = [new Clock(), Date.parse('2027-03-02T12:00Z') / 1000];
    clock.set('2027-03-02T12:00Z');
    let arcade = await arcadeFor(t, database, clock.settings);
    let now = start;
    const later = (seconds) => {
      clock.step(seconds);
      now += seconds;
      return signedIn(arcade, { sub: 'ada', iat: now, exp: now + 3600 });
    };
    const allowance = async (player) => {
      const { attempts, attemptsLeft, used } = await player.ask('GET', BOARD);
      return [attempts, attemptsLeft, used.length];
    };
    const first = await later(0);
    const id = await idOf(first);
    await attempt(first);
    await attempt(first);
    await first.ask('DELETE', 'me');

    const second = await later(60);
    assert.notEqual(await idOf(second), id);
    await assertRefused(first, 'GET', 'me', undefined, 401, 'erased');
    assert.deepEqual(await allowance(second), [1, 1, 0]);
    assert.equal((await second.ask('GET', 'me/export')).data.keptAttempts[0].used, 2);
    assert.equal((await attempt(second)).attemptsLeft, 0);
    await second.ask('DELETE', 'me');
    const third = await later(60);
    await assertRefused(third, 'POST', `${BOARD}/attempts`, undefined, 409, 'no-attempts-left');
    await adminOf(arcade).ask('PUT', `admin/players/${await idOf(third)}/ban`);
    await third.ask('DELETE', 'me');

    await arcade.stop();
    await later(2 * DAY);
    arcade = await arcadeFor(t, database, clock.settings);
    const counts = async () =>
      `${await sql(database, REMAINS.map((table) => `SELECT COUNT(*) FROM ${table}`).join(';'))}`;
    await eventually(async () => (await counts()) === '1,0,0');
    const fourth = await later(0);
    await assertRefused(fourth, 'POST', `${BOARD}/attempts`, undefined, 403, 'banned');
    await adminOf(arcade).ask('DELETE', `admin/players/${await idOf(fourth)}/ban`);
    assert.deepEqual([await allowance(fourth), await counts()], [[3, 3, 0], '0,0,0']);
  },
);

test('a token from before an erasure is refused, whatever its dates, and no account is shut out for good', async (t) => {
  const clock = new Clock();
  const arcade = await arcadeFor(t, undefined, clock.settings);
  const [now, far] = [Math.floor(Date.now() / 1000), 4_000_000_000];
  const statusOf = async (sub, dates) =>
    (await (await signedIn(arcade, { sub, ...dates })).send('GET', '/api/me')).status;
  // Each site's tokens: those that were used before, a later one if it has any, and after how many days the old pass.
  const sites = {
    dated: [[{ iat: now - 9, exp: far }], { iat: now + 60, exp: far }, 30],
    undated: [[{ exp: now + 9 * DAY }, { exp: now + 9 * DAY + 5 }], { exp: now + 9 * DAY + 6 }, 1],
    fixed: [[{ exp: far }], undefined, 1],
    milliseconds: [[{ iat: now * 1000, exp: far }], undefined, 1],
  };
  for (const [sub, [used, newer]] of Object.entries(sites)) {
    let id;
    for (const dates of used) id = await idOf(await signedIn(arcade, { sub, ...dates }));
    await adminOf(arcade).ask('DELETE', `admin/players/${id}`);
    if (newer) assert.equal(await statusOf(sub, newer), 200, sub);
    for (const dates of used) assert.equal(await statusOf(sub, dates), 401, sub);
  }
  const ahead = await signedIn(arcade, { sub: 'ahead', iat: now + 300 });
  await ahead.ask('DELETE', 'me');
  await assertRefused(ahead, 'GET', 'me', undefined, 401, 'erased');

  clock.step(DAY + 1);
  for (const [sub, [[dates], , days]] of Object.entries(sites))
    assert.equal(await statusOf(sub, dates), days > 1 ? 401 : 200, sub);
  clock.step(29 * DAY);
  assert.equal(await statusOf('dated', sites.dated[0][0]), 200);
});

test('an OpenID account is found by its sub, and its token ends with its erasure', async (t) => {
  const provider = await startProvider();
  t.after(provider.stop);
  const arcade = await arcadeFor(t, undefined, provider.settings);
  const ada = arcade.visitor({ authorization: `Bearer ${await provider.signIn('ada@shop.example')}` });
  const id = await idOf(ada);
  const { players } = await adminOf(arcade).ask('GET', 'admin/players?q=ada@shop.example');
  assert.deepEqual([players.length, players[0].id, players[0].kind], [1, id, 'account']);
  await ada.ask('DELETE', 'me');
  await assertRefused(ada, 'GET', 'me', undefined, 401, 'erased');
});

onBoth('guests who stay away are forgotten if the owner asks, but no entrant who may yet win', async (t, database) => {
  const clock = new Clock();
  clock.set('2027-03-01T12:00Z');
  let arcade = await arcadeFor(t, database, clock.settings);
  const guests = {};
  for (const name of ['Away', 'Back', 'Entrant', 'Winner']) guests[name] = await arcade.guest(name);
  await (await signedIn(arcade, { sub: 'Account', exp: 4_000_000_000 })).ask('GET', 'me');
  const plan = { game: 'crate-shift', lastDay: 20270302 };
  await enterContest(guests.Entrant, await makeContest(adminOf(arcade), plan), 'entrant@shop.example');
  const [contest, [round]] = [await makeContest(adminOf(arcade)), await todaysRounds(arcade, 1)];
  await sql(database, `UPDATE days SET bronze = 0; DELETE FROM players WHERE name = 'Scout'`);
  await rank(guests.Winner, round);
  await enterContest(guests.Winner, contest, 'winner@shop.example');
  clock.step(8 * DAY);
  await guests.Back.ask('GET', BOARD);
  await adminOf(arcade).ask('POST', `admin/contests/${contest.id}/draw`);

  async function namesAfter(days, forgetting) {
    await arcade.stop();
    clock.step(days * DAY);
    arcade = await arcadeFor(t, database, { ...clock.settings, ARCADE_FORGET_GUESTS: forgetting });
    if (forgetting) await arcade.logged(/ARCADE_FORGET_GUESTS erased/);
    return `${await sql(database, 'SELECT name FROM players ORDER BY 1')}`;
  }
  assert.equal(await namesAfter(4), 'Account,Away,Back,Entrant,Winner');
  assert.equal(await namesAfter(0, '10'), 'Account,Back,Entrant,Winner');
  assert.equal(await namesAfter(8, '10'), 'Account,Entrant');
});

test('noting that a guest was seen takes a write a day at most, and no read fails with it', async (t) => {
  const [clock, database] = [new Clock(), await newDatabase()];
  const arcade = await arcadeFor(t, database, clock.settings);
  const [ada, bo] = [await arcade.guest('Ada'), await arcade.guest('Bo')];
  const seen = async (guest) => Date.parse((await guest.ask('GET', 'me/export')).data.players[0].seenAt);
  const first = await seen(ada);
  clock.step(DAY / 2);
  const cy = await arcade.guest('Cy');
  const cysFirst = await seen(cy);
  clock.step(DAY * 0.75);
  const mend = fillDisk({}, arcade.pid);
  assert.deepEqual([await seen(ada), await seen(cy), (await bo.send('GET', '/api/me')).status], [first, cysFirst, 200]);
  await mend();
  await eventually(async () => (await seen(ada)) > first + DAY * 1000);
  assert.equal(await seen(cy), cysFirst);
});
