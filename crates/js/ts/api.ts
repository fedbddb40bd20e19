// What both entry points export.

export { analyze, type MoveValue, review, type Review } from "./analysis.js";
export { countGames, type FinishedGame, games } from "./enumerate.js";
export { Game } from "./game.js";
export { type GameResult, recordResult } from "./record.js";
export { bestMove, solve } from "./search.js";
export { simulate, TicTacToe } from "./tictactoe.js";
export { winner } from "./tiles.js";
export type { Cell, Foul, InarowError, Level, Limits, Rules, Status, Variant } from "./types.js";
