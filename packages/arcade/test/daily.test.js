// Attempts, hand-ins and boards.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dailySeed } from '../../core/src/contract/days.ts';
import { Client } from '../src/client.ts';
import { distinctRounds, handsFor, signed } from '../src/rounds.ts';
import { arcadeFor, assertRefused, assertTurnedAway, attempt, BOARD, handIn, newDatabase, onBoth } from './kit.js';

const play = await handsFor('monster-block');

for (const game of ['monster-block', 'crate-shift'])
  onBoth(`${game}: the board ranks each player's best, as its replay gives it`, async (t, database) => {
    const [arcade, board] = [await arcadeFor(t, database), `daily/${game}`];
    const empty = await arcade.visitor().ask('GET', board);
    assert.deepEqual([empty.players, empty.attemptsLeft, empty.top, empty.you, empty.around], [0, 3, [], null, []]);
    const { seed } = await attempt(await arcade.guest('Scout'), board);
    const rounds = await distinctRounds(game, seed, 28);
    const players = await Promise.all([...Array(14).keys()].map((at) => arcade.guest(`Player ${at}`)));
    const bestOf = (at) => (rounds[at + 14].score > rounds[at].score ? rounds[at + 14] : rounds[at]);
    await Promise.all(
      rounds.map(async (round, at) => {
        const ticket = await attempt(players[at % 14], board);
        assert.equal(ticket.seed, seed);
        const claim = { replay: round.replay, score: 1e9 };
        assert.equal((await players[at % 14].ask('PUT', `attempts/${ticket.ticket}`, claim)).score, round.score);
      }),
    );

    const scores = players.map((_, at) => bestOf(at).score).sort((a, b) => b - a);
    for (const [at, player] of players.entries()) {
      const { top, you, attemptsLeft, players: count } = await player.ask('GET', board);
      const { score } = bestOf(at);
      assert.deepEqual([you.score, you.place, attemptsLeft, count], [score, scores.indexOf(score) + 1, 1, 14]);
      assert.deepEqual(
        top.map(({ score, place }) => [score, place]),
        scores.slice(0, 10).map((each) => [each, scores.indexOf(each) + 1]),
      );
      assert.ok(top.every(({ isYou, name }) => isYou === (name === `Player ${at}`)));
      const run = await arcade.visitor().ask('GET', `runs/${you.run}`);
      assert.deepEqual([run.name, run.game, run.day], [`Player ${at}`, game, empty.day]);
      assert.ok(run.score === score && [rounds[at].replay, rounds[at + 14].replay].includes(run.replay));
    }
    const past = await players[0].ask('GET', `${board}?day=20200101`);
    assert.deepEqual([past.top, past.attemptsLeft], [[], 0]);
  });

