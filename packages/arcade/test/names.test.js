// The owner's rules for names, wherever a name is chosen or shown, and renaming by staff.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tokenFor } from '../src/client.ts';
import { restoreFixture } from '../src/fixtures.ts';
import { ADMIN_TOKEN } from '../src/server.ts';
import { sql } from '../src/sql.ts';
import { arcadeFor, assertRefused, BOARD, enter, eventually, newDatabase, onBoth, rank, todaysRounds } from './kit.js';

const RULES = { isFiltered: true, words: [], allowed: [], isMadeUpOnly: false };

async function open(t, database) {
  const arcade = await arcadeFor(t, database);
  const admin = arcade.visitor({ authorization: `Bearer ${ADMIN_TOKEN}` });
  const rule = (rules) => admin.ask('PUT', 'admin/names', { ...RULES, ...rules });
  const account = async (name) => arcade.visitor({ authorization: `Bearer ${await tokenFor('7', name)}` });
  return { arcade, admin, rule, account };
}

const me = async (client) => (await client.ask('GET', 'me')).player;

test('a rude name is refused to a guest and a league, and an account with one plays under another', async (t) => {
  const { arcade, admin, rule, account } = await open(t);
  await assertRefused(arcade.visitor(), 'PUT', 'me', { name: 'Sh1t Head' }, 422, 'rude-name');
  const guest = await arcade.guest('Scunthorpe');
  await assertRefused(guest, 'PUT', 'me', { name: 'Ｆｕｃｋ' }, 422, 'rude-name');
  await assertRefused(guest, 'POST', 'leagues', { name: 'Wankers' }, 422, 'rude-name');
  const rude = await account('Fuck Off');
  await rank(rude, (await todaysRounds(arcade, 1))[0]);
  const { id, name } = await me(rude);
  assert.match(name, /^[A-Z][a-z]+ [A-Z][a-z]+$/);
  assert.equal((await guest.ask('GET', BOARD)).top[0].name, name);
  const { player } = await admin.ask('GET', `admin/players/${id}`);
  assert.deepEqual([player.name, player.shownAs === name, name === 'Fuck Off'], ['Fuck Off', true, false]);

  await rule({ isFiltered: false });
  assert.equal((await me(rude)).name, 'Fuck Off');
  await rule({ isMadeUpOnly: true });
  await assertRefused(guest, 'PUT', 'me', { name: 'Ada' }, 403, 'made-up-only');
  await assertRefused(arcade.visitor(), 'PUT', 'me', { name: 'Ada' }, 403, 'made-up-only');
  const { player: fresh } = await arcade.visitor().ask('PUT', 'me', { language: 'de' });
  assert.deepEqual(
    [fresh.canRename, fresh.name],
    [false, (await admin.ask('GET', `admin/players/${fresh.id}`)).player.name],
  );
  assert.notEqual((await guest.ask('POST', 'leagues', { name: 'Friends' })).name, 'Friends');
});

test('a pasted list is taken apart, a bad one loses nothing, and the log can undo a change', async (t) => {
  const { admin, rule } = await open(t);
  assert.deepEqual(await admin.ask('GET', 'admin/names'), RULES);
  const words = ['Acme', 'Big Shop', '笨蛋', '坏蛋'];
  for (let time = 0; time < 2; time++)
    assert.deepEqual((await rule({ words: ['\ufeff Acme \r\nBig Shop,acme;', '', '笨蛋、坏蛋'] })).words, words);
  const isAllowed = async (name) => (await admin.ask('POST', 'admin/names/try', { name })).isAllowed;
  assert.deepEqual(await Promise.all([' ÁCME fan ', 'Acmeist'].map(isAllowed)), [false, true]);
  for (const allowed of [['x'.repeat(25)], ['a\0b'], Array.from({ length: 1001 }, (_, nth) => `w${nth}`)]) {
    const { status, body } = await admin.send('PUT', '/api/admin/names', { ...RULES, allowed });
    assert.deepEqual([status, body.field], [400, 'allowed']);
  }
  assert.deepEqual((await admin.ask('GET', 'admin/names')).words, words);
  const { deeds } = await admin.ask('GET', 'admin/log');
  assert.equal(deeds.length, 1);
  assert.deepEqual(await admin.ask('PUT', 'admin/names', deeds[0].was), RULES);
  assert.ok(await isAllowed('Acme'));
});

