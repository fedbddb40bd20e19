# How bench/match and bench/sprt run c-gomoku-cli, and read its log.
# shellcheck shell=bash

# The manager's option for the brain at a path. Unless quoted, it would be split at spaces.
brain_at() {
  echo "cmd=\"$1\""
}

# play MANAGER RULE GAMES OPENINGS OPTION...
# Becomes the manager, which plays on 15×15, one game at a time, each opening from both sides.
play() {
  exec "$1" -rule "$2" -boardsize 15 -games "$3" -repeat -openings "file=$4" type=pos "${@:5}"
}

# summarize LOG
summarize() {
  grep '^Score' "$1" | tail -n 1
  echo "How the games ended:"
  sed -n 's/.*Finished game .*{\(.*\)}.*/\1/p' "$1" | sort | uniq -c
}
