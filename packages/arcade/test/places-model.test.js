// Random hand-ins, links, hides, bans, entries and erasures, after which every place must be what a plain count gives.
import assert from 'node:assert/strict';
import { seeded } from '../../core/test/seeded.js';
import { Clock } from '../src/faults.ts';
import { distinctRounds } from '../src/rounds.ts';
import { sql } from '../src/sql.ts';
import { arcadeFor, attempt, BOARD, handIn, onBoth } from './kit.js';
import { adminOf, enterContest, idOf, link, makeContest, signedIn, wholeList } from './owner-kit.js';

/** They are of one week, and of the contest. */
const DAYS = [20270302, 20270303];
/** To search further, as in `MODEL_SEED=5 MODEL_STEPS=400 npm test -- places-model`. */
const [SEED, STEPS_A_DAY] = [+(process.env.MODEL_SEED ?? 24), +(process.env.MODEL_STEPS ?? 15)];
const FEWEST_PLAYERS = 12;
const MOST_AT_ONCE = 8;

/** The plain count: `[name, score]` becomes "place name score", for those who have a score. */
function placed(scores) {
  const all = scores.filter(([, score]) => score >= 0);
  return all.map(([name, own]) => `${1 + all.filter(([, score]) => score > own).length} ${name} ${own}`).sort();
}

const line = ({ place, name, player, score }) => `${place} ${name ?? player.name} ${score}`;

/** It is negative if they have none. */
const bestOf = ({ runs, isBanned }, day) =>
  Math.max(-1, ...runs.filter((run) => run.day === day && !run.isHidden && !isBanned).map(({ score }) => score));

function sumOf(player) {
  const bests = DAYS.map((day) => bestOf(player, day)).filter((score) => score >= 0);
  return bests.length ? bests.reduce((sum, score) => sum + score) : -1;
}

/** The arcade, and beside it what a plain list of players says of it. */
class Model {
  players = [];
  made = 0;
  done = {};

  constructor(arcade, chance) {
    Object.assign(this, { arcade, chance, admin: adminOf(arcade) });
  }

  async fill() {
    while (this.players.length < FEWEST_PLAYERS) {
      const [name, isGuest] = [`Player ${++this.made}`, this.chance.below(4) > 0];
      const client = await (isGuest ? this.arcade.guest(name) : signedIn(this.arcade, { sub: name, exp: 4e9 }));
      const player = { name, isGuest, client, id: await idOf(client), runs: [] };
      if ((player.isMember = this.chance.below(3) > 0)) await client.ask('PUT', `leagues/${this.league.id}/me`);
      this.players.push(player);
    }
  }

  /** Each takes two players whom no other step has meanwhile, and a number. It gives false if it doesn't suit them. */
  steps = {
    handIn: async (player, _, number) => {
      if (player.isBanned) return false;
      const round = this.rounds[number % this.rounds.length];
      const { score } = await handIn(player.client, await attempt(player.client), round);
      const { runs } = await this.admin.ask('GET', `admin/players/${player.id}`);
      const { id } = runs.find(({ id }) => player.runs.every((run) => run.id !== id));
      assert.equal(score, round.score);
      player.runs.push({ id, day: this.day, score });
    },
    link: async (going, staying) => {
      if ([going, staying].some(({ isGuest, isBanned }) => !isGuest || isBanned)) return false;
      await link(going.client, staying.client);
      staying.runs.push(...going.runs);
      staying.isMember ||= going.isMember;
      staying.hasEntered ||= going.hasEntered;
      this.players = this.players.filter((other) => other !== going);
    },
    hideOrShow: async ({ runs }, _, number) => {
      const run = (number % 2 && runs.find(({ isHidden }) => isHidden)) || runs[number % runs.length];
      if (!run) return false;
      run.isHidden = !run.isHidden;
      await this.admin.ask(run.isHidden ? 'PUT' : 'DELETE', `admin/runs/${run.id}/hidden`);
    },
    ban: async (player) => {
      await this.admin.ask('PUT', `admin/players/${player.id}/ban`);
      player.isBanned = true;
    },
    unban: async (...two) => {
      const player = two.find(({ isBanned }) => isBanned);
      if (!player) return false;
      await this.admin.ask('DELETE', `admin/players/${player.id}/ban`);
      player.isBanned = false;
    },
    enter: async (player) => {
      if (player.isBanned) return false;
      await enterContest(player.client, this.contest, `${player.id}@shop.example`);
      player.hasEntered = true;
    },
    withdraw: async (player) => {
      await player.client.ask('DELETE', `contests/${this.contest.id}/entry`);
      player.hasEntered = false;
    },
    erase: async (player, _, number) => {
      await (number % 2 ? player.client.ask('DELETE', 'me') : this.admin.ask('DELETE', `admin/players/${player.id}`));
      this.players = this.players.filter((other) => other !== player);
    },
  };

  /** Several steps at the same time. They are of different players, so their order doesn't matter to the count. */
  async step() {
    const weights = { handIn: 9, link: 2, hideOrShow: 5, ban: 1, unban: 3, enter: 4, withdraw: 1, erase: 1 };
    const kinds = Object.entries(weights).flatMap(([kind, weight]) => Array(weight).fill(kind));
    const [{ below, pick }, free, steps] = [this.chance, [...this.players], []];
    for (let count = 1 + below(MOST_AT_ONCE); count && free.length > 1; count--) {
      const kind = pick(kinds);
      const taken = (['link', 'unban'].includes(kind) ? [0, 1] : [0]).map(() => free.splice(below(free.length), 1)[0]);
      const step = this.steps[kind](taken[0], taken[1], below(1000));
      steps.push(step.then((outcome) => (this.done[kind] ||= outcome !== false)));
    }
    await Promise.all(steps);
  }

