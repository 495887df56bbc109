-- What is derived follows its source, whoever changes that. 2-kept.sqlite.sql does the same.

-- The bands follow the bests. Each statement takes its bands in one order, so no two can wait for each other.
CREATE FUNCTION bests_added() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  INSERT INTO bands (game, day, shift, band, tally)
  SELECT game, day, shift, score >> shift, COUNT(*) FROM added, (VALUES (0), (8), (16)) AS shifts (shift)
  GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3, 4
  ON CONFLICT (game, day, shift, band) DO UPDATE SET tally = bands.tally + excluded.tally;
  RETURN NULL;
END $$;
CREATE TRIGGER bests_added AFTER INSERT ON bests REFERENCING NEW TABLE AS added
FOR EACH STATEMENT EXECUTE FUNCTION bests_added();

CREATE FUNCTION bests_changed() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  INSERT INTO bands (game, day, shift, band, tally)
  SELECT game, day, shift, score >> shift, SUM(change)
  FROM (SELECT game, day, score, 1 AS change FROM added UNION ALL SELECT game, day, score, -1 FROM deleted) AS changes,
    (VALUES (0), (8), (16)) AS shifts (shift)
  GROUP BY 1, 2, 3, 4 HAVING SUM(change) <> 0 ORDER BY 1, 2, 3, 4
  ON CONFLICT (game, day, shift, band) DO UPDATE SET tally = bands.tally + excluded.tally;
  RETURN NULL;
END $$;
CREATE TRIGGER bests_changed AFTER UPDATE ON bests REFERENCING OLD TABLE AS deleted NEW TABLE AS added
FOR EACH STATEMENT EXECUTE FUNCTION bests_changed();

CREATE FUNCTION bests_deleted() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  INSERT INTO bands (game, day, shift, band, tally)
  SELECT game, day, shift, score >> shift, -COUNT(*) FROM deleted, (VALUES (0), (8), (16)) AS shifts (shift)
  GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3, 4
  ON CONFLICT (game, day, shift, band) DO UPDATE SET tally = bands.tally + excluded.tally;
  RETURN NULL;
END $$;
CREATE TRIGGER bests_deleted AFTER DELETE ON bests REFERENCING OLD TABLE AS deleted
FOR EACH STATEMENT EXECUTE FUNCTION bests_deleted();

-- TRUNCATE fires none of those, so the bands are counted afresh.
CREATE FUNCTION board_truncated() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  UPDATE bands SET tally = 0;
  INSERT INTO bands (game, day, shift, band, tally)
  SELECT game, day, shift, score >> shift, COUNT(*) FROM bests, (VALUES (0), (8), (16)) AS shifts (shift)
  GROUP BY 1, 2, 3, 4
  ON CONFLICT (game, day, shift, band) DO UPDATE SET tally = excluded.tally;
  RETURN NULL;
END $$;
CREATE TRIGGER bests_truncated AFTER TRUNCATE ON bests EXECUTE FUNCTION board_truncated();
CREATE TRIGGER bands_truncated AFTER TRUNCATE ON bands EXECUTE FUNCTION board_truncated();

-- A band stays for as long as it has rows.
CREATE FUNCTION band_deleted() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  RETURN NULL;
END $$;
CREATE TRIGGER band_deleted BEFORE DELETE ON bands FOR EACH ROW WHEN (OLD.tally <> 0) EXECUTE FUNCTION band_deleted();

-- When a player's best run goes, their next best takes its place.
CREATE FUNCTION run_deleted() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  INSERT INTO struck (ticket) VALUES (OLD.ticket) ON CONFLICT DO NOTHING;
  DELETE FROM bests WHERE run = OLD.id AND player = (SELECT player FROM attempts WHERE ticket = OLD.ticket);
  INSERT INTO bests (game, day, player, score, set_ms, run)
  SELECT game, day, player, score, other.issued_ms + COALESCE(took_ms, 0), id
  FROM attempts AS own JOIN attempts AS other USING (player, game, day) JOIN runs ON runs.ticket = other.ticket
  WHERE own.ticket = OLD.ticket ORDER BY 4 DESC, 5 LIMIT 1
  ON CONFLICT DO NOTHING;
  RETURN NULL;
END $$;
CREATE TRIGGER run_deleted AFTER DELETE ON runs FOR EACH ROW EXECUTE FUNCTION run_deleted();

CREATE FUNCTION attempt_deleted() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  DELETE FROM runs WHERE ticket = OLD.ticket;
  DELETE FROM struck WHERE ticket = OLD.ticket;
  RETURN OLD;
END $$;
CREATE TRIGGER attempt_deleted BEFORE DELETE ON attempts FOR EACH ROW EXECUTE FUNCTION attempt_deleted();

-- The total is the sum of the seasons.
CREATE FUNCTION count_deleted() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  UPDATE counts SET amount = amount - OLD.amount WHERE season = '' AND player = OLD.player AND statistic = OLD.statistic;
  DELETE FROM counts WHERE season = '' AND player = OLD.player AND amount <= 0;
  RETURN NULL;
END $$;
CREATE TRIGGER count_deleted AFTER DELETE ON counts FOR EACH ROW WHEN (OLD.season <> '') EXECUTE FUNCTION count_deleted();

CREATE FUNCTION player_deleted() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  DELETE FROM attempts WHERE player = OLD.id;
  DELETE FROM bests WHERE player = OLD.id;
  DELETE FROM counts WHERE player = OLD.id;
  DELETE FROM passes WHERE player = OLD.id;
  DELETE FROM saves WHERE player = OLD.id;
  RETURN OLD;
END $$;
CREATE TRIGGER player_deleted BEFORE DELETE ON players FOR EACH ROW EXECUTE FUNCTION player_deleted();

-- The guests who were linked to a player are that player too.
CREATE FUNCTION player_gone() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  DELETE FROM players WHERE merged_into = OLD.id;
  RETURN NULL;
END $$;
CREATE TRIGGER player_gone AFTER DELETE ON players FOR EACH ROW EXECUTE FUNCTION player_gone();
