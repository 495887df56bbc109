-- A handle is the id that answers show. Every row gets one, whoever adds it. 3-players.postgres.sql does the same.
ALTER TABLE players ADD COLUMN handle TEXT;
UPDATE players SET handle = lower(hex(randomblob(10)));
CREATE UNIQUE INDEX players_by_handle ON players (handle);

CREATE TRIGGER player_added AFTER INSERT ON players WHEN NEW.handle IS NULL BEGIN
  UPDATE players SET handle = lower(hex(randomblob(10))) WHERE id = NEW.id;
END;

-- The sqlite3 program follows no references.
CREATE TRIGGER token_holder_deleted BEFORE DELETE ON players BEGIN
  DELETE FROM tokens WHERE player = OLD.id;
END;