  async compare() {
    const { admin, players, contest } = this;
    const table = (suits, scoreOf) => placed(players.filter(suits).map((player) => [player.name, scoreOf(player)]));
    const assertWhole = (rows, expected) => assert.deepEqual(rows.map(line).sort(), expected);
    /** What one reader is shown: the top, their own row, and those round it. */
    function assertPart({ top, around, you }, reader, expected) {
      for (const row of [...top, ...around]) assert.ok(expected.includes(line(row)), `${line(row)} in ${expected}`);
      assert.equal(top.length, Math.min(10, expected.length));
      assert.equal(
        you ? line(you) : undefined,
        expected.find((text) => text.includes(` ${reader.name} `)),
      );
    }
    const [isMember, reader] = [({ isMember }) => isMember, this.chance.pick(players)];
    for (const day of DAYS.filter((day) => day <= this.day)) {
      const best = (player) => bestOf(player, day);
      const [board, expected] = [await reader.client.ask('GET', `${BOARD}?day=${day}`), table(Boolean, best)];
      assertWhole(await wholeList(admin, `admin/boards/monster-block?day=${day}`, 'rows'), expected);
      assertPart(board, reader, expected);
      assert.equal(board.players, expected.length);
      const winners = table(Boolean, (player) => bestOf(player, day - 1)).filter((text) => text.startsWith('1 '));
      assert.ok(board.yesterday ? winners.includes(line(board.yesterday.winner)) : !winners.length);
      const { rows, week } = await reader.client.ask('GET', `leagues/${this.league.id}/${BOARD}?day=${day}`);
      assertWhole(rows, table(isMember, best));
      assertWhole(week.rows, table(isMember, sumOf));
    }
    const expected = table(({ hasEntered }) => hasEntered, sumOf);
    const roll = await wholeList(admin, `admin/contests/${contest.id}`, 'rows');
    assertWhole(
      roll.filter(({ place }) => place),
      expected,
    );
    assert.equal(roll.length, players.filter(({ hasEntered, isBanned }) => hasEntered && !isBanned).length);
    assertPart(await reader.client.ask('GET', `contests/${contest.id}`), reader, expected);
  }
}

/** An arcade on the first of the days, with a contest, a league and some players. */
async function begin(t, database) {
  const clock = new Clock();
  clock.set('2027-03-02T12:00Z');
  const arcade = await arcadeFor(t, database, clock.settings);
  const [model, founder] = [new Model(arcade, seeded(SEED)), await arcade.guest('Founder')];
  model.contest = await makeContest(model.admin, { lastDay: DAYS.at(-1), attempts: 100 });
  model.league = await founder.ask('POST', 'leagues', { name: 'Office' });
  /** Rounds of one held key are never copies, so they can be handed in again and again, and make ties. */
  async function deal() {
    const { day, seed } = await founder.ask('GET', BOARD);
    Object.assign(model, { day, rounds: await distinctRounds('monster-block', seed, 6, { plainly: true }) });
  }
  await Promise.all([deal(), model.fill()]);
  return { model, nextDay: () => (clock.step(86_400), deal()) };
}

onBoth('every place is what a plain count gives, after any mix of deeds', async (t, database) => {
  const { model, nextDay } = await begin(t, database);
  for (const day of DAYS) {
    if (day > model.day) await nextDay();
    for (let step = 0; step < STEPS_A_DAY; step++) {
      await model.step();
      await model.fill();
      await model.compare();
    }
  }
  assert.deepEqual(model.done, Object.fromEntries(Object.keys(model.steps).map((kind) => [kind, true])));
});

onBoth('deeds that race for the same players get no fault, and leave every place right', async (t, database) => {
  const { model } = await begin(t, database);
  const { admin, chance } = model;
  const kinds = ['handIn', 'handIn', 'handIn', 'enter', 'enter', 'hideOrShow', 'hideOrShow', 'unban'];
  kinds.push(...Object.keys(model.steps));
  for (let round = 0; round < STEPS_A_DAY / 3; round++) {
    const [few, everyone] = [model.players.slice(0, 6), new Map(model.players.map((player) => [player.id, player]))];
    const steps = Array.from({ length: 16 }, () =>
      model.steps[chance.pick(kinds)](chance.pick(few), chance.pick(few), chance.below(1000)),
    );
    // A step may be refused, or find that its run has gone. A deadlock would be a 503.
    for (const { reason } of await Promise.allSettled(steps)) assert.doesNotMatch(`${reason}`, /: 5\d\d /);

    // Who won each race is read from the rows that nothing is derived from.
    const rows = await sql(
      database,
      `SELECT handle, COALESCE(banned_ms, 0), (SELECT COUNT(*) FROM members WHERE player = players.id),
        (SELECT COUNT(*) FROM entries WHERE player = players.id), runs.id, day, score, hidden_ms
      FROM players LEFT JOIN attempts ON player = players.id LEFT JOIN runs USING (ticket)
      WHERE merged_into IS NULL AND name <> 'Founder' ORDER BY name`,
    );
    const players = new Map();
    for (const [handle, banned, member, entered, id, day, score, hidden] of rows.map((row) => row.split('|'))) {
      const facts = { isBanned: +banned > 0, isMember: +member > 0, hasEntered: +entered > 0, runs: [] };
      if (!players.has(handle)) players.set(handle, { ...everyone.get(handle), ...facts });
      if (id) players.get(handle).runs.push({ id, day: +day, score: +score, isHidden: !!hidden });
    }
    model.players = [...players.values()];
    await model.fill();
    await model.compare();
  }
  assert.ok((await admin.ask('GET', 'admin/boards/monster-block')).players > 0);
});
