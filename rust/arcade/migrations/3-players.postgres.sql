-- A handle is the id that answers show. Every row gets one, whoever adds it. 3-players.sqlite.sql does the same.
ALTER TABLE players ADD COLUMN handle TEXT NOT NULL DEFAULT left(md5(random()::text || clock_timestamp()::text), 20);
CREATE UNIQUE INDEX players_by_handle ON players (handle);
