// A contest's days: which rounds count, what it does to the daily board, and the ways back from staff's mistakes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Gauge as CrateGauge } from '../../game-crate-shift/generated/names.ts';
import { Gauge as BlockGauge } from '../../game-monster-block/generated/names.ts';
import { Shot } from '../../core/generated/bridge.ts';
import { bareWasm } from '../../tooling/src/drive/bare-wasm.ts';
import { gameNamed } from '../../tooling/src/paths.ts';
import { Client, tokenFor } from '../src/client.ts';
import { sql } from '../src/sql.ts';
import { addEntrants, join, link, PLAN, roll, shop } from './contest-kit.js';
import { assertRefused, attempt, BOARD, handIn, newDatabase, onBoth, rank, todaysRounds } from './kit.js';

const game = 'monster-block';
const DAY = 86_400;

onBoth('no honest round is lost: before entering, offline, over the last midnight or linked', async (t, database) => {
  const { arcade, admin, clock, make, edit } = await shop(t, database);
  const days = { game, firstDay: 20270113, lastDay: 20270114 };
  const id = await make(days);
  const [ada, phone, bo] = await Promise.all(['Ada', 'Phone', 'Bo'].map((name) => arcade.guest(name)));
  const read = (client = ada) => client.ask('GET', `contests/${id}`);
  const entering = { address: 'bo@example.com', terms: PLAN.terms };
  assert.equal((await read()).contest.stage, 'before');
  await assertRefused(bo, 'PUT', `contests/${id}/entry`, entering, 409, 'contest-closed');
  await rank(ada, (await todaysRounds(arcade, 1))[0]);

  clock.step(DAY);
  const first = await todaysRounds(arcade, 3);
  await Promise.all([rank(ada, first[1]), rank(phone, first[0]), rank(bo, first[2])]);
  const { you, entry, contest } = await join(ada, id);
  assert.deepEqual([you.score, contest.stage, contest.entrants], [first[1].score, 'open', 1]);
  await join(phone, id, 'phone@example.com');
  await link(phone, ada);
  const linked = await read(phone);
  assert.deepEqual(linked.top, [{ place: 1, name: 'Ada', score: first[0].score, isYou: true }]);
  assert.deepEqual([linked.entry.lot, linked.entry.address, linked.contest.entrants], [entry.lot, entry.address, 1]);

  // An entry follows the guest who goes, if the other has none.
  clock.set('2027-01-14T23:59:00Z');
  const [last, tablet] = [await todaysRounds(arcade, 2), await arcade.guest('Tablet')];
  await join(tablet, id, entering.address);
  await link(tablet, bo);
  const ticket = await attempt(ada);
  clock.step(1800);
  await handIn(ada, ticket, last[0]);
  const offline = await bo.ask('POST', `${BOARD}/attempts`, { day: ticket.day, seed: ticket.seed, agoMs: 7_200_000 });
  await handIn(bo, offline, last[1]);
  await rank(bo, (await todaysRounds(arcade, 1))[0]);
  const scores = async () => (await read()).top.map(({ name, score }) => [name, score]);
  assert.deepEqual(await scores(), [
    ['Ada', first[0].score + last[0].score],
    ['Bo', first[2].score + last[1].score],
  ]);
  assert.deepEqual([(await read()).contest.stage, (await read()).contest.isFinal], ['ended', false]);
  await assertRefused(admin, 'POST', `admin/contests/${id}/draw`, undefined, 409, 'not-final');
  // An entry whose answer was lost can be sent again, but not changed.
  await join(bo, id, entering.address);
  await assertRefused(ada, 'PUT', `contests/${id}/entry`, entering, 409, 'contest-closed');
  clock.step(1900);
  assert.equal((await edit(id, { ...days, scoring: 'best' })).isFinal, true);
  assert.deepEqual((await scores())[0], ['Ada', Math.max(first[0].score, last[0].score)]);
});