onBoth('each kind of bad hand-in is refused with its reason, and spoils nothing', async (t, database) => {
  const arcade = await arcadeFor(t, database);
  const [ada, bo] = [await arcade.guest('Ada'), await arcade.guest('Bo')];
  const [hers, his] = [await attempt(ada), await attempt(bo)];
  const { seed } = hers;
  const [best, other] = (await distinctRounds('monster-block', seed, 30)).sort((a, b) => b.score - a.score);
  const refuse = (replay, reason, status = 422) => assertTurnedAway(ada, hers, replay, status, reason);
  const crates = (await handsFor('crate-shift'))(seed, 0);

  await refuse(best.replay.slice(0, -9), 'malformed');
  await refuse('', 'malformed');
  await refuse('A'.repeat(70_000), 'too-long');
  await refuse('A'.repeat(280_000), 'too-large', 413);
  await refuse(7, 'bad-request', 400);
  await refuse(crates.replay, 'other-game');
  await refuse(signed(`${best.replay.slice(0, 4)}z${best.replay.slice(5, -5)}`), 'unknown-rules');
  await refuse(play(seed ^ 1, 0).replay, 'other-setup');
  await refuse(play(seed, 0, { edition: 0 }).replay, 'other-setup');
  await refuse(play(seed, 0, { level: 1 }).replay, 'other-setup');
  await refuse(play(seed, 0, { frames: 100 }).replay, 'not-complete');
  for (const ticket of [his.ticket, 'nosuch', '%00'])
    await assertTurnedAway(ada, { ticket }, best.replay, 404, 'no-ticket');
  assert.equal((await ada.ask('GET', BOARD)).players, 0);

  const answers = await Promise.all([1, 2, 3, 4].map(() => handIn(ada, hers, best)));
  for (const answer of [...answers, await handIn(ada, hers, best)])
    assert.deepEqual(answer, { score: best.score, best: best.score, place: 1, players: 1 });
  await refuse(other.replay, 'used-ticket', 409);
  await assertTurnedAway(bo, his, best.replay, 409, 'copy');
  // The same play, under a level count that a random round doesn't read.
  const disguised = signed(
    `${best.replay.slice(0, 12)}${best.replay[12] === 'B' ? 'C' : 'B'}${best.replay.slice(13, -5)}`,
  );
  await assertTurnedAway(bo, his, disguised, 409, 'copy');
  assert.equal((await handIn(bo, his, other)).players, 2);

  assert.deepEqual([(await attempt(ada)).attemptsLeft, (await attempt(ada)).attemptsLeft], [1, 0]);
  await assertRefused(ada, 'POST', `${BOARD}/attempts`, undefined, 409, 'no-attempts-left');
  assert.equal((await attempt(ada, 'daily/crate-shift')).attemptsLeft, 2);
  await assertRefused(ada, 'POST', 'daily/mallet-ring/attempts', undefined, 404, 'not-found');
});

test('the day follows the zone, and its seed follows from nothing', async (t) => {
  const seeds = new Set();
  for (const zone of ['Pacific/Kiritimati', 'Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
    const ada = await (await arcadeFor(t, undefined, { ARCADE_ZONE: zone, ARCADE_ATTEMPTS: '1' })).guest('Ada');
    const before = dailySeed(new Date(), zone);
    const { day, seed, attemptsLeft } = await attempt(ada);
    assert.ok([before, dailySeed(new Date(), zone)].includes(day) && !attemptsLeft);
    seeds.add(seed);
  }
  assert.equal(seeds.size, 3);
});

test('two instances on one PostgreSQL share players and a seed, and never grant an attempt too many', async (t) => {
  const database = await newDatabase('PostgreSQL');
  const both = await Promise.all(['a', 'b'].map((name) => arcadeFor(t, database, { ARCADE_INSTANCE: name })));
  const guests = await Promise.all([...Array(10).keys()].map((at) => both[at % 2].guest(`Player ${at}`)));
  const on = (guest, at) => new Client(both[at % 2].origin, guest.headers);
  const tries = (guest) =>
    Promise.all([...Array(16).keys()].map((at) => on(guest, at).send('POST', `/api/${BOARD}/attempts`)));
  const granted = (await Promise.all(guests.map(tries))).map((replies) => {
    assert.deepEqual(replies.map(({ body }) => body.attemptsLeft ?? body.reason).sort(), [
      0,
      1,
      2,
      ...Array(13).fill('no-attempts-left'),
    ]);
    return replies.flatMap(({ status, body }) => (status === 200 ? body : []));
  });
  assert.equal(new Set(granted.flat().map(({ seed }) => seed)).size, 1);

  // Every run goes to both at once.
  const rounds = await distinctRounds('monster-block', granted[0][0].seed, 30);
  const handIns = granted
    .flat()
    .flatMap((ticket, at) => [0, 1].map((side) => handIn(on(guests[(at / 3) | 0], side), ticket, rounds[at])));
  await Promise.all(handIns);
  const bests = guests.map((_, at) => Math.max(...rounds.slice(at * 3, at * 3 + 3).map(({ score }) => score)));
  for (const [at, guest] of guests.entries()) {
    const { you, players } = await on(guest, at + 1).ask('GET', BOARD);
    assert.deepEqual(
      [you.score, you.place, players],
      [bests[at], 1 + bests.filter((best) => best > bests[at]).length, 10],
    );
  }
  const { room } = await on(guests[0], 0).ask('POST', 'rooms');
  await assertRefused(on(guests[0], 1), 'GET', `rooms/${room}`, undefined, 421, 'other-instance');
});
