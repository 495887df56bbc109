-- A crowd, and so its address's hash, goes with its last member. 7-flags.sqlite.sql does the same.
-- The lock waits for a guest who is joining it, so that they are seen.
CREATE FUNCTION newcomer_deleted() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  IF NOT EXISTS (SELECT 1 FROM newcomers WHERE crowd = OLD.crowd) THEN
    PERFORM 1 FROM crowds WHERE id = OLD.crowd FOR NO KEY UPDATE;
    DELETE FROM crowds WHERE id = OLD.crowd AND NOT EXISTS (SELECT 1 FROM newcomers WHERE crowd = OLD.crowd);
  END IF;
  RETURN NULL;
END $$;
CREATE TRIGGER newcomer_deleted AFTER DELETE ON newcomers FOR EACH ROW EXECUTE FUNCTION newcomer_deleted();
