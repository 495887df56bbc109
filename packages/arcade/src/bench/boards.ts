// Reads a large board and a small one by turns: as a player who is halfway down each, and as a league's member.
import assert from 'node:assert/strict';
import { Client } from '../client.ts';
import { startArcade } from '../server.ts';
import { sql } from '../sql.ts';
import { compareByTurns } from './turns.ts';

const SIZES = [100_000, 1_000_000];
const READS = 1000;
/** Scores are spread evenly below this. */
const TOP_SCORE = 200_000;
const MEMBERS = 100;
/** The first is a Monday. The members have played on every day of its week. */
const [SPREAD_DAY, LEVEL_DAY] = [20260302, 20260310];

interface Row {
  place: number;
  score: number;
}

interface Site {
  size: number;
  reader: Client;
  league: string;
}

/** The rows that so many hand-ins would leave. The reader is player 0, and the members are spread among the rest. */
function fill(size: number, league: string): string {
  const numbers = `WITH RECURSIVE numbers (n) AS (SELECT CAST(0 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < ${size - 1})`;
  const bests = 'INSERT INTO bests (game, day, player, score, set_ms, run)';
  // A database's statistics seldom know of the day that is being played, so they are taken before the large boards.
  return `INSERT INTO players (id, name) ${numbers} SELECT 'account:' || n, 'Player ' || n FROM numbers WHERE n > 0;
    INSERT INTO members (league, player, joined_ms) ${numbers}
      SELECT '${league}', 'account:' || n, n FROM numbers WHERE n > 0 AND n % ${size / MEMBERS} = 0;
    ${bests} SELECT 'monster-block', ${SPREAD_DAY} + column1, player, joined_ms % 9973, 0, 'run'
      FROM members, (VALUES (1), (2), (3), (4), (5), (6)) AS days;
    ANALYZE;
    ${bests} ${numbers} SELECT 'monster-block', ${SPREAD_DAY}, 'account:' || n,
      (${TOP_SCORE / 2} + n * 7919) % ${TOP_SCORE}, n, 'run' FROM numbers;
    ${bests} ${numbers} SELECT 'monster-block', ${LEVEL_DAY}, 'account:' || n, 500, (n + ${size / 2}) % ${size}, 'run'
      FROM numbers`;
}

async function readBoard({ size, reader }: Site, day: number): Promise<Row[]> {
  const path = `daily/monster-block?day=${day}`;
  const { players, around } = await reader.ask<{ players: number; around: Row[] }>('GET', path);
  assert.deepEqual([players, around.length], [size, 5]);
  return around;
}

const MEASURES: Record<string, (site: Site) => Promise<void>> = {
  async 'A board, with the rows round a player'(site) {
    assert.ok((await readBoard(site, SPREAD_DAY)).every(({ place }) => Math.abs(place / site.size - 0.5) < 0.01));
  },
  async 'The same, where all share one score'(site) {
    assert.ok((await readBoard(site, LEVEL_DAY)).every(({ place }) => place === 1));
  },
  async [`A league of ${MEMBERS}, with its week`]({ reader, league }) {
    const path = `leagues/${league}/daily/monster-block?day=${SPREAD_DAY}`;
    const { rows, week } = await reader.ask<{ rows: Row[]; week: { rows: { days: number }[] } }>('GET', path);
    assert.deepEqual([rows.length, week.rows.filter(({ days }) => days === 7).length], [MEMBERS, MEMBERS]);
  },
};

export async function boards(newDatabase: () => string): Promise<void> {
  const sites = [];
  for (const size of SIZES) {
    const database = newDatabase();
    const arcade = await startArcade(database);
    const reader = await Client.account(arcade.origin, '0');
    const { id: league } = await reader.ask<{ id: string }>('POST', 'leagues', { name: 'Office' });
    if (database.startsWith('postgres')) await sql(database, 'ALTER TABLE bests SET (autovacuum_enabled = false)');
    await sql(database, fill(size, league));
    sites.push({ size, arcade, reader, league });
  }
  for (const [name, measure] of Object.entries(MEASURES)) await compareByTurns(name, sites, READS, measure);
  await Promise.all(sites.map(({ arcade }) => arcade.stop()));
}
