-- SQLite and PostgreSQL both run this. A released migration is never edited: add another.

CREATE TABLE secrets (name TEXT PRIMARY KEY, secret TEXT NOT NULL);

-- An id is "guest:" and random text, or "account:" and a token's subject. No answer shows one.
CREATE TABLE players (id TEXT PRIMARY KEY, name TEXT NOT NULL);

-- A code that lets a guest's other device in, once.
CREATE TABLE passes (
  player TEXT PRIMARY KEY REFERENCES players (id),
  code TEXT NOT NULL UNIQUE,
  expires_ms BIGINT NOT NULL
);

CREATE TABLE saves (
  player TEXT NOT NULL REFERENCES players (id),
  game TEXT NOT NULL,
  version BIGINT NOT NULL,
  state TEXT NOT NULL,
  PRIMARY KEY (player, game)
);

-- A day is its date as YYYYMMDD.
CREATE TABLE days (game TEXT NOT NULL, day BIGINT NOT NULL, seed BIGINT NOT NULL, PRIMARY KEY (game, day));

CREATE TABLE attempts (
  ticket TEXT PRIMARY KEY,
  player TEXT NOT NULL REFERENCES players (id),
  game TEXT NOT NULL,
  day BIGINT NOT NULL,
  number BIGINT NOT NULL,
  issued_ms BIGINT NOT NULL,
  UNIQUE (player, game, day, number)
);

-- What was handed in for an attempt. The id is public, and the ticket is not.
CREATE TABLE runs (
  id TEXT PRIMARY KEY,
  ticket TEXT NOT NULL UNIQUE REFERENCES attempts (ticket),
  fingerprint TEXT NOT NULL UNIQUE,
  score BIGINT NOT NULL,
  replay TEXT NOT NULL
);

-- A board's rows: each player's best run of a day.
CREATE TABLE bests (
  game TEXT NOT NULL,
  day BIGINT NOT NULL,
  player TEXT NOT NULL REFERENCES players (id),
  score BIGINT NOT NULL,
  set_ms BIGINT NOT NULL,
  run TEXT NOT NULL,
  PRIMARY KEY (game, day, player)
);
CREATE INDEX bests_in_order ON bests (game, day, score DESC, set_ms);

-- How many of those rows have a score whose bits above the lowest `shift` are `band`. See daily/places.rs.
CREATE TABLE bands (
  game TEXT NOT NULL,
  day BIGINT NOT NULL,
  shift BIGINT NOT NULL,
  band BIGINT NOT NULL,
  players BIGINT NOT NULL,
  PRIMARY KEY (game, day, shift, band)
);

-- Mallet Ring's counts. The season '' is the total.
CREATE TABLE counts (
  season TEXT NOT NULL,
  player TEXT NOT NULL REFERENCES players (id),
  statistic TEXT NOT NULL,
  amount BIGINT NOT NULL,
  PRIMARY KEY (season, player, statistic)
);
CREATE INDEX counts_in_order ON counts (season, statistic, amount DESC);
