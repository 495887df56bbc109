// Reads a large board and a small one by turns, as a player who is halfway down each.
import assert from 'node:assert/strict';
import { Client } from '../client.ts';
import { startArcade } from '../server.ts';
import { sql } from '../sql.ts';

const SIZES = [100_000, 1_000_000];
const READS = 1000;
/** Scores are spread evenly below this. */
const TOP_SCORE = 200_000;

/** The rows that so many hand-ins would leave on a board. The reader's is the first. */
function fill(size: number, day: number): string {
  const numbers = `WITH RECURSIVE numbers (n) AS (SELECT CAST(0 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < ${size - 1})`;
  return `INSERT INTO players (id, name) ${numbers} SELECT 'account:' || n, '' || n FROM numbers;
    INSERT INTO bests (game, day, player, score, set_ms, run) ${numbers}
      SELECT 'monster-block', ${day}, 'account:' || n, (${TOP_SCORE / 2} + n * 7919) % ${TOP_SCORE}, n, 'run' FROM numbers;
    ANALYZE`;
}

export async function boards(newDatabase: () => string): Promise<void> {
  type Board = { day: number; players: number; you: { place: number } };
  const sites = [];
  for (const size of SIZES) {
    const database = newDatabase();
    const arcade = await startArcade(database);
    const { day } = await new Client(arcade.origin).ask<Board>('GET', 'daily/monster-block');
    await sql(database, fill(size, day));
    sites.push({ size, day, arcade, reader: await Client.account(arcade.origin, '0'), times: [] as number[] });
  }
  for (let read = 0; read < READS; read++)
    for (const { size, day, reader, times } of sites) {
      const from = performance.now();
      const { players, you } = await reader.ask<Board>('GET', `daily/monster-block?day=${day}`);
      times.push(performance.now() - from);
      assert.ok(players === size && Math.abs(you.place / size - 0.5) < 0.01);
    }
  const [small, large] = sites.map(({ times }) => times.sort((a, b) => a - b)[READS / 2]!) as [number, number];
  console.log(
    `  A board of ${SIZES[1]}: ${large.toFixed(2)} ms, ${(large / small).toFixed(2)} times one of ${SIZES[0]}`,
  );
  await Promise.all(sites.map(({ arcade }) => arcade.stop()));
}
