// What comes of a contest with many entrants: its places, its draw and its files.
import { parse } from 'csv-parse/sync';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Client } from '../src/client.ts';
import { sql } from '../src/sql.ts';
import { addEntrants, BRONZE, join, link, PLAN, roll, sha256, shop } from './contest-kit.js';
import { assertRefused, eventually, newDatabase, onBoth, rank, todaysRounds } from './kit.js';

/** Seeded. Their scores are few, so many are equal, and their sums lie in several of the widest bands. */
function crowd(count) {
  let dice = 7;
  const below = (bound) => (dice = (dice * 48_271) % 2_147_483_647) % bound;
  const run = () => ({ day: 20270109 + below(4), score: [0, 255, 256, BRONZE, 40_000, 65_536][below(6)] });
  return Array.from({ length: count }, (_, at) => ({ id: `p${at}`, runs: Array.from({ length: below(5) }, run) }));
}

/** By id: a place, a score and whether they have a medal. */
function plainCount(entrants, { firstDay, lastDay, scoring }) {
  const totals = entrants.map(({ id, runs }) => {
    const bests = {};
    for (const { day, score } of runs.filter(({ day, isGone }) => day >= firstDay && day <= lastDay && !isGone))
      bests[day] = Math.max(score, bests[day] ?? 0);
    const scores = Object.values(bests);
    const score = scoring === 'sum' ? scores.reduce((sum, score) => sum + score, 0) : Math.max(0, ...scores);
    return { id, score, hasScore: scores.length > 0, hasMedal: scores.some((score) => score >= BRONZE) };
  });
  const placeOf = (own) => (own.hasScore ? 1 + totals.filter(({ score }) => score > own.score).length : null);
  return Object.fromEntries(totals.map((own) => [own.id, [placeOf(own), own.score, own.hasMedal]]));
}

const read = async (admin, id, file, language = 'en', delimiter = ',') =>
  parse(await admin.ask('GET', `admin/contests/${id}/${file}.csv?language=${language}`), { bom: true, delimiter });

onBoth('every place agrees with a plain count, after each change and over a kill', async (t, database) => {
  const first = await shop(t, database);
  const id = await first.make();
  let [{ admin, counted }, entrants] = [first, crowd(330)];
  async function assertPlaces(plan) {
    await counted(id);
    const rows = await roll(admin, id);
    const found = rows.map(({ player, place, score, hasMedal }) => [player.id, [place, score, hasMedal]]);
    assert.deepEqual([Object.fromEntries(found), rows.length], [plainCount(entrants, plan), entrants.length]);
    assert.ok(rows.every(({ place }, at) => (place ?? Infinity) >= (rows[at - 1]?.place ?? 0)));
    const { top, contest } = await new Client(admin.origin).ask('GET', `contests/${id}`);
    const shown = ({ place, score }) => [place, score];
    assert.deepEqual([top.map(shown), contest.entrants], [rows.slice(0, 10).map(shown), rows.length]);
    return rows;
  }
  await addEntrants(database, id, entrants);
  const rows = await assertPlaces(PLAN);
  const lines = (await read(admin, id, 'standings')).slice(1).map(([place, name]) => [+place || null, name]);
  assert.deepEqual(
    lines,
    rows.map(({ place, player }) => [place, player.name]),
  );

  const [hidden, banned, erased, pardoned, deleted, struck] = rows.map(({ player }) => player.id);
  const runsOf = (player) => entrants.find(({ id }) => id === player).runs;
  for (const [at, run] of runsOf(hidden).entries()) {
    await admin.ask('PUT', `admin/runs/${hidden}r${at}/hidden`);
    run.isGone = true;
  }
  for (const player of [banned, pardoned]) await admin.ask('PUT', `admin/players/${player}/ban`);
  await admin.ask('DELETE', `admin/players/${pardoned}/ban`);
  await admin.ask('DELETE', `admin/players/${erased}`);
  await sql(database, `DELETE FROM players WHERE handle = '${deleted}'; DELETE FROM runs WHERE id = '${struck}r0'`);
  runsOf(struck)[0].isGone = true;
  entrants = entrants.filter(({ id }) => ![banned, erased, deleted].includes(id));
  await assertPlaces(PLAN);

  const changed = { ...PLAN, scoring: 'best', firstDay: 20270109, lastDay: 20270111 };
  assert.equal((await first.edit(id, changed)).isCounting, true);
  await first.arcade.stop('SIGKILL');
  ({ admin, counted } = await shop(t, database, {}, first.clock));
  await assertPlaces(changed);
});

