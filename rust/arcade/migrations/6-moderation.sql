-- SQLite and PostgreSQL both run this, and then each its own triggers, from the file of this name beside it.

-- A run that is hidden, or whose player is banned, is kept and counts for nothing.
ALTER TABLE runs ADD COLUMN hidden_ms BIGINT;
ALTER TABLE players ADD COLUMN banned_ms BIGINT;
-- The board that a run is hidden from, as its game, a slash and its day.
ALTER TABLE runs ADD COLUMN hidden_from TEXT;
CREATE INDEX runs_hidden ON runs (hidden_from, hidden_ms, id) WHERE hidden_from IS NOT NULL;
CREATE INDEX players_banned ON players (banned_ms, handle) WHERE banned_ms IS NOT NULL;
CREATE INDEX runs_repeating ON runs (repeats) WHERE repeats IS NOT NULL;

-- A board's rows are worked out afresh from the runs. In format 1 only the row knew when its run was handed in.
UPDATE runs SET took_ms = set_ms - issued_ms FROM attempts JOIN bests USING (game, day, player)
WHERE took_ms IS NULL AND attempts.ticket = runs.ticket AND bests.run = runs.id;
-- And a row that was deleted by hand must not come back then.
UPDATE runs SET hidden_ms = issued_ms, hidden_from = game || '/' || day FROM attempts
WHERE attempts.ticket = runs.ticket AND NOT EXISTS (
  SELECT 1 FROM bests
  WHERE bests.game = attempts.game AND bests.day = attempts.day AND bests.player = attempts.player
    AND bests.score >= runs.score
);

-- Set while `name_keys` doesn't have the name as it is now. See moderation/name_keys.rs.
ALTER TABLE players ADD COLUMN unindexed BIGINT DEFAULT 1;
CREATE INDEX players_unindexed ON players (unindexed) WHERE unindexed IS NOT NULL;

-- When a guest was last seen, to within a day. The greatest `exp` that an account's tokens have had.
ALTER TABLE players ADD COLUMN seen_ms BIGINT;
ALTER TABLE players ADD COLUMN token_expires_ms BIGINT;

-- Who chose a league's name. Only its maker's row has a `request`, and without that they are taken to be the first.
ALTER TABLE leagues ADD COLUMN named_by TEXT;
UPDATE leagues SET named_by = (
  SELECT player FROM members WHERE league = leagues.id ORDER BY request IS NULL, joined_ms LIMIT 1
);
CREATE INDEX leagues_by_namer ON leagues (named_by) WHERE named_by IS NOT NULL;

-- All that is left of an erased account, under a keyed hash of its id. See players/remains.rs.
CREATE TABLE kept_bans (account TEXT PRIMARY KEY, banned_ms BIGINT NOT NULL);
CREATE TABLE kept_attempts (
  account TEXT NOT NULL,
  game TEXT NOT NULL,
  day BIGINT NOT NULL,
  used BIGINT NOT NULL,
  until_ms BIGINT NOT NULL,
  PRIMARY KEY (account, game, day)
);
CREATE TABLE ended_tokens (
  account TEXT PRIMARY KEY,
  erased_ms BIGINT NOT NULL,
  -- The greatest `iat` and `exp` of the tokens that have ended.
  issued_ms BIGINT NOT NULL,
  expires_ms BIGINT NOT NULL,
  until_ms BIGINT NOT NULL
);

