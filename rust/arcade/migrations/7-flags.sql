-- While this is set, only staff can change the player's name.
ALTER TABLE players ADD COLUMN name_locked_ms BIGINT;
