// A code makes two guests one, and neither loses anything.
import assert from 'node:assert/strict';
import { mergeSavesOf } from '../../core/src/saves/merge.ts';
import { randomSave } from '../../core/test/random-save.js';
import { seeded } from '../../core/test/seeded.js';
import { Clock } from '../src/faults.ts';
import { sql } from '../src/sql.ts';
import {
  arcadeFor,
  assertRefused,
  attempt,
  BOARD,
  enter,
  eventually,
  handIn,
  onBoth,
  rank,
  SAVE,
  startDuel,
  stateOf,
  todaysRounds,
} from './kit.js';

const link = async (laptop, phone) => laptop.ask('POST', 'me/devices', await phone.ask('POST', 'me/codes'));
const merged = (a, b) => JSON.parse(JSON.stringify(mergeSavesOf('game-monster-block', a, b)));

onBoth('they keep each day’s better run, and the sum of their attempts and their counts', async (t, database) => {
  const clock = new Clock();
  clock.set('2027-03-01T12:00Z');
  const arcade = await arcadeFor(t, database, { ...clock.settings, ARCADE_ATTEMPTS: '4' });
  const [phone, laptop, rival] = [
    await arcade.guest('Phone'),
    await arcade.guest('Laptop'),
    await arcade.guest('Rival'),
  ];
  const days = [];
  // Who plays each day's best, second and third round.
  for (const players of [
    [phone, rival, laptop],
    [rival, laptop],
    [laptop, rival, phone],
  ]) {
    clock.step(86_400);
    const rounds = await todaysRounds(arcade, 4);
    for (const [at, player] of players.entries()) await rank(player, rounds[at]);
    days.push({ rounds, place: 1 + players.findIndex((player) => player !== rival) });
  }
  const [tablet, unused] = [arcade.visitor(laptop.headers), await attempt(laptop)];
  for (const guest of [phone, laptop]) await (await startDuel([rival, guest])).ended;
  await eventually(async () => (await laptop.ask('GET', 'leaders')).total.matches.yours);

  assert.equal((await link(laptop, phone)).player.name, 'Phone');
  // The tablet still has the laptop's old cookie.
  for (const device of [phone, laptop, tablet]) {
    for (const [at, { rounds, place }] of days.entries()) {
      const { you, top, players } = await device.ask('GET', `${BOARD}?day=${20270302 + at}`);
      assert.deepEqual(
        [you.name, you.score, you.place, players, top.length],
        ['Phone', rounds[place - 1].score, place, 2, 2],
      );
    }
    const { inSeason, total } = await device.ask('GET', 'leaders');
    assert.deepEqual([inSeason.matches.yours, total.matches.yours, total.matches.top.length], [2, 2, 2]);
    assert.equal((await device.ask('GET', BOARD)).attemptsLeft, 1);
  }
  assert.equal((await handIn(tablet, unused, days[2].rounds[3])).best, days[2].rounds[0].score);
  assert.equal((await attempt(phone)).attemptsLeft, 0);

  // Linking again changes nothing, and linking on to a third leaves nobody behind.
  await link(phone, tablet);
  await link(phone, rival);
  const { you, players } = await arcade.visitor(tablet.headers).ask('GET', BOARD);
  assert.deepEqual([you.name, you.score, players], ['Rival', days[2].rounds[0].score, 1]);
});

onBoth('their save is what the game’s own merge would make of the two', async (t, database) => {
  const [arcade, chance] = [await arcadeFor(t, database), seeded(20)];
  for (let run = 0; run < 120; run++) {
    const guests = [await arcade.guest('Phone'), await arcade.guest('Laptop')];
    const saves = guests.map(() => randomSave(chance, 'game-monster-block'));
    for (const [at, state] of saves.entries()) if (state) await guests[at].ask('PUT', SAVE, { version: 0, state });
    await link(guests[1], guests[0]);
    const { state } = await guests[0].ask('GET', SAVE);
    assert.deepEqual(merged(state, null), merged(...saves));
    // Neither device can write over what it hasn't seen.
    if (saves[1])
      for (const version of [0, 1]) await assertRefused(guests[1], 'PUT', SAVE, { version, state }, 409, 'stale-save');
  }
});

onBoth(
  'of two saves that can’t be merged, the one that can be read is in use, and the other is kept',
  async (t, database) => {
    const arcade = await arcadeFor(t, database, { logs: /can't be merged/ });
    const junk = stateOf({ bestScores: { 1: 'n/a' } });
    for (const states of [
      [junk, stateOf()],
      [stateOf(), junk],
    ]) {
      const [phone, laptop] = [await arcade.guest('Phone'), await arcade.guest('Laptop')];
      for (const guest of [phone, laptop]) await guest.ask('PUT', SAVE, { version: 0, state: states.pop() });
      await link(laptop, phone);
      assert.deepEqual((await laptop.ask('GET', SAVE)).state, stateOf());
      assert.deepEqual(await sql(database, `SELECT COUNT(*) FROM saves WHERE state LIKE '%n/a%'`), ['1']);
      await arcade.logged(/can't be merged/);

      // Deleting the player leaves nothing of either guest.
      assert.deepEqual(await sql(database, `SELECT name FROM players WHERE name <> ''`), ['Phone']);
      await sql(database, `DELETE FROM players WHERE name = 'Phone'`);
      assert.deepEqual(await sql(database, 'SELECT (SELECT COUNT(*) FROM players) + (SELECT COUNT(*) FROM saves)'), [
        '0',
      ]);
    }
  },
);

onBoth('what is under way as they are linked goes to the one that they become', async (t, database) => {
  const arcade = await arcadeFor(t, database);
  const rounds = await todaysRounds(arcade, 12);
  for (const [at, round] of rounds.entries()) {
    const [phone, laptop] = [await arcade.guest('Phone'), await arcade.guest('Laptop')];
    const [tab, ticket, code] = [
      arcade.visitor(laptop.headers),
      await attempt(laptop),
      await phone.ask('POST', 'me/codes'),
    ];
    const writes = [
      () => handIn(tab, ticket, round),
      () => tab.ask('PUT', SAVE, { version: 0, state: stateOf() }),
      () => attempt(tab),
    ];
    await Promise.all(
      writes.toSpliced(at % 4, 0, () => laptop.ask('POST', 'me/devices', code)).map((write) => write()),
    );
    const { you, attemptsLeft, players } = await phone.ask('GET', BOARD);
    assert.deepEqual(
      [you.score, attemptsLeft, players, (await phone.ask('GET', SAVE)).state],
      [round.score, 1, at + 1, stateOf()],
    );
  }

  const [phone, laptop, rival] = [
    await arcade.guest('Phone'),
    await arcade.guest('Laptop'),
    await arcade.guest('Rival'),
  ];
  const [{ ended }, { room }] = [await startDuel([laptop, rival]), await laptop.ask('POST', 'rooms')];
  await link(laptop, phone);
  await ended;
  assert.equal(await eventually(async () => (await phone.ask('GET', 'leaders')).total.matches.yours), 1);
  await laptop.ask('POST', `rooms/${room}/orders`, { order: 'rules', rules: {} });
  const { people, isYours } = await (await enter(phone, room)).next(({ isOwnerHere }) => isOwnerHere);
  assert.deepEqual([isYours, people.map(({ name }) => name)], [true, ['Phone', 'Rival']]);
});
