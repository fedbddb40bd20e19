// What both entry points export.

export { analyze, type MoveValue, review, type Review } from "./analysis.js";
export { countGames, type FinishedGame, games } from "./enumerate.js";
export { Game } from "./game.js";
export { type GameResult, readRecords, type RecordedGame, recordNotices, recordResult } from "./record.js";
export { bestMove, solve } from "./search.js";
export { simulate } from "./simulate.js";
export { TicTacToe } from "./tictactoe.js";
export { winner, winningHand } from "./tiles.js";
export type {
  Board,
  Cell,
  Foul,
  InarowError,
  Level,
  Limits,
  Rules,
  SavedGame,
  SmallBoard,
  Square,
  Status,
  Variant,
} from "./types.js";
