-- Who may use the admin page. One who has been removed keeps this row, for the log's sake.
CREATE TABLE staff (id TEXT PRIMARY KEY, name TEXT NOT NULL, joined_ms BIGINT NOT NULL, removed_ms BIGINT);

-- The log of who did what. With no `staff`, it was a program with the admin's token.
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
CREATE INDEX deeds_by_player ON deeds (player, at_ms) WHERE player IS NOT NULL;
