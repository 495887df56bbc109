-- A league goes with its last member. 4-leagues.sqlite.sql does the same.
-- The lock makes the last two take turns, so that the second sees that the first has gone.
CREATE FUNCTION member_deleted() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  PERFORM 1 FROM leagues WHERE id = OLD.league FOR NO KEY UPDATE;
  DELETE FROM leagues WHERE id = OLD.league AND NOT EXISTS (SELECT 1 FROM members WHERE league = OLD.league);
  RETURN NULL;
END $$;
CREATE TRIGGER member_deleted AFTER DELETE ON members FOR EACH ROW EXECUTE FUNCTION member_deleted();
