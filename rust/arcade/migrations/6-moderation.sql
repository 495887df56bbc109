-- SQLite and PostgreSQL both run this, and then each its own triggers, from the file of this name beside it.

-- A run that is hidden, or whose player is banned, is kept and counts for nothing.
ALTER TABLE runs ADD COLUMN hidden_ms BIGINT;
ALTER TABLE players ADD COLUMN banned_ms BIGINT;
