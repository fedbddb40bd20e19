-- `updated` is now read from a clock that stands still while no server runs. It goes on from the
-- latest value in the file, so one that lies in the future would age all the other games.
UPDATE games SET updated = unixepoch() WHERE updated > unixepoch();
