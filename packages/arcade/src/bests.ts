// Puts rows on a board with SQL, for tests and benchmarks that need more of them, or other days, than can be played.
import { sql } from './sql.ts';

export interface Best {
  /** An account's `sub`, which is its name too. */
  name: string;
  day: number;
  score: number;
  setMs?: number;
  game?: string;
}

export async function addBests(database: string, bests: Best[]): Promise<void> {
  const players = [...new Set(bests.map(({ name }) => `('account:${name}', '${name}')`))];
  const rows = bests.map(
    ({ name, day, score, setMs = 0, game = 'monster-block' }) =>
      `('${game}', ${day}, 'account:${name}', ${score}, ${setMs}, 'run')`,
  );
  await sql(
    database,
    `INSERT INTO players (id, name) VALUES ${players} ON CONFLICT DO NOTHING;
    INSERT INTO bests (game, day, player, score, set_ms, run) VALUES ${rows}`,
  );
}