onBoth('a run is sealed until its board closes, whatever becomes of the contest', async (t, database) => {
  const { arcade, admin, clock, make, edit } = await shop(t, database);
  const id = await make({ game });
  const [ada, bo, [round]] = [await arcade.guest('Ada'), await arcade.guest('Bo'), await todaysRounds(arcade, 1)];
  await rank(ada, round);
  const { id: league } = await ada.ask('POST', 'leagues', { name: 'Office' });
  const { you, seed } = await ada.ask('GET', BOARD);
  const stale = arcade.visitor({ authorization: 'Bearer out-of-date' });
  async function assertSealed(isSealed) {
    for (const client of [bo, arcade.visitor()]) {
      const { status, body } = await client.send('GET', `/api/runs/${you.run}`);
      assert.deepEqual([status, body.reason], isSealed ? [403, 'sealed'] : [200, undefined]);
    }
    assert.equal((await stale.send('GET', `/api/runs/${you.run}`)).status, isSealed ? 401 : 200);
    for (const path of [BOARD, `leagues/${league}/${BOARD}`])
      assert.equal((await bo.ask('GET', `${path}?day=20270112`)).isSealed, isSealed);
    const { body } = await bo.send('GET', `/share/${game}?block=${seed}&beat=90&ghost=${round.replay}`);
    assert.deepEqual([body.includes(round.replay), body.includes('beat=90')], [!isSealed, true]);
    assert.equal((await ada.ask('GET', `runs/${you.run}`)).replay, round.replay);
    assert.equal((await admin.ask('GET', `admin/runs/${you.run}`)).replay, round.replay);
  }
  await assertSealed(true);
  await admin.ask('PUT', `admin/contests/${id}/closed`);
  await assertSealed(true);
  await edit(id, { game: 'crate-shift' });
  await assertSealed(true);
  await edit(id, { game });
  clock.set('2027-01-13T00:58:00Z');
  // A closed contest can be opened again, so its later days are sealed too.
  assert.equal((await bo.ask('GET', BOARD)).isSealed, true);
  await admin.ask('PUT', `admin/contests/${id}/deleted`);
  await assertSealed(true);
  const { isSealed, yesterday } = await bo.ask('GET', BOARD);
  assert.deepEqual([isSealed, yesterday.isSealed], [true, true]);
  clock.step(180);
  await assertSealed(false);
  clock.step(DAY);
  assert.equal((await bo.ask('GET', BOARD)).isSealed, false);
});

onBoth('a contest’s allowance is everyone’s, and a day that has been read keeps a higher one', async (t, database) => {
  const { arcade, admin, clock, make, edit } = await shop(t, database);
  const ada = await arcade.guest('Ada');
  const allowance = async (board = BOARD) => (await ada.ask('GET', board)).attempts;
  await make({ attempts: 1 });
  assert.deepEqual([await allowance('daily/crate-shift'), await allowance()], [1, 3]);
  const id = await make({ game, attempts: 1 });
  assert.deepEqual([await allowance(), (await admin.ask('GET', `admin/contests/${id}`)).attemptsToday], [3, 3]);
  await edit(id, { game, attempts: 4 });
  await edit(id, { game, attempts: 2 });
  for (const left of [3, 2, 1, 0]) assert.equal((await attempt(ada)).attemptsLeft, left);
  assert.match(await assertRefused(ada, 'POST', `${BOARD}/attempts`, undefined, 409, 'no-attempts-left'), / 4 /);
  clock.step(DAY);
  assert.equal((await attempt(ada)).attemptsLeft, 1);
  clock.step(2 * DAY);
  assert.equal(await allowance(), 3);
});

