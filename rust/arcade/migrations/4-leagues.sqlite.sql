-- A league goes with its last member. 4-leagues.postgres.sql does the same.
CREATE TRIGGER member_deleted AFTER DELETE ON members BEGIN
  DELETE FROM leagues WHERE id = OLD.league AND NOT EXISTS (SELECT 1 FROM members WHERE league = OLD.league);
END;

-- The sqlite3 program follows no references, so these do their work.
CREATE TRIGGER league_deleted AFTER DELETE ON leagues BEGIN
  DELETE FROM members WHERE league = OLD.id;
END;

CREATE TRIGGER player_leaves_leagues BEFORE DELETE ON players BEGIN
  DELETE FROM members WHERE player = OLD.id;
END;
