CREATE TABLE games (
  id TEXT PRIMARY KEY,
  version INTEGER NOT NULL,
  -- In seconds since 1970.
  updated INTEGER NOT NULL,
  -- A LiveGame, as JSON.
  game TEXT NOT NULL
) STRICT;

CREATE INDEX games_by_age ON games (updated);

-- The health check writes here, to learn whether anything can be written.
CREATE TABLE health (checks INTEGER NOT NULL) STRICT;
INSERT INTO health VALUES (0);