/** All that a stranger needs. */
function checkDraw({ seed, seedHash, lots }) {
  assert.equal(sha256(seed), seedHash);
  const hashed = lots.map((lot) => `${sha256(`${seed}:${lot}`)} ${lot}`);
  return hashed.sort().map((line) => line.split(' ')[1]);
}

onBoth('a draw can be checked from the public route alone, and nothing changes it', async (t, database) => {
  const { arcade, admin, make, deeds } = await shop(t, database);
  const [id, anyone] = [await make(), arcade.visitor()];
  const own = `admin/contests/${id}`;
  await admin.ask('PUT', `${own}/closed`);
  await assertRefused(admin, 'POST', `${own}/draw`, undefined, 409, 'no-medallists');
  // Every fifth gives the address of the one before.
  const entrants = crowd(450).map((it, at) => ({ ...it, address: at % 5 ? `P${at}@x.com` : `p${at - 1}@X.com` }));
  await addEntrants(database, id, entrants);
  const counts = plainCount(entrants, PLAN);
  const [cheat, ...medallists] = entrants.filter(({ id }) => counts[id][2]);
  await admin.ask('PUT', `admin/players/${cheat.id}/ban`);
  const paths = [`contests/${id}`, `contests/${id}/draw`, 'admin/contests', own, `admin/players/${cheat.id}/export`];
  paths.push(`${own}/standings.csv`, `${own}/winners.csv`, 'admin/log');
  const before = await Promise.all(paths.map((path) => (path.startsWith('admin') ? admin : anyone).ask('GET', path)));
  assert.deepEqual([before[1].seed, before[1].lots], [null, []]);

  const [draw, again] = await Promise.all([1, 2].map(() => admin.ask('POST', `${own}/draw`)));
  const proof = await anyone.ask('GET', `contests/${id}/draw`);
  assert.deepEqual([again, proof.seedHash], [draw, before[0].contest.seedHash]);
  assert.ok(!(JSON.stringify(before) + arcade.log()).includes(proof.seed));
  const order = checkDraw(proof);
  const lotsOf = (list) => list.map(({ lot }) => lot);
  assert.deepEqual([lotsOf(draw.winners), lotsOf(draw.reserves)], [order.slice(0, 2), order.slice(2, 12)]);
  const mailboxOf = (lot) => medallists.find(({ id }) => sha256(id).startsWith(lot)).address.toLowerCase();
  const mailboxes = new Set(medallists.map(({ address }) => address.toLowerCase()));
  assert.ok(mailboxes.size < medallists.length);
  assert.deepEqual([order.map(mailboxOf).sort(), draw.lots], [[...mailboxes].sort(), mailboxes.size]);

  const holders = (lot) => medallists.filter(({ address }) => address.toLowerCase() === mailboxOf(lot));
  for (const { id } of holders(order[0])) await admin.ask('PUT', `admin/players/${id}/ban`);
  for (const { id } of holders(order[1])) await admin.ask('DELETE', `admin/players/${id}`);
  await admin.ask('DELETE', `admin/players/${cheat.id}/ban`);
  await assertRefused(admin, 'PUT', own, { ...PLAN, winners: 3 }, 409, 'wrong-stage');
  await assertRefused(admin, 'DELETE', `${own}/closed`, undefined, 409, 'wrong-stage');
  const winners = [
    { ...draw.winners[0], isBanned: true },
    { lot: order[1], player: null, address: null, isBanned: false },
  ];
  assert.deepEqual(await admin.ask('POST', `${own}/draw`), { ...draw, winners });
  assert.deepEqual(await anyone.ask('GET', `contests/${id}/draw`), proof);
  assert.deepEqual(
    (await anyone.ask('GET', `contests/${id}`)).draw.winners,
    order.slice(0, 2).map((lot) => ({ lot, name: null, isYou: false })),
  );
  const lines = await read(admin, id, 'winners');
  assert.ok(
    lines.slice(13).length >= 10 && lines.slice(13).every(([list, place]) => list === 'Top score' && place <= 10),
  );
  assert.deepEqual(
    lines.slice(1, 4).map(([list, place, , , , lot, note]) => [list, place, lot, note]),
    [
      ['Winner', '1', order[0], 'Banned'],
      ['Winner', '2', order[1], 'Erased or withdrawn'],
      ['Reserve', '3', order[2], ''],
    ],
  );
  assert.equal((await deeds()).filter((kind) => kind === 'draw').length, 1);
  // An early draw frees the days to come.
  await assertRefused(admin, 'POST', 'admin/contests', { ...PLAN, firstDay: 20270112 }, 409, 'overlap');
  await make({ firstDay: 20270113 });
});

