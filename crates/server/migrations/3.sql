-- The file's time now runs the players' clocks too, so it is in milliseconds. `now` is its latest
-- reading. The server also rewrites each game, since only the engine knows whose turn it is.
UPDATE games SET updated = 1000 * updated;
ALTER TABLE health ADD COLUMN now INTEGER NOT NULL DEFAULT 0;

-- When the clock that runs shows zero, so that a start finds these games without reading them.
ALTER TABLE games ADD COLUMN deadline INTEGER;
