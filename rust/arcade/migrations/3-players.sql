-- SQLite and PostgreSQL both run this, and then each its own part, from the file of this name beside it.

-- A hash of the Idempotency-Key that made a guest. It leads to them until they sign out.
ALTER TABLE players ADD COLUMN request TEXT;
CREATE UNIQUE INDEX players_by_request ON players (request) WHERE request IS NOT NULL;

-- Hashes of guests' tokens. One that has ended stays, so that signing out again still knows whose cookie to clear.
CREATE TABLE tokens (
  hash TEXT PRIMARY KEY,
  player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
  issued_ms BIGINT NOT NULL,
  ended_ms BIGINT
);
CREATE INDEX tokens_by_player ON tokens (player);

