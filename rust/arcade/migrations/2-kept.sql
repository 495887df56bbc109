-- SQLite and PostgreSQL both run this, and then each its own triggers, from the file of this name beside it.

-- A guest who has been linked to another keeps this row, so that their cookies lead to the one that they became.
ALTER TABLE players ADD COLUMN merged_into TEXT;
CREATE INDEX players_merged ON players (merged_into) WHERE merged_into IS NOT NULL;

-- A hash of the Idempotency-Key that asked for it.
ALTER TABLE attempts ADD COLUMN request TEXT;

-- How long the round lasted on its own clock, and how long it really took from the ticket to the hand-in.
ALTER TABLE runs ADD COLUMN play_ms BIGINT;
ALTER TABLE runs ADD COLUMN took_ms BIGINT;
-- The earlier run that scored in just the same way. That one keeps the fingerprint, and this has its own id there.
ALTER TABLE runs ADD COLUMN repeats TEXT;

-- The matches that are in `counts`, so that none is added twice.
CREATE TABLE matches (id TEXT PRIMARY KEY, ended_ms BIGINT NOT NULL);

-- The tickets whose runs have been deleted, so that a page which sends one again can't bring it back.
CREATE TABLE struck (ticket TEXT PRIMARY KEY);

-- What /healthz writes to.
CREATE TABLE pulse (id BIGINT PRIMARY KEY, ballast TEXT NOT NULL);

CREATE INDEX bests_by_player ON bests (player);
CREATE INDEX counts_by_player ON counts (player);

-- The sqlite3 program checks no references, so it may have left these.
DELETE FROM bests WHERE NOT EXISTS (SELECT 1 FROM players WHERE id = player);
DELETE FROM counts WHERE NOT EXISTS (SELECT 1 FROM players WHERE id = player);

-- Triggers keep the bands from here on. With the new name, an older server that still runs can't count a row again.
ALTER TABLE bands RENAME COLUMN players TO tally;
DELETE FROM bands;
INSERT INTO bands (game, day, shift, band, tally)
SELECT game, day, shift, score >> shift, COUNT(*)
FROM bests, (SELECT 0 AS shift UNION ALL SELECT 8 UNION ALL SELECT 16) AS shifts
GROUP BY 1, 2, 3, 4;