test('a draw that is cut short by a kill is finished, and a long one is streamed whole', async (t) => {
  const database = await newDatabase();
  const { arcade, admin, clock, make } = await shop(t, database);
  const [id, runs] = [await make(), [{ day: 20270112, score: BRONZE }]];
  await admin.ask('PUT', `admin/contests/${id}/closed`);
  const entrants = Array.from({ length: 1100 }, (_, at) => ({ id: `p${at}`, runs }));
  await addEntrants(database, id, entrants);
  // Its third batch fails.
  const trap = "BEFORE UPDATE OF lots ON contests WHEN NEW.lots > 400 BEGIN SELECT RAISE(ABORT, 'a trap'); END";
  await sql(database, `CREATE TRIGGER trap ${trap}`);
  const trapped = await shop(t, database, { logs: /a trap/ }, clock);
  await arcade.stop();
  await assertRefused(trapped.admin, 'POST', `admin/contests/${id}/draw`, undefined, 500, 'fault');
  const { seed, lots } = await trapped.admin.ask('GET', `contests/${id}/draw`);
  assert.deepEqual([seed, lots, await sql(database, 'SELECT COUNT(*) FROM lots')], [null, [], ['400']]);
  await assertRefused(trapped.admin, 'DELETE', `admin/contests/${id}/closed`, undefined, 409, 'wrong-stage');
  await trapped.arcade.stop('SIGKILL');
  await sql(database, 'DROP TRIGGER trap');
  const anyone = (await shop(t, database, {}, clock)).arcade.visitor();
  await eventually(async () => (await anyone.ask('GET', `contests/${id}`)).draw);
  const order = checkDraw(await anyone.ask('GET', `contests/${id}/draw`));
  assert.deepEqual(order.toSorted(), entrants.map(({ id }) => sha256(id).slice(0, 16)).sort());
});

onBoth('one address has one lot, and whoever else gives it can’t put its owner out', async (t, database) => {
  const { arcade, admin, make } = await shop(t, database);
  const id = await make({ game: 'monster-block', winners: 5 });
  const guests = await Promise.all(['Stranger', 'Ada', 'Bo', 'Idle'].map((name) => arcade.guest(name)));
  const [stranger, ada, bo, idle] = guests;
  const rounds = await todaysRounds(arcade, 3);
  await sql(database, 'UPDATE days SET bronze = 1');
  for (const [at, round] of rounds.entries()) await rank(guests[at], round);
  await join(idle, id, 'ada@example.com');
  await join(stranger, id, 'ADA@example.com');
  await join(ada, id, 'ada@example.com');
  await join(bo, id, 'bo@example.com');
  await bo.ask('DELETE', `contests/${id}/entry`);
  const { entry } = await join(bo, id, 'bo@example.com');
  await admin.ask('PUT', `admin/contests/${id}/closed`);
  assert.equal((await admin.ask('POST', `admin/contests/${id}/draw`)).lots, 2);
  const won = async (client) => (await client.ask('GET', `contests/${id}`)).draw.winners.filter(({ isYou }) => isYou);
  await stranger.ask('DELETE', `contests/${id}/entry`);
  const { lot } = (await ada.ask('GET', `contests/${id}`)).entry;
  assert.deepEqual(await Promise.all(guests.map(won)), [
    [],
    [{ lot, name: 'Ada', isYou: true }],
    [{ lot: entry.lot, name: 'Bo', isYou: true }],
    [],
  ]);
  await link(bo, ada);
  const { winners } = (await admin.ask('GET', `admin/contests/${id}`)).draw;
  assert.deepEqual(winners.map(({ address }) => address).sort(), ['ada@example.com', 'bo@example.com']);
  assert.equal((await won(ada)).length, 2);
});

