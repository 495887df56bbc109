-- SQLite and PostgreSQL both run this, and then each its own triggers, from the file of this name beside it.

-- How much earlier `issued_ms` is than the request, for a round that had begun already. It is the player's own word.
ALTER TABLE attempts ADD COLUMN backdated_ms BIGINT NOT NULL DEFAULT 0;

-- With the player, no two rows are level, so the rows on either side of any one are found in a few steps.
DROP INDEX bests_in_order;
CREATE INDEX bests_in_order ON bests (game, day, score DESC, set_ms, player);
-- A member's week is found here.
DROP INDEX bests_by_player;
CREATE INDEX bests_by_player ON bests (player, day);

-- The id is the secret in its link.
CREATE TABLE leagues (id TEXT PRIMARY KEY, name TEXT NOT NULL);

CREATE TABLE members (
  league TEXT NOT NULL REFERENCES leagues (id) ON DELETE CASCADE,
  player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
  joined_ms BIGINT NOT NULL,
  -- For the one who made the league, a hash of the Idempotency-Key that asked for it.
  request TEXT,
  PRIMARY KEY (league, player)
);
CREATE INDEX members_by_player ON members (player);
