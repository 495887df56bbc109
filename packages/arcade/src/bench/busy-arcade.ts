// Fills a database, by SQL, with the rows that a great many rounds of one contest would leave.
import { createHash } from 'node:crypto';
import { sql } from '../sql.ts';

export interface Scene {
  runs: number;
  contest: string;
  /** Half of the players have played on each. */
  days: [number, number];
}

const GAME = 'monster-block';
const TOP_SCORE = 200_000;
const FIRST_NAMES = ['Ada', 'Bo', 'Cy', 'Di'];
/** About as long as a person's. */
const REPLAY = 'x'.repeat(600);

/** Player 0's. */
export const READERS_TOKEN = 'guest-reader';
const READERS_HASH = createHash('sha256').update(READERS_TOKEN).digest('hex').slice(0, 40);

/** Player `n`'s id, as answers show it. Their better run's id has a 1 after it, and their other a 2. */
export const handleOf = (n: number): string => `${1_000_000_000 + n}`;

/** Each of them has two runs and an entry. A fifth have a flag and a line of the log, and a twentieth a hidden run. */
function statements({ runs, contest, days }: Scene, half: 0 | 1): string {
  const [from, day] = [(half * runs) / 4, days[half]];
  const firstName = `CASE n % 4 ${FIRST_NAMES.map((name, at) => `WHEN ${at} THEN '${name}'`).join(' ')} END`;
  return `DROP TABLE IF EXISTS crowd; CREATE TEMPORARY TABLE crowd AS
    WITH RECURSIVE numbers (n) AS (
      SELECT CAST(${from} AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < ${from + runs / 4 - 1}
    ) SELECT n, CAST(${handleOf(0)} + n AS TEXT) AS handle, 'guest:' || (${handleOf(0)} + n) AS player,
      ${firstName} || ' ' || n AS name, 2 + (${TOP_SCORE / 2} + n * 7919) % ${TOP_SCORE} AS score FROM numbers;
    INSERT INTO players (id, handle, name, seen_ms, unindexed) SELECT player, handle, name, n, NULL FROM crowd;
    INSERT INTO players (id, handle, name, banned_ms, unindexed)
      SELECT player || '9', handle || '9', name, 1 + n, NULL FROM crowd WHERE n % 20 = 1;
    INSERT INTO name_keys SELECT upper(name), player FROM crowd UNION ALL SELECT ' ' || upper(name), player FROM crowd
      UNION ALL SELECT CAST(n AS TEXT), player FROM crowd;
    INSERT INTO tokens (hash, player, issued_ms) SELECT CASE n WHEN 0 THEN '${READERS_HASH}' ELSE handle END, player, n FROM crowd;
    INSERT INTO visits (player, day) SELECT player, ${day} FROM crowd;
    INSERT INTO attempts (ticket, player, game, day, number, issued_ms)
      SELECT handle || column1, player, '${GAME}', ${day}, column1, n FROM crowd CROSS JOIN (VALUES (1), (2)) AS two;
    INSERT INTO runs (id, ticket, fingerprint, score, replay, play_ms, took_ms, hidden_ms, hidden_from)
      SELECT handle || column1, handle || column1, handle || column1, score / column1, '${REPLAY}', 45000, 0,
        CASE WHEN column1 = 2 AND n % 20 = 1 THEN n END, CASE WHEN column1 = 2 AND n % 20 = 1 THEN '${GAME}/${day}' END
      FROM crowd CROSS JOIN (VALUES (1), (2)) AS two;
    INSERT INTO bests (game, day, player, score, set_ms, run) SELECT '${GAME}', ${day}, player, score, n, handle || 1 FROM crowd;
    INSERT INTO flags (run, reason, amount) SELECT handle || 1, 'slow', 900 FROM crowd WHERE n % 5 = 0;
    INSERT INTO doubts (run, game, day, score, is_open) SELECT handle || 1, '${GAME}', ${day}, score, 1 FROM crowd WHERE n % 5 = 0;
    INSERT INTO deeds (id, at_ms, kind, player) SELECT handle, n, 'unlock', player FROM crowd WHERE n % 5 = 0;
    INSERT INTO numbers (day, players, rounds, returned) VALUES (${day}, ${runs / 4}, ${runs / 2}, 0);
    INSERT INTO entries (player, contest, address, mailbox, lot, entered_ms, wording, consented_ms)
      SELECT player, '${contest}', handle || '@shop.example', handle || '@shop.example', handle, n, wording, n
      FROM crowd, contests;
    INSERT INTO totals (player, game, day, score, set_ms, has_medal, counted)
      SELECT player, '${contest}', 0, score, n, 1, version FROM crowd, contests`;
}

/** No server may be running on it. PostgreSQL's statistics are taken before the second day, as they are while one is played. */
export async function fillBusily(database: string, scene: Scene): Promise<void> {
  const [first, second] = ([0, 1] as const).map((half) => statements(scene, half));
  if (database.startsWith('sqlite')) {
    const hurry = 'PRAGMA synchronous = OFF; PRAGMA cache_size = -500000; PRAGMA journal_mode = OFF';
    return void (await sql(database, `${hurry}; BEGIN; ${first}; ${second}; COMMIT; PRAGMA journal_mode = WAL`));
  }
  const tables = await sql(database, `SELECT tablename FROM pg_tables WHERE schemaname = 'public'`);
  const untended = tables.map((table) => `ALTER TABLE ${table} SET (autovacuum_enabled = false)`).join(';');
  // A replica checks no reference and fires no trigger. Emptying the bands has them counted afresh.
  const filled = (rows?: string): string =>
    `SET session_replication_role = replica; ${rows}; RESET session_replication_role; TRUNCATE bands`;
  await sql(database, `${untended}; ${filled(first)}; ANALYZE; ${filled(second)}; VACUUM; CHECKPOINT`);
}