onBoth('each of staff’s mistakes has a way back, and a repeat does nothing', async (t, database) => {
  const { arcade, admin, make, edit, deeds } = await shop(t, database);
  const pressing = new Client(admin.origin, { ...admin.headers, 'idempotency-key': 'one press' });
  const made = await Promise.all([1, 2, 3].map(() => pressing.ask('POST', 'admin/contests', { ...PLAN, game })));
  const [{ id, seedHash }] = made;
  assert.deepEqual(made, [made[0], made[0], made[0]]);
  const rivals = await Promise.all([1, 2, 3].map(() => admin.send('POST', '/api/admin/contests', PLAN)));
  assert.deepEqual(rivals.map(({ status }) => status).sort(), [200, 409, 409]);
  const later = { game, firstDay: 20270114, lastDay: 20270120 };
  const message = await assertRefused(admin, 'POST', 'admin/contests', { ...PLAN, ...later }, 409, 'overlap');
  assert.match(message, /“Winter”.* 2027-01-10 to 2027-01-14/);

  const [ada, [best, worse]] = [await arcade.guest('Ada'), await todaysRounds(arcade, 2)];
  const twice = async (method, end) => {
    for (let time = 0; time < 2; time++) await admin.ask(method, `admin/contests/${id}/${end}`);
  };
  const score = async () => (await ada.ask('GET', `contests/${id}`)).you?.score;
  await join(ada, id);
  await rank(ada, worse);
  await twice('PUT', 'closed');
  await rank(ada, best);
  assert.equal(await score(), worse.score);
  await twice('DELETE', 'closed');
  assert.equal(await score(), best.score);
  for (let time = 0; time < 2; time++) await edit(id, { game, firstDay: 20270113 });
  assert.equal(await score(), undefined);
  assert.equal((await edit(id, { game, isAccountsOnly: true })).entrants, 0);
  assert.equal((await edit(id, { game })).seedHash, seedHash);

  await twice('PUT', 'deleted');
  for (const path of [id, `${id}/draw`, 'nothing', '%00'])
    await assertRefused(ada, 'GET', `contests/${path}`, undefined, 404, 'no-contest');
  await make(later);
  await assertRefused(admin, 'DELETE', `admin/contests/${id}/deleted`, undefined, 409, 'overlap');
  await edit(id, { game, lastDay: 20270113 });
  const { contests } = await admin.ask('GET', 'admin/contests');
  assert.deepEqual([contests.length, contests.filter(({ isDeleted }) => isDeleted).map(({ id }) => id)], [3, [id]]);
  await twice('DELETE', 'deleted');
  assert.equal(await score(), best.score);
  const kinds = 'make make close reopen edit edit edit delete make edit restore'.split(' ');
  assert.deepEqual(
    await deeds(),
    kinds.map((kind) => `${kind}-contest`),
  );
});

test('a plan that is refused names its field', async (t) => {
  const { admin } = await shop(t, undefined, { ARCADE_JWT_SECRET: undefined });
  const wrongs = {
    ...{ name: [' \n', 'x'.repeat(81), null], game: ['mallet-ring'], scoring: ['most'], isAccountsOnly: [true, 'no'] },
    ...{ firstDay: [20270230, '2027-01-10', 270110], lastDay: [20270109, 20270111, 20280111, undefined] },
    ...{ attempts: [0, 1.5, 101], winners: [0, 101], terms: ['', 'x'.repeat(10_001)] },
  };
  for (const [field, values] of Object.entries(wrongs))
    for (const value of values) {
      const { status, body } = await admin.send('POST', '/api/admin/contests', { ...PLAN, [field]: value });
      assert.deepEqual([status, body.field], [400, field], `${value}`);
      if (value === true) assert.match(body.message, /ARCADE_JWT_SECRET/);
    }
  assert.deepEqual(await admin.ask('GET', 'admin/contests'), { contests: [] });
});

