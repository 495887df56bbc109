-- SQLite and PostgreSQL both run this, and then each its own triggers, from the file of this name beside it.

-- While this is set, only staff can change the player's name.
ALTER TABLE players ADD COLUMN name_locked_ms BIGINT;
-- While this is set, the name is one that staff gave, which no rule refuses.
ALTER TABLE players ADD COLUMN name_given_ms BIGINT;

-- The owner's rules for names, as JSON. The version rises with each change, so that every instance notices.
CREATE TABLE name_rules (id BIGINT PRIMARY KEY, version BIGINT NOT NULL, rules TEXT NOT NULL);
INSERT INTO name_rules (id, version, rules)
VALUES (1, 1, '{"isFiltered":true,"words":[],"allowed":[],"isMadeUpOnly":false}');

-- The runs that wait to be looked at for flags. The newest go first.
CREATE TABLE unexamined (run TEXT PRIMARY KEY REFERENCES runs (id) ON DELETE CASCADE, at_ms BIGINT NOT NULL);
CREATE INDEX unexamined_in_order ON unexamined (at_ms);
INSERT INTO unexamined (run, at_ms)
SELECT runs.id, issued_ms FROM runs JOIN attempts USING (ticket) JOIN players ON players.id = player;

-- Why a run is worth a look. flags/flag.rs says what the columns hold.
CREATE TABLE flags (
  run TEXT NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
  reason TEXT NOT NULL,
  sign TEXT,
  amount BIGINT,
  other TEXT REFERENCES runs (id) ON DELETE SET NULL,
  PRIMARY KEY (run, reason)
);
CREATE INDEX flags_by_other ON flags (other) WHERE other IS NOT NULL;

-- One row for each run that has flags. It is open, 1, unless it is dismissed, hidden or a banned player's.
CREATE TABLE doubts (
  run TEXT PRIMARY KEY REFERENCES runs (id) ON DELETE CASCADE,
  game TEXT NOT NULL,
  day BIGINT NOT NULL,
  score BIGINT NOT NULL,
  dismissed_ms BIGINT,
  is_open BIGINT NOT NULL
);
CREATE INDEX doubts_in_order ON doubts (day, score, run) WHERE is_open = 1;
CREATE INDEX doubts_by_game ON doubts (game, day, score, run) WHERE is_open = 1;

-- The guests who were made at one address within a day of the first, and how many of them have a run. The address is a
-- keyed hash, and is emptied when that day is over. The row goes after 30 days.
CREATE TABLE crowds (id TEXT PRIMARY KEY, address TEXT, since_ms BIGINT NOT NULL, guests BIGINT NOT NULL);
CREATE UNIQUE INDEX crowds_by_address ON crowds (address) WHERE address IS NOT NULL;
CREATE INDEX crowds_that_gather ON crowds (since_ms) WHERE address IS NOT NULL;
CREATE INDEX crowds_by_age ON crowds (since_ms);

CREATE TABLE newcomers (
  player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
  crowd TEXT NOT NULL REFERENCES crowds (id) ON DELETE CASCADE,
  is_counted BIGINT NOT NULL
);
CREATE INDEX newcomers_by_crowd ON newcomers (crowd, is_counted);
