-- SQLite and PostgreSQL both run this, and SQLite then its own trigger, from the file of this name beside it.

-- Who may use the admin page. One who has been removed keeps this row, for the log's sake.
CREATE TABLE staff (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  -- The name as it is looked up, whatever its case.
  login TEXT,
  -- An Argon2 hash. Removal empties this and the login.
  password TEXT,
  joined_ms BIGINT NOT NULL,
  removed_ms BIGINT
);
CREATE UNIQUE INDEX staff_by_login ON staff (login);

CREATE TABLE staff_sessions (
  hash TEXT PRIMARY KEY,
  staff TEXT NOT NULL REFERENCES staff (id),
  -- That of the page which signed in.
  origin TEXT,
  expires_ms BIGINT NOT NULL
);

-- The links that haven't been used. With no `made_by`, a command or a program made it.
CREATE TABLE invitations (
  id TEXT PRIMARY KEY,
  hash TEXT NOT NULL UNIQUE,
  made_by TEXT REFERENCES staff (id),
  -- The member to whom it gives a new password.
  renews TEXT REFERENCES staff (id),
  made_ms BIGINT NOT NULL,
  expires_ms BIGINT NOT NULL
);

-- The log of who did what. With no `staff`, it was a command, or a program with the admin's token.
CREATE TABLE deeds (
  id TEXT PRIMARY KEY,
  at_ms BIGINT NOT NULL,
  staff TEXT REFERENCES staff (id),
  kind TEXT NOT NULL,
  -- Whom it was done to. When they are erased, this and the three after it are emptied.
  player TEXT,
  -- The id of a run, a contest or a member of staff.
  subject TEXT,
  was TEXT,
  became TEXT
);
CREATE INDEX deeds_in_order ON deeds (at_ms, id);
CREATE INDEX deeds_by_player ON deeds (player, at_ms, id) WHERE player IS NOT NULL;

-- The days on which each player had a ranked round or a match.
CREATE TABLE visits (
  player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
  day BIGINT NOT NULL,
  PRIMARY KEY (player, day)
);
INSERT INTO visits (player, day)
SELECT DISTINCT player, day FROM attempts JOIN runs USING (ticket) JOIN players ON players.id = player;

-- Each day's sums. They tell of nobody, so they stay when a player or a run goes.
CREATE TABLE numbers (day BIGINT PRIMARY KEY, players BIGINT NOT NULL, rounds BIGINT NOT NULL, returned BIGINT NOT NULL);
INSERT INTO numbers (day, players, rounds, returned)
SELECT day, COUNT(*), SUM(rounds), SUM(CASE WHEN day > first_day THEN 1 ELSE 0 END) FROM (
  SELECT day, COUNT(*) AS rounds, MIN(day) OVER (PARTITION BY player) AS first_day
  FROM attempts JOIN runs USING (ticket) GROUP BY player, day
) AS played GROUP BY day;
