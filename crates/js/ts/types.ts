/** The board and what wins on it. Any field may be left out. With no `rows`, `cols` and `k`, a variant has its own. */
export type Rules = {
  /** 1 to 100. Default: 3. */
  rows?: number;
  /** 1 to 100. Default: `rows`. */
  cols?: number;
  /** The marks in a row that win, up to the longer side. Default: the shorter side. */
  k?: number;
  /** 2 to 8. Default: 2. */
  players?: number;
  /** A mark falls to the lowest free cell, as in Connect Four. */
  gravity?: boolean;
  /** A run longer than `k` does not win, as in standard Gomoku. */
  exact?: boolean;
  /** Default: `plain`. The others need two players, and only `misere` may have gravity. */
  variant?: Variant;
  /** Who moves first, from 1 to `players`. The others follow in their usual order. Default: 1. */
  first?: number;
};

/**
 * `renju`: X wins only with exactly five, and may not commit a `Foul`. It needs `k` = 5, X first and
 * no `exact`. `caro`: a run of exactly `k` does not win if the other player has both its ends.
 * `misere`: whoever makes a line loses. `vanishing`: a player has at most `k` marks, and the oldest
 * leaves. `ultimate`: nine small boards, where each move names the board for the reply. `connect6`:
 * after the first move, each player makes two in a row.
 */
export type Variant = "plain" | "renju" | "caro" | "misere" | "vanishing" | "ultimate" | "connect6";

/** A board of `ultimate`: its middle cell, who has won it or 0, and whether the next move may be in it. */
export type SmallBoard = { centre: Cell; winner: number; playable: boolean };

/** Why Renju forbids a move to X. An overline is six or more in a row. */
export type Foul = "overline" | "double four" | "double three";

/** A place on the board, from 0 at the top left. */
export type Cell = { row: number; col: number };

/** A cell's player: 1 or "X"; 2, -1 or "O"; further players likewise; or 0, "" or null for nobody. */
export type Square = number | string | null;

/** Rows from the top, as text such as `X-O/---/---` or as arrays. A flat one has the rules' shape, or is square. */
export type Board = string | Square[] | Square[][];

/** A `Game` as JSON: the link to all its moves, and how many of them are on the board. */
export type SavedGame = { version: 1; link: string; ply: number };

/**
 * How a game stands. `drawCertain`: no sequence of moves, however bad, lets anyone win. In `misere`
 * the `line` is the loser's, and in `ultimate` it is the centres of three small boards.
 */
export type Status =
  | { kind: "turn"; player: number; drawCertain: boolean }
  | { kind: "won"; player: number; line: Cell[] }
  | { kind: "draw" };

/** How well the computer plays: 1 to 10. The names stand for 2, 4, 7 and 10. */
export type Level = "easy" | "medium" | "hard" | "best" | number;

/** When a search stops. `nodes` without `timeMs` has no time limit, and repeats exactly. */
export type Limits = { timeMs?: number; nodes?: number };

/** What a bad call throws. The object that it was made on stays as it was. */
export type InarowError = Error & {
  code:
    | "INVALID_ARGUMENT"
    | "OUT_OF_BOUNDS"
    | "OCCUPIED"
    | "GAME_OVER"
    | "SYNTAX"
    | "ILLEGAL_POSITION"
    | "UNSUPPORTED"
    | "TOO_LARGE"
    | "FORBIDDEN";
  /** With `FORBIDDEN` from `play`, why. */
  reason?: Foul | "other board" | "closed board";
};
