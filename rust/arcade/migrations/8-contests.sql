-- SQLite and PostgreSQL both run this, and then each its own triggers, from the file of this name beside it.

-- The score that wins a medal in the day's round. An older day gets it when a contest is laid over it.
ALTER TABLE days ADD COLUMN bronze BIGINT;
-- What a change to the contests would have taken away in the middle of the day. See daily/overlay.rs.
ALTER TABLE days ADD COLUMN kept_attempts BIGINT NOT NULL DEFAULT 0;
ALTER TABLE days ADD COLUMN kept_sealed BIGINT NOT NULL DEFAULT 0;

-- Every wording that a contest's terms have had, by its SHA-256. None is ever changed.
CREATE TABLE wordings (hash TEXT PRIMARY KEY, terms TEXT NOT NULL);

CREATE TABLE contests (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  game TEXT NOT NULL,
  first_day BIGINT NOT NULL,
  last_day BIGINT NOT NULL,
  -- The last day that it keeps from other contests. An early draw frees the days that are yet to come.
  held_to BIGINT NOT NULL,
  attempts BIGINT NOT NULL,
  scoring TEXT NOT NULL,
  is_accounts_only BIGINT NOT NULL,
  wording TEXT NOT NULL REFERENCES wordings (hash),
  winners BIGINT NOT NULL,
  -- Secret until `drawn_ms` is set.
  seed TEXT NOT NULL,
  made_ms BIGINT NOT NULL,
  -- A hash of the Idempotency-Key that asked for it.
  request TEXT UNIQUE,
  -- It rises with each change to which rounds count, or how.
  version BIGINT NOT NULL DEFAULT 1,
  closed_ms BIGINT,
  deleted_ms BIGINT,
  -- While the draw is under way, the lot that it has reached. `lots` is how many it has frozen.
  drawn_to TEXT,
  lots BIGINT NOT NULL DEFAULT 0,
  drawn_ms BIGINT
);
CREATE INDEX contests_by_day ON contests (game, held_to);

CREATE TABLE entries (
  player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
  contest TEXT NOT NULL REFERENCES contests (id),
  address TEXT NOT NULL,
  -- The address in lower case.
  mailbox TEXT NOT NULL,
  lot TEXT NOT NULL,
  entered_ms BIGINT NOT NULL,
  -- What they last consented to, and when.
  wording TEXT NOT NULL REFERENCES wordings (hash),
  consented_ms BIGINT NOT NULL,
  PRIMARY KEY (player, contest)
);
CREATE UNIQUE INDEX entries_by_lot ON entries (contest, lot);
CREATE INDEX entries_by_mailbox ON entries (mailbox);

-- What each entry counts for. It has the columns of `bests`, and is counted in `bands` in the same way, so `game` is
-- the contest's id, and `day` is one of its three shelves. See tally/totals.rs.
CREATE TABLE totals (
  player TEXT NOT NULL,
  game TEXT NOT NULL,
  day BIGINT NOT NULL,
  score BIGINT NOT NULL,
  set_ms BIGINT NOT NULL,
  has_medal BIGINT NOT NULL,
  -- The contest's `version` that it was counted by, or 0 once a run has been deleted with SQL.
  counted BIGINT NOT NULL,
  PRIMARY KEY (player, game),
  FOREIGN KEY (player, game) REFERENCES entries (player, contest) ON DELETE CASCADE
);
CREATE INDEX totals_in_order ON totals (game, day, score DESC, set_ms, player);
-- The condition always holds. It keeps a statement that doesn't repeat it from taking this index for the one above.
CREATE INDEX totals_by_version ON totals (game, counted) WHERE counted >= 0;

-- Every row that `bands` counts.
CREATE VIEW banded AS SELECT game, day, score FROM bests UNION ALL SELECT game, day, score FROM totals;

-- A draw's lots, in its order. `hash` is the SHA-256 of "<seed>:<lot>". Nothing changes or deletes one.
CREATE TABLE lots (
  contest TEXT NOT NULL REFERENCES contests (id),
  hash TEXT NOT NULL,
  lot TEXT NOT NULL,
  PRIMARY KEY (contest, hash)
);

-- Whom a drawn lot stands for: every entrant with a medal who gave its address.
CREATE TABLE holders (
  lot TEXT NOT NULL,
  player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
  contest TEXT NOT NULL,
  address TEXT NOT NULL,
  mailbox TEXT NOT NULL,
  entered_ms BIGINT NOT NULL,
  PRIMARY KEY (lot, player)
);
CREATE INDEX holders_by_player ON holders (player);
CREATE INDEX holders_by_mailbox ON holders (mailbox, contest);
