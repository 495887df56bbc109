-- 6-moderation.sqlite.sql does the same.

UPDATE players SET seen_ms = extract(epoch FROM now()) * 1000 WHERE id LIKE 'guest:%' AND merged_into IS NULL;
CREATE INDEX players_seen ON players (seen_ms, handle) WHERE seen_ms IS NOT NULL;

-- What a player's name can be found by. Keys that begin alike lie together only in the order of their bytes.
CREATE TABLE name_keys (key TEXT COLLATE "C" NOT NULL, player TEXT NOT NULL, PRIMARY KEY (key, player));
CREATE INDEX name_keys_by_player ON name_keys (player);

CREATE FUNCTION name_changed() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  NEW.unindexed = 2;
  RETURN NEW;
END $$;
CREATE TRIGGER name_changed BEFORE UPDATE OF name ON players FOR EACH ROW WHEN (NEW.name <> OLD.name)
EXECUTE FUNCTION name_changed();

-- When a player's best run goes, their next best that counts takes its place.
CREATE OR REPLACE FUNCTION run_deleted() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  INSERT INTO struck (ticket) VALUES (OLD.ticket) ON CONFLICT DO NOTHING;
  UPDATE runs SET repeats = NULL WHERE repeats = OLD.id;
  DELETE FROM bests WHERE run = OLD.id AND player = (SELECT player FROM attempts WHERE ticket = OLD.ticket);
  INSERT INTO bests (game, day, player, score, set_ms, run)
  SELECT game, day, player, score, other.issued_ms + COALESCE(took_ms, 0), id
  FROM attempts AS own JOIN attempts AS other USING (player, game, day) JOIN runs ON runs.ticket = other.ticket
  WHERE own.ticket = OLD.ticket AND hidden_ms IS NULL AND (SELECT banned_ms FROM players WHERE id = own.player) IS NULL
  ORDER BY 4 DESC, 5, 6 LIMIT 1
  ON CONFLICT DO NOTHING;
  RETURN NULL;
END $$;

-- The log keeps that something was done, and by whom. A league keeps its other members, under a name that says nothing.
CREATE FUNCTION player_forgotten() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  DELETE FROM name_keys WHERE player = OLD.id;
  UPDATE deeds SET player = NULL, subject = NULL, was = NULL, became = NULL WHERE player = OLD.id;
  UPDATE leagues SET named_by = NULL, name = '#' || substr(id, 1, 4) WHERE named_by = OLD.id;
  RETURN OLD;
END $$;
CREATE TRIGGER player_forgotten BEFORE DELETE ON players FOR EACH ROW EXECUTE FUNCTION player_forgotten();

-- Hand-ins share the lock that a recount has to itself: see tally/mod.rs. SQLite has one writer, and needs none.
CREATE FUNCTION share_places() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  PERFORM pg_advisory_xact_lock_shared(hashtext('arcade places'));
  RETURN NULL;
END $$;
CREATE TRIGGER runs_share_places BEFORE INSERT ON runs EXECUTE FUNCTION share_places();
