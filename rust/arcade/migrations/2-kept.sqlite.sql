-- What is derived follows its source, whoever changes that. 2-kept.postgres.sql does the same.

-- The bands follow the bests.
CREATE TRIGGER best_added AFTER INSERT ON bests BEGIN
  INSERT INTO bands (game, day, shift, band, tally)
  SELECT NEW.game, NEW.day, column1, NEW.score >> column1, 1 FROM (VALUES (0), (8), (16)) WHERE TRUE
  ON CONFLICT (game, day, shift, band) DO UPDATE SET tally = tally + 1;
END;

CREATE TRIGGER best_changed AFTER UPDATE OF game, day, score ON bests BEGIN
  INSERT INTO bands (game, day, shift, band, tally)
  SELECT NEW.game, NEW.day, column1, NEW.score >> column1, 1 FROM (VALUES (0), (8), (16))
  UNION ALL
  SELECT OLD.game, OLD.day, column1, OLD.score >> column1, -1 FROM (VALUES (0), (8), (16)) WHERE TRUE
  ON CONFLICT (game, day, shift, band) DO UPDATE SET tally = tally + excluded.tally;
END;

CREATE TRIGGER best_deleted AFTER DELETE ON bests BEGIN
  UPDATE bands SET tally = tally - 1 WHERE game = OLD.game AND day = OLD.day AND shift = 0 AND band = OLD.score;
  UPDATE bands SET tally = tally - 1 WHERE game = OLD.game AND day = OLD.day AND shift = 8 AND band = OLD.score >> 8;
  UPDATE bands SET tally = tally - 1 WHERE game = OLD.game AND day = OLD.day AND shift = 16 AND band = OLD.score >> 16;
END;

-- A band stays for as long as it has rows.
CREATE TRIGGER band_deleted BEFORE DELETE ON bands WHEN OLD.tally <> 0 BEGIN
  SELECT RAISE(IGNORE);
END;

-- When a player's best run goes, their next best takes its place.
CREATE TRIGGER run_deleted AFTER DELETE ON runs BEGIN
  INSERT INTO struck (ticket) VALUES (OLD.ticket) ON CONFLICT DO NOTHING;
  DELETE FROM bests WHERE run = OLD.id AND player = (SELECT player FROM attempts WHERE ticket = OLD.ticket);
  INSERT INTO bests (game, day, player, score, set_ms, run)
  SELECT game, day, player, score, other.issued_ms + COALESCE(took_ms, 0), id
  FROM attempts AS own JOIN attempts AS other USING (player, game, day) JOIN runs ON runs.ticket = other.ticket
  WHERE own.ticket = OLD.ticket ORDER BY 4 DESC, 5 LIMIT 1
  ON CONFLICT DO NOTHING;
END;

CREATE TRIGGER attempt_deleted BEFORE DELETE ON attempts BEGIN
  DELETE FROM runs WHERE ticket = OLD.ticket;
  DELETE FROM struck WHERE ticket = OLD.ticket;
END;

-- The total is the sum of the seasons.
CREATE TRIGGER count_deleted AFTER DELETE ON counts WHEN OLD.season <> '' BEGIN
  UPDATE counts SET amount = amount - OLD.amount WHERE season = '' AND player = OLD.player AND statistic = OLD.statistic;
  DELETE FROM counts WHERE season = '' AND player = OLD.player AND amount <= 0;
END;

CREATE TRIGGER player_deleted BEFORE DELETE ON players BEGIN
  DELETE FROM attempts WHERE player = OLD.id;
  DELETE FROM bests WHERE player = OLD.id;
  DELETE FROM counts WHERE player = OLD.id;
  DELETE FROM passes WHERE player = OLD.id;
  DELETE FROM saves WHERE player = OLD.id;
  -- The guests who were linked to a player are that player too. This trigger doesn't fire itself for them.
  DELETE FROM saves WHERE player IN (SELECT id FROM players WHERE merged_into = OLD.id);
  DELETE FROM players WHERE merged_into = OLD.id;
END;
