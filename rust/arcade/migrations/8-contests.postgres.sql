-- The bands follow the totals, as they do the bests. 8-contests.sqlite.sql does the same.
CREATE TRIGGER totals_added AFTER INSERT ON totals REFERENCING NEW TABLE AS added
FOR EACH STATEMENT EXECUTE FUNCTION bests_added();
CREATE TRIGGER totals_changed AFTER UPDATE ON totals REFERENCING OLD TABLE AS deleted NEW TABLE AS added
FOR EACH STATEMENT EXECUTE FUNCTION bests_changed();
CREATE TRIGGER totals_deleted AFTER DELETE ON totals REFERENCING OLD TABLE AS deleted
FOR EACH STATEMENT EXECUTE FUNCTION bests_deleted();

-- An entry or a withdrawal waits for a recount, as a hand-in does. See tally/mod.rs.
CREATE TRIGGER totals_share_places BEFORE INSERT OR DELETE ON totals EXECUTE FUNCTION share_places();

CREATE OR REPLACE FUNCTION board_truncated() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  UPDATE bands SET tally = 0;
  INSERT INTO bands (game, day, shift, band, tally)
  SELECT game, day, shift, score >> shift, COUNT(*) FROM banded, (VALUES (0), (8), (16)) AS shifts (shift)
  GROUP BY 1, 2, 3, 4
  ON CONFLICT (game, day, shift, band) DO UPDATE SET tally = excluded.tally;
  RETURN NULL;
END $$;
CREATE TRIGGER totals_truncated AFTER TRUNCATE ON totals EXECUTE FUNCTION board_truncated();

-- When a run is deleted, the server counts its player's totals afresh.
CREATE FUNCTION entrants_run_deleted() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  UPDATE totals SET counted = 0 WHERE counted <> 0 AND player = (SELECT player FROM attempts WHERE ticket = OLD.ticket);
  RETURN NULL;
END $$;
CREATE TRIGGER entrants_run_deleted AFTER DELETE ON runs FOR EACH ROW EXECUTE FUNCTION entrants_run_deleted();

-- A draw's order is that of its hashes' bytes, whatever the database's language. In Danish, "aa" comes after "z".
ALTER TABLE lots ALTER COLUMN hash TYPE TEXT COLLATE "C";
