-- The sqlite3 program follows no references.
CREATE TRIGGER visitor_deleted BEFORE DELETE ON players BEGIN
  DELETE FROM visits WHERE player = OLD.id;
END;
