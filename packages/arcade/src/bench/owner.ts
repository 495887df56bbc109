// What staff do, on an arcade of a million runs and on one of a tenth of that. `BENCH_RUNS=100000` makes both smaller.
import assert from 'node:assert/strict';
import { Client } from '../client.ts';
import { ADMIN_TOKEN, type Arcade, startArcade } from '../server.ts';
import { fillBusily, handleOf, READERS_TOKEN } from './busy-arcade.ts';
import { fillRooms } from './full-rooms.ts';
import { compareByTurns } from './turns.ts';

const RUNS = Number(process.env.BENCH_RUNS ?? 1_000_000);
const TURNS = 100;
/** A hundred at the full size. */
const ROOMS = Math.min(100, Math.ceil(RUNS / 10_000));
/** Today’s route tries a write, and spaces its writes by this much. */
const BETWEEN_PULSES_MS = 100;
const BOARD = 'admin/boards/monster-block';

interface Site {
  size: number;
  arcade: Arcade;
  admin: Client;
  contest: string;
  /** Player 0, who is halfway down the standings. */
  entrant: Client;
}

type Measure = (site: Site, turn: number) => Promise<unknown>;
type Answer = Record<string, unknown[]> & { next: string };

/** Another one each turn, from all over the tables. It is never player 0. */
const playerOf = ({ size }: Site, turn: number): string => handleOf(((turn * 7919) % (size / 2 - 1)) + 1);

async function open(database: string, size: number): Promise<Site> {
  const adminOf = ({ origin }: Arcade): Client => new Client(origin, { authorization: `Bearer ${ADMIN_TOKEN}` });
  const empty = await startArcade(database);
  const { today } = await adminOf(empty).ask<{ today: number }>('GET', 'admin/session');
  const yesterday = +new Date(Date.now() - 86_400_000).toISOString().slice(0, 10).replaceAll('-', '');
  const plan = { name: 'Bench', game: 'monster-block', attempts: 3, scoring: 'sum', isAccountsOnly: false, winners: 3 };
  const terms = 'None';
  const body = { ...plan, terms, firstDay: yesterday, lastDay: today };
  const { id: contest } = await adminOf(empty).ask<{ id: string }>('POST', 'admin/contests', body);
  await empty.stop();
  await fillBusily(database, { runs: size, contest, days: [yesterday, today] });
  const arcade = await startArcade(database);
  const entrant = new Client(arcade.origin, { authorization: `Bearer ${READERS_TOKEN}` });
  return { size, arcade, admin: adminOf(arcade), contest, entrant };
}

/** Reads a list's first two pages, which must both be full. */
const pages =
  (path: (site: Site) => string, list: string): Measure =>
  async (site) => {
    const first = await site.admin.ask<Answer>('GET', path(site));
    const second = await site.admin.ask<Answer>('GET', `${path(site)}&after=${first.next}`);
    assert.deepEqual([first[list]!.length, second[list]!.length > 0], [50, true]);
  };

const reads =
  (...paths: ((player: string) => string)[]): Measure =>
  async (site, turn) => {
    for (const path of paths) await site.admin.ask('GET', `admin/${path(playerOf(site, turn))}`);
  };

const finds =
  (query: (player: string) => string): Measure =>
  async (site, turn) => {
    const player = playerOf(site, turn);
    const { players } = await site.admin.ask<{ players: { id: string }[] }>('GET', `admin/players?q=${query(player)}`);
    assert.equal(players[0]?.id, player);
  };

const doesAndUndoes =
  (path: (player: string) => string): Measure =>
  async (site, turn) => {
    for (const method of ['PUT', 'DELETE']) await site.admin.ask(method, `admin/${path(playerOf(site, turn))}`);
  };

const today = reads(() => 'today');

const MEASURES: Record<string, Measure> = {
  'A board': pages(() => `${BOARD}?`, 'rows'),
  'Its hidden runs': pages(() => `${BOARD}/hidden?`, 'runs'),
  'All players': pages(() => 'admin/players?', 'players'),
  'A search that finds a quarter of them': pages(() => 'admin/players?q=ada', 'players'),
  'A search by id': finds((player) => player),
  'A search by an entrant’s address': finds((player) => `${player}@shop.example`),
  'The banned': pages(() => 'admin/players?banned=true', 'players'),
  'A player, their lines of the log, and a run': reads(
    (player) => `players/${player}`,
    (player) => `log?player=${player}`,
    (player) => `runs/${player}1`,
  ),
  'A player’s export': reads((player) => `players/${player}/export`),
  'Worth a look': pages(() => 'admin/flags?', 'runs'),
  'The same, for one game': pages(() => 'admin/flags?game=monster-block', 'runs'),
  'The log': pages(() => 'admin/log?', 'deeds'),
  'Staff, the rules for names, and the list of contests': reads(
    () => 'staff',
    () => 'names',
    () => 'contests',
  ),
  'A contest’s entrants': pages(({ contest }) => `admin/contests/${contest}?`, 'rows'),
  async 'A contest’s standings, with the rows round a player'({ entrant, contest }) {
    assert.equal((await entrant.ask<Answer>('GET', `contests/${contest}`)).around!.length, 5);
  },
  'Hiding a run, and showing it': doesAndUndoes((player) => `runs/${player}1/hidden`),
  'A ban, and its lifting': doesAndUndoes((player) => `players/${player}/ban`),
};

/** Gives the server's greatest memory meanwhile. */
async function download({ arcade, admin, contest, size }: Site): Promise<number> {
  let [most, lines] = [arcade.megabytes(), 0];
  const sampling = setInterval(() => (most = Math.max(most, arcade.megabytes())), 200);
  const address = `${arcade.origin}/api/admin/contests/${contest}/standings.csv`;
  const { body } = await fetch(address, { headers: admin.headers });
  for await (const chunk of body as unknown as AsyncIterable<Uint8Array>)
    for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) lines++;
  clearInterval(sampling);
  assert.equal(lines, 1 + size / 2);
  return Math.max(most, arcade.megabytes());
}

/** The players are none that the measures use. */
const erase: Measure = (site, turn) => site.admin.ask('DELETE', `admin/players/${playerOf(site, TURNS + turn)}`);

export async function owner(newDatabase: () => string): Promise<void> {
  const [small, large] = [await open(newDatabase(), RUNS / 10), await open(newDatabase(), RUNS)];
  const sites = [small, large];
  await compareByTurns('Today', sites, TURNS, today, BETWEEN_PULSES_MS);
  for (const [name, measure] of Object.entries(MEASURES)) await compareByTurns(name, sites, TURNS, measure);
  for (const site of sites) {
    const [before, from] = [site.arcade.megabytes(), performance.now()];
    const [most, seconds] = [await download(site), ((performance.now() - from) / 1000).toFixed(1)];
    console.log(`  The standings of ${site.size / 2} as CSV: ${seconds} s, in at most ${most} MB, from ${before} MB`);
  }

  const rooms = await fillRooms(large.arcade, ROOMS);
  console.log(`  ${ROOMS} full rooms, while that CSV streams: ${await rooms.during(() => download(large))}`);
  const ticks = await rooms.during(async () => {
    for (let turn = 0; turn < TURNS; turn++) {
      for (const measure of Object.values(MEASURES)) await measure(large, turn);
      await erase(large, TURNS + turn);
    }
  });
  console.log(`  The same, while staff do all of the above and erase without a pause: ${ticks}`);
  await rooms.close();
  await compareByTurns('Erasing a player', sites, TURNS, erase);
  await Promise.all(sites.map(({ arcade }) => arcade.stop()));
}
