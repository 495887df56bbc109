// No guard turns an honest player away.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { Clock } from '../src/faults.ts';
import { plainRound } from '../src/rounds.ts';
import { DEFAULT_LIMITS } from '../src/server.ts';
import { sql } from '../src/sql.ts';
import {
  arcadeFor,
  assertTurnedAway,
  attempt,
  BOARD,
  handIn,
  onBoth,
  rank,
  SAVE,
  stateOf,
  todaysRounds,
} from './kit.js';

async function timed(t, database, time, settings) {
  const clock = new Clock();
  clock.set(time);
  const start = () => arcadeFor(t, database, { ...clock.settings, ARCADE_EARLY: undefined, ...settings });
  return { clock, start, arcade: await start() };
}

onBoth('a round is ranked however long it took, until an hour after its day', async (t, database) => {
  const { clock, start, arcade } = await timed(t, database, '2027-03-01T12:00+03:00', {
    ARCADE_ZONE: 'Europe/Istanbul',
  });
  const [ada, rounds] = [await arcade.guest('Ada'), await todaysRounds(arcade, 3)];
  const tickets = [await attempt(ada), await attempt(ada), await attempt(ada)];
  clock.step(45 + 180);
  await handIn(ada, tickets[0], rounds[2]);
  const [took, played] = (await sql(database, 'SELECT took_ms, play_ms FROM runs'))[0].split('|').map(Number);
  assert.ok(took >= 225_000 && took < 285_000 && played === 45_000, `${[took, played]}`);

  await arcade.stop('SIGKILL');
  clock.set('2027-03-02T00:58+03:00');
  ada.origin = (await start()).origin;
  const answer = await handIn(ada, tickets[1], rounds[1]);
  clock.set('2027-03-02T01:00+03:00');
  await assertTurnedAway(ada, tickets[2], rounds[0].replay, 409, 'closed');
  assert.deepEqual(await handIn(ada, tickets[1], rounds[1]), answer);
  assert.equal((await ada.ask('GET', `${BOARD}?day=20270301`)).you.score, rounds[1].score);
});

onBoth('when the clock steps back, a round can be sent again and again, and is then ranked', async (t, database) => {
  const { clock, arcade } = await timed(t, database, '2027-03-01T12:00Z');
  const [ada, [round]] = [await arcade.guest('Ada'), await todaysRounds(arcade, 1)];
  const ticket = await attempt(ada);
  clock.step(45 - 600);
  for (let tries = 0; tries < 40; tries++)
    assert.match(await assertTurnedAway(ada, ticket, round.replay, 422, 'too-fast'), /holds 45 s.*again/);
  clock.step(600);
  assert.equal((await handIn(ada, ticket, round)).place, 1);
});

for (const game of ['monster-block', 'crate-shift'])
  onBoth(
    `${game}: everyone who makes the same plain move is ranked, and a copy of real play is not`,
    async (t, database) => {
      const [arcade, board] = [await arcadeFor(t, database), `daily/${game}`];
      // A day on which one move is enough for a whole round.
      const { day } = await arcade.visitor().ask('GET', board);
      await sql(database, `UPDATE days SET seed = 20270301 WHERE game = '${game}' AND day = ${day}`);
      const [round, [real]] = [await plainRound(game, 20270301), await todaysRounds(arcade, 1, game)];
      const guests = await Promise.all(['Ada', 'Bo', 'Cy'].map((name) => arcade.guest(name)));
      await Promise.all([...guests, guests[0]].map((guest) => rank(guest, round, board)));
      const { top } = await arcade.visitor().ask('GET', board);
      assert.deepEqual(
        top.map(({ place, score }) => [place, score]),
        Array(3).fill([1, round.score]),
      );
      assert.deepEqual(await sql(database, 'SELECT COUNT(*) FROM runs WHERE repeats IN (SELECT id FROM runs)'), ['3']);

      await rank(guests[1], real, board);
      await assertTurnedAway(guests[2], await attempt(guests[2], board), real.replay, 409, 'copy');
    },
  );

onBoth('white space in a replay is ignored', async (t, database) => {
  const arcade = await arcadeFor(t, database);
  const [ada, bo, [{ replay, score }]] = [
    await arcade.guest('Ada'),
    await arcade.guest('Bo'),
    await todaysRounds(arcade, 1),
  ];
  const ticket = await attempt(ada);
  for (const text of [`${replay}\n`, `\ufeff ${replay.replace(/.{72}/g, '$& \r\n\u00a0')}`, replay])
    assert.equal((await handIn(ada, ticket, { replay: text })).score, score);
  const { day, you } = await ada.ask('GET', BOARD);
  assert.deepEqual(await ada.ask('GET', `runs/${you.run}`), { score, replay, name: 'Ada', game: 'monster-block', day });
  await assertTurnedAway(bo, await attempt(bo), ` ${replay}`, 409, 'copy');
});

onBoth('200 pupils behind one address all get the page, a name and a place', async (t, database) => {
  const arcade = await arcadeFor(t, database, DEFAULT_LIMITS);
  const rounds = await todaysRounds(arcade, 200);
  // A browser loads a page over six connections, and keeps them.
  const sockets = [];
  t.after(() => sockets.forEach((socket) => socket.destroy()));
  async function load() {
    const socket = connect(new URL(arcade.origin).port, '127.0.0.1').on('error', () => {});
    sockets.push(socket);
    socket.write('GET /icon.svg HTTP/1.1\r\nhost: a\r\n\r\n');
    assert.match(`${await once(socket, 'data')}`, /^HTTP\/1.1 200/);
  }
  async function pupil(at) {
    await Promise.all([...Array(6)].map(load));
    const client = arcade.visitor();
    for (const path of ['me', BOARD, 'me']) await client.ask('GET', path);
    await client.ask('PUT', 'me', { name: `Pupil ${at}` });
    await client.ask('GET', SAVE);
    await client.ask('PUT', SAVE, { version: 0, state: stateOf() });
    await rank(client, rounds[at]);
    await client.ask('GET', BOARD);
  }
  for (let row = 0; row < 200; row += 50) await Promise.all([...Array(50).keys()].map((at) => pupil(row + at)));
  assert.equal((await arcade.visitor().ask('GET', BOARD)).players, 200);
});