onBoth('a change of rules reaches every place that shows a name, and can be taken back', async (t, database) => {
  const { arcade, admin, rule } = await open(t, database);
  const guest = await arcade.guest('Zebedee');
  await rank(guest, (await todaysRounds(arcade, 1))[0]);
  await sql(database, `INSERT INTO counts SELECT '', id, 'wins', 1 FROM players WHERE name = 'Zebedee'`);
  const [{ id }, { you, today }] = [await me(guest), await guest.ask('GET', BOARD)];
  const league = await guest.ask('POST', 'leagues', { name: 'Zebedee Club' });
  const { room } = await guest.ask('POST', 'rooms');
  const line = await enter(guest, room);
  t.after(() => line.socket.close());
  const [run, share] = [`/api/runs/${you.run}`, `/share/monster-block?by=${id}&beat=1`];
  const contest = await admin.ask('POST', 'admin/contests', {
    ...{ name: 'Cup', game: 'monster-block', firstDay: today, lastDay: today, attempts: 3, scoring: 'best' },
    ...{ isAccountsOnly: false, terms: 'Yes', winners: 1 },
  });
  await guest.ask('PUT', `contests/${contest.id}/entry`, { address: 'z@shop.example', terms: 'Yes' });
  const routes = ['me', BOARD, `leagues/${league.id}/${BOARD}`, 'leaders', `rooms/${room}`, `contests/${contest.id}`];
  async function assertShown(name, isLeagues) {
    for (const path of [...routes.map((route) => `/api/${route}`), run, share]) {
      const text = JSON.stringify((await guest.send('GET', path)).body).replace('Zebedee Club', '');
      assert.ok(text.includes(name) && text.includes('Zebedee') === name.includes('Zebedee'), `${path}: ${text}`);
    }
    assert.equal((await guest.ask('GET', 'leagues')).leagues[0].name === 'Zebedee Club', isLeagues);
    await line.next(({ people }) => people?.[0].name === name);
  }
  await assertShown('Zebedee', true);
  await rule({ words: ['zebedee'] });
  const { name } = await me(guest);
  await assertShown(name, false);
  await rule({});
  await assertShown('Zebedee', true);
  await rule({ isMadeUpOnly: true });
  await assertShown(name, false);
  await admin.ask('PUT', `admin/players/${id}/name`, { name: 'Zebedee II', isLocked: false });
  await assertShown('Zebedee II', false);
});

test('another instance learns of new rules, and its rooms of a new name', async (t) => {
  const database = await newDatabase('PostgreSQL');
  const [{ admin, rule }, other] = [await open(t, database), await arcadeFor(t, database, { ARCADE_INSTANCE: 'b' })];
  const guest = await other.guest('Zebedee');
  const line = await enter(guest, (await guest.ask('POST', 'rooms')).room);
  t.after(() => line.socket.close());
  await rule({ words: ['Zebedee'] });
  await eventually(async () => (await me(guest)).name !== 'Zebedee');
  await admin.ask('PUT', `admin/players/${(await me(guest)).id}/name`, { name: 'Ada', isLocked: true });
  await line.next(({ owner }) => owner === 'Ada');
});

onBoth('staff rename and lock, and undoing that never shows the rude name', async (t, database) => {
  const { arcade, admin, rule, account } = await open(t, database);
  const guest = await arcade.guest('Acme Fan');
  await rule({ words: ['Acme'] });
  const { id, name: standIn } = await me(guest);
  const rename = (body, who = id) => admin.ask('PUT', `admin/players/${who}/name`, body);
  for (let time = 0; time < 2; time++) await rename({ name: ' Acme Staff ', isLocked: true });
  assert.deepEqual([(await me(guest)).name, (await me(guest)).canRename], ['Acme Staff', false]);
  await assertRefused(guest, 'PUT', 'me', { name: 'Ada' }, 403, 'name-locked');
  await assertRefused(admin, 'PUT', `admin/players/${id}/name`, { name: 'a\nb', isLocked: false }, 400, 'bad-request');
  const { deeds } = await admin.ask('GET', `admin/log?player=${id}`);
  assert.deepEqual(
    deeds.map(({ kind, was, became }) => [kind, was, became]),
    [
      ['lock', null, null],
      ['rename', 'Acme Fan', 'Acme Staff'],
    ],
  );
  const undone = await rename({ name: deeds[1].was, isLocked: true });
  assert.deepEqual([undone.name, undone.shownAs], ['Acme Fan', standIn]);
  assert.equal((await rename({ name: deeds[1].became, isLocked: true })).shownAs, 'Acme Staff');
  for (let time = 0; time < 2; time++) assert.equal((await rename({ name: '', isLocked: true })).name, standIn);

  const other = await arcade.guest('Way Out');
  await guest.ask('POST', 'me/devices', await other.ask('POST', 'me/codes'));
  assert.deepEqual([(await me(other)).name, (await me(other)).canRename], [standIn, false]);
  await rename({ isLocked: false });
  assert.equal((await guest.ask('PUT', 'me', { name: 'Ada' })).player.name, 'Ada');

  const held = (await me(await account('Bo'))).id;
  await rename({ name: 'Player 7', isLocked: true }, held);
  assert.equal((await me(await account('Bob'))).name, 'Player 7');
  await rename({ isLocked: false }, held);
  assert.equal((await me(await account('Bob'))).name, 'Bob');
  assert.doesNotMatch((await me(await account('Acme Bob'))).name, /Acme/);
});

test('a rude name that an earlier release stored is not shown', async (t) => {
  const database = await newDatabase();
  await restoreFixture(1, database);
  await sql(database, `UPDATE players SET name = 'Fuck'`);
  const { top } = await (await arcadeFor(t, database)).visitor().ask('GET', 'daily/crate-shift?day=20261226');
  assert.deepEqual(
    top.map(({ name }) => /Fuck/.test(name)),
    [false, false],
  );
});