test('a guest who has entered is not forgotten until as long after the draw', async (t) => {
  const database = await newDatabase();
  const first = await shop(t, database);
  const [id, runs] = [await first.make(), [{ day: 20270112, score: BRONZE }]];
  await first.admin.ask('PUT', `admin/contests/${id}/closed`);
  await addEntrants(database, id, [{ id: 'a', runs }]);
  /** The passer-by is looked at last, so the entrant has been by the time that they go. */
  async function leftAfterASweep() {
    await sql(
      database,
      "UPDATE players SET seen_ms = 0; INSERT INTO players (id, name, seen_ms) VALUES ('guest:z', '', 1)",
    );
    const { arcade } = await shop(t, database, { ARCADE_FORGET_GUESTS: '30' }, first.clock);
    await arcade.logged(/ARCADE_FORGET_GUESTS erased/);
    await arcade.stop();
    return sql(database, 'SELECT id FROM players');
  }
  assert.deepEqual(await leftAfterASweep(), ['guest:a']);
  await first.admin.ask('POST', `admin/contests/${id}/draw`);
  assert.deepEqual(await leftAfterASweep(), ['guest:a']);
  await sql(database, `UPDATE contests SET drawn_ms = drawn_ms - ${32 * 86_400_000}`);
  assert.deepEqual(await leftAfterASweep(), []);
});

test('a file has every name whole, and none that a spreadsheet would work out', async (t) => {
  const database = await newDatabase();
  const { admin, make, counted, deeds } = await shop(t, database);
  const whole = ['小明', 'علي', '👩‍🚀 Zoë', 'Smith, "Jo"', 'a;b', "O'Neil"];
  const guarded = ['=1+1', '+49', '-x', '@a', '007', '1/2', '1e5', 'TRUE'];
  const entrant = (name, at) => ({ id: `p${at}`, name, runs: [{ day: 20270112, score: 900 - at }] });
  const [id, entrants] = [await make(), [...whole, ...guarded].map(entrant)];
  entrants[0].address = '=1+1@example.com';
  await addEntrants(database, id, entrants);
  await counted(id);
  const { headers, body } = await admin.send('GET', `/api/admin/contests/${id}/standings.csv`);
  assert.equal(headers['content-disposition'], `attachment; filename="standings-${id}.csv"`);
  assert.deepEqual([headers['content-type'], body.match(/\r\n/g).length], ['text/csv; charset=utf-8', 15]);
  const headings = new Set();
  for (const [language, delimiter] of Object.entries({
    en: ',',
    zh: ',',
    tr: ';',
    de: ';',
    es: ';',
    it: ';',
    ar: ';',
  })) {
    const [head, ...lines] = await read(admin, id, 'standings', language, delimiter);
    headings.add(`${head}`);
    assert.deepEqual(lines[0].slice(0, 4), ['1', '小明', '900', "'=1+1@example.com"]);
    assert.deepEqual(
      lines.map(([, name]) => name),
      [...whole, ...guarded.map((name) => `'${name}`)],
    );
  }
  assert.equal(headings.size, 7);
  assert.deepEqual(await deeds(), ['make-contest', ...Array(8).fill('download')]);
});
