-- The sqlite3 program follows no references.
CREATE TRIGGER flagged_run_deleted BEFORE DELETE ON runs BEGIN
  DELETE FROM unexamined WHERE run = OLD.id;
  DELETE FROM flags WHERE run = OLD.id;
  DELETE FROM doubts WHERE run = OLD.id;
  UPDATE flags SET other = NULL WHERE other = OLD.id;
END;

CREATE TRIGGER new_guest_deleted BEFORE DELETE ON players BEGIN
  DELETE FROM newcomers WHERE player = OLD.id;
END;

-- A crowd, and so its address's hash, goes with its last member. 7-flags.postgres.sql does the same.
CREATE TRIGGER newcomer_deleted AFTER DELETE ON newcomers BEGIN
  DELETE FROM crowds WHERE id = OLD.crowd AND NOT EXISTS (SELECT 1 FROM newcomers WHERE crowd = OLD.crowd);
END;
