-- 6-moderation.postgres.sql does the same.

UPDATE players SET seen_ms = strftime('%s') * 1000 WHERE id LIKE 'guest:%' AND merged_into IS NULL;
CREATE INDEX players_seen ON players (seen_ms, handle) WHERE seen_ms IS NOT NULL;

-- What a player's name can be found by.
CREATE TABLE name_keys (key TEXT NOT NULL, player TEXT NOT NULL, PRIMARY KEY (key, player)) WITHOUT ROWID;
CREATE INDEX name_keys_by_player ON name_keys (player);

CREATE TRIGGER name_changed AFTER UPDATE OF name ON players WHEN NEW.name <> OLD.name BEGIN
  UPDATE players SET unindexed = 2 WHERE id = NEW.id;
END;

-- When a player's best run goes, their next best that counts takes its place.
DROP TRIGGER run_deleted;
CREATE TRIGGER run_deleted AFTER DELETE ON runs BEGIN
  INSERT INTO struck (ticket) VALUES (OLD.ticket) ON CONFLICT DO NOTHING;
  UPDATE runs SET repeats = NULL WHERE repeats = OLD.id;
  DELETE FROM bests WHERE run = OLD.id AND player = (SELECT player FROM attempts WHERE ticket = OLD.ticket);
  INSERT INTO bests (game, day, player, score, set_ms, run)
  SELECT game, day, player, score, other.issued_ms + COALESCE(took_ms, 0), id
  FROM attempts AS own JOIN attempts AS other USING (player, game, day) JOIN runs ON runs.ticket = other.ticket
  WHERE own.ticket = OLD.ticket AND hidden_ms IS NULL AND (SELECT banned_ms FROM players WHERE id = own.player) IS NULL
  ORDER BY 4 DESC, 5, 6 LIMIT 1
  ON CONFLICT DO NOTHING;
END;

-- The log keeps that something was done, and by whom. A league keeps its other members, under a name that says nothing.
CREATE TRIGGER player_forgotten BEFORE DELETE ON players BEGIN
  DELETE FROM name_keys WHERE player = OLD.id;
  UPDATE deeds SET player = NULL, subject = NULL, was = NULL, became = NULL WHERE player = OLD.id;
  UPDATE leagues SET named_by = NULL, name = '#' || substr(id, 1, 4) WHERE named_by = OLD.id;
END;
