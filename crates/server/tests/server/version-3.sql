PRAGMA user_version = 3;
CREATE TABLE games (id TEXT PRIMARY KEY, version INTEGER NOT NULL, updated INTEGER NOT NULL, game TEXT NOT NULL, deadline INTEGER) STRICT;
INSERT INTO games VALUES ('mC3kq0ZxW8uHn5TbY1aLd7', 9, 86400500, '{"match":{"link":"#rows=15&cols=15&k=5&players=2&gravity=0&exact=0&moves=h8h9j10g7g8&clock=300,0&opening=swap2&swap=O","seats":[{"token":"c62e4615bd39e222572f3a1bf7c2132ea1e65b17ec805047bd6b2842c593493f"},{"token":"b7bca7371b7976816f05ee141993a3170f9fa4faf73c4637a6729be9ac06db97","key":"5e318f8cf9cbe249a30812b8ca132d691ded7a91991413558db5758575f5e01f"}],"names":["Ann","Bo"],"state":{"start":0,"clock":{"control":"300,0","players":[[295000,3000],[298500,3000]]},"swap2":{"more":false,"swapped":false},"draw":[1]},"result":null,"turn":2,"has_begun":true,"left":[]},"version":9,"taken_back":0,"charged":86400000,"resigned":null,"offer":null,"score":[1,2,0],"next":null}', 86698500);
CREATE TABLE health (checks INTEGER NOT NULL, now INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO health VALUES (7, 86401000);
CREATE INDEX games_by_age ON games (updated);
