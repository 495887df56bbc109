-- The bands follow the totals, as they do the bests. 8-contests.postgres.sql does the same.
CREATE TRIGGER total_added AFTER INSERT ON totals BEGIN
  INSERT INTO bands (game, day, shift, band, tally)
  SELECT NEW.game, NEW.day, column1, NEW.score >> column1, 1 FROM (VALUES (0), (8), (16)) WHERE TRUE
  ON CONFLICT (game, day, shift, band) DO UPDATE SET tally = tally + 1;
END;

CREATE TRIGGER total_changed AFTER UPDATE OF game, day, score ON totals
WHEN (NEW.game, NEW.day, NEW.score) <> (OLD.game, OLD.day, OLD.score) BEGIN
  INSERT INTO bands (game, day, shift, band, tally)
  SELECT NEW.game, NEW.day, column1, NEW.score >> column1, 1 FROM (VALUES (0), (8), (16))
  UNION ALL
  SELECT OLD.game, OLD.day, column1, OLD.score >> column1, -1 FROM (VALUES (0), (8), (16)) WHERE TRUE
  ON CONFLICT (game, day, shift, band) DO UPDATE SET tally = tally + excluded.tally;
END;

CREATE TRIGGER total_deleted AFTER DELETE ON totals BEGIN
  INSERT INTO bands (game, day, shift, band, tally)
  SELECT OLD.game, OLD.day, column1, OLD.score >> column1, -1 FROM (VALUES (0), (8), (16)) WHERE TRUE
  ON CONFLICT (game, day, shift, band) DO UPDATE SET tally = tally - 1;
END;

-- When a run is deleted, the server counts its player's totals afresh.
CREATE TRIGGER entrants_run_deleted AFTER DELETE ON runs BEGIN
  UPDATE totals SET counted = 0 WHERE player = (SELECT player FROM attempts WHERE ticket = OLD.ticket);
END;

-- The sqlite3 program follows no references, so these do their work.
CREATE TRIGGER entry_deleted AFTER DELETE ON entries BEGIN
  DELETE FROM totals WHERE player = OLD.player AND game = OLD.contest;
END;

CREATE TRIGGER player_leaves_contests BEFORE DELETE ON players BEGIN
  DELETE FROM entries WHERE player = OLD.id;
  DELETE FROM holders WHERE player = OLD.id;
END;
