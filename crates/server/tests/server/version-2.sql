PRAGMA user_version = 2;
CREATE TABLE games (id TEXT PRIMARY KEY, version INTEGER NOT NULL, updated INTEGER NOT NULL, game TEXT NOT NULL) STRICT;
INSERT INTO games VALUES ('mC3kq0ZxW8uHn5TbY1aLd7', 4, 86400, '{"link":"#rows=3&cols=3&k=3&players=2&gravity=0&exact=0&moves=b2a1c3","version":4,"taken_back":0,"seats":["c62e4615bd39e222572f3a1bf7c2132ea1e65b17ec805047bd6b2842c593493f","b7bca7371b7976816f05ee141993a3170f9fa4faf73c4637a6729be9ac06db97"],"resigned":null,"offer":{"proposal":{"takeback":{"ply":2}},"agreed":[1]},"score":[1,2,0],"next":null}');
CREATE TABLE health (checks INTEGER NOT NULL) STRICT;
INSERT INTO health VALUES (0);
CREATE INDEX games_by_age ON games (updated);