onBoth('consent keeps its wording, and an address is seen only by its player and staff', async (t, database) => {
  const { arcade, admin, make, edit } = await shop(t, database, { ARCADE_LOG: 'debug' });
  const terms = `One\n\n•\t${'🎁'.repeat(9993)}`;
  const id = await make({ terms: ` One\r\n\r\n\uf0b7\t\0${'🎁'.repeat(9993)}\v` });
  const [ada, bo, path] = [await arcade.guest('Ada'), await arcade.guest('Bo'), `contests/${id}/entry`];
  await assertRefused(arcade.visitor(), 'PUT', path, { address: 'a@example.com', terms }, 401, 'no-player');
  await assertRefused(ada, 'PUT', path, { address: 'secret', terms }, 422, 'bad-address');
  const { entry, contest } = await join(ada, id, ' Ｓecret＠example.com ', terms);
  assert.deepEqual([entry.address, contest.terms], ['Secret@example.com', terms]);
  await edit(id, {});
  await assertRefused(bo, 'PUT', path, { address: 'bo@example.com', terms }, 409, 'other-terms');
  const exported = async () => (await ada.ask('GET', 'me/export')).data.entries;
  const [kept] = await exported();
  assert.deepEqual([kept.terms, kept.consentedAt, kept.address], [terms, entry.enteredAt, entry.address]);
  assert.equal((await roll(admin, id))[0].hasPresentTerms, false);
  const { players } = await admin.ask('GET', 'admin/players?q=SECRET@example.com');
  assert.deepEqual([players.length, players[0].name], [1, 'Ada']);
  const seen = [`contests/${id}`, `contests/${id}/draw`, 'me/export'].map((path) => bo.ask('GET', path));
  assert.doesNotMatch(JSON.stringify(await Promise.all([...seen, admin.ask('GET', 'admin/log')])), /secret/i);

  const changed = await join(ada, id, 'secret2@example.com');
  assert.deepEqual([changed.entry, changed.contest.entrants], [{ ...entry, address: 'secret2@example.com' }, 1]);
  assert.equal((await exported())[0].terms, PLAN.terms);
  for (let time = 0; time < 2; time++) assert.equal((await ada.ask('DELETE', path)).contest.entrants, 0);
  assert.deepEqual(await exported(), []);

  await edit(id, { isAccountsOnly: true });
  const entering = { address: 'secret@example.com', terms: PLAN.terms };
  await assertRefused(ada, 'PUT', path, entering, 403, 'accounts-only');
  const cy = arcade.visitor({ authorization: `Bearer ${await tokenFor('cy', 'Cy', '100y')}` });
  await join(cy, id, entering.address);
  await admin.ask('PUT', `admin/players/${(await cy.ask('GET', 'me')).player.id}/ban`);
  await assertRefused(cy, 'PUT', path, entering, 403, 'banned');
  assert.deepEqual(await roll(admin, id), []);
  await cy.ask('DELETE', 'me');
  assert.deepEqual(await sql(database, 'SELECT player FROM entries UNION ALL SELECT player FROM totals'), []);
  assert.doesNotMatch(arcade.log(), /secret/i);
});

test('entries count toward an address’s storage', async (t) => {
  const { arcade, make } = await shop(t, undefined, { ARCADE_STORAGE: '1', logs: /ARCADE_STORAGE/ });
  const [id, ada] = [await make(), await arcade.guest('Ada')];
  const address = (count) => `${`${count}`.padStart(64, 'a')}@${`${'b'.repeat(60)}.`.repeat(3)}com`;
  let count = 0;
  let reply;
  do reply = await ada.send('PUT', `/api/contests/${id}/entry`, { address: address(count++), terms: PLAN.terms });
  while (reply.status === 200 && count < 1000);
  // A third of the allowance and the player's own part, at about 1.5 KiB each.
  assert.deepEqual([reply.body.reason, Math.round(count / 50)], ['too-many', 5]);
  assert.equal((await ada.ask('GET', `contests/${id}`)).entry.address, address(count - 2));
});

test('a medal is the bronze that the game shows, also on the days of an earlier release', async (t) => {
  const database = await newDatabase();
  const { arcade, admin, make, counted } = await shop(t, database);
  const rounds = [
    [game, 1, BlockGauge.Bronze],
    ['crate-shift', 0, CrateGauge.Medals],
  ];
  for (const [slug, edition, gauge] of rounds) {
    const earlier = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((day) => `('${slug}', ${20270100 + day}, ${day * 477_218_588})`);
    await sql(database, `INSERT INTO days (game, day, seed) VALUES ${earlier}`);
    await make({ game: slug, firstDay: 20270101 });
    await arcade.visitor().ask('GET', `daily/${slug}`);
    const wasm = await bareWasm(gameNamed(slug));
    const days = await sql(database, `SELECT seed, bronze FROM days WHERE game = '${slug}'`);
    assert.equal(days.length, 10);
    for (const [at, [seed, bronze]] of days.map((row) => row.split('|').map(Number)).entries()) {
      wasm.load(seed, 0, 10, slug === game ? at % 3 : 0, edition);
      wasm.advance(0, Shot.Play, false);
      assert.ok(bronze > 0 && bronze === wasm.read()[gauge], `${slug} ${seed}: ${bronze}`);
    }
  }
  const { id } = (await admin.ask('GET', 'admin/contests')).contests.find((it) => it.game === PLAN.game);
  const runs = (...scores) => scores.map((score, at) => ({ day: 20270101 + at, score }));
  await addEntrants(database, id, [
    { id: 'a', runs: runs(2999, 2999) },
    { id: 'b', runs: runs(0, 3000) },
  ]);
  await counted(id);
  assert.deepEqual(
    (await roll(admin, id)).map(({ hasMedal }) => hasMedal),
    [false, true],
  );
});
