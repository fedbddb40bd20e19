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
export type SmallBoard = {
	centre: Cell;
	winner: number;
	playable: boolean;
};
/** Why Renju forbids a move to X. An overline is six or more in a row. */
export type Foul = "overline" | "double four" | "double three";
/** A place on the board, from 0 at the top left. */
export type Cell = {
	row: number;
	col: number;
};
/** A cell's player: 1 or "X"; 2, -1 or "O"; further players likewise; or 0, "" or null for nobody. */
export type Square = number | string | null;
/** Rows from the top, as text such as `X-O/---/---` or as arrays. A flat one has the rules' shape, or is square. */
export type Board = string | Square[] | Square[][];
/** A `Game` as JSON: the link to all its moves, and how many of them are on the board. */
export type SavedGame = {
	version: 1;
	link: string;
	ply: number;
};
/**
 * How a game stands. `drawCertain`: no sequence of moves, however bad, lets anyone win. In `misere`
 * the `line` is the loser's, and in `ultimate` it is the centres of three small boards.
 */
export type Status = {
	kind: "turn";
	player: number;
	drawCertain: boolean;
} | {
	kind: "won";
	player: number;
	line: Cell[];
} | {
	kind: "draw";
};
/** How well the computer plays: 1 to 10. The names stand for 2, 4, 7 and 10. */
export type Level = "easy" | "medium" | "hard" | "best" | number;
/** When a search stops. `nodes` without `timeMs` has no time limit, and repeats exactly. */
export type Limits = {
	timeMs?: number;
	nodes?: number;
};
/** What a bad call throws. The object that it was made on stays as it was. */
export type InarowError = Error & {
	code: "INVALID_ARGUMENT" | "OUT_OF_BOUNDS" | "OCCUPIED" | "GAME_OVER" | "SYNTAX" | "ILLEGAL_POSITION" | "UNSUPPORTED" | "TOO_LARGE" | "FORBIDDEN";
	/** With `FORBIDDEN` from `play`, why. */
	reason?: Foul | "other board" | "closed board";
};
/** A game under any rules, with turns, undo and redo. Players are numbered from 1. */
export declare class Game {
	constructor(rules?: Rules);
	/** The game after moves such as `h8i9j10`, or `4453` with gravity. */
	static fromMoves(moves: string, rules?: Rules): Game;
	/** A game that starts from a board. Undo reaches back no further. `vanishing` and `ultimate` need moves. */
	static fromBoard(board: Board, rules?: Rules): Game;
	/**
	 * The game in a `.psq`, SGF or PlayOK file, a link, a board or a move list. Where that gives no
	 * rules they are worked out: see `rules` and `recordNotices`. If a file has a forbidden move, the
	 * game stops before that, and `recordResult` says so. Any `rules` replace the file's own. A file
	 * with several games needs `readRecords`.
	 */
	static fromRecord(file: string | Uint8Array, rules?: Rules): Game;
	/** The game that `JSON.stringify` saved and `JSON.parse` read, with its undone moves. */
	static fromJSON(saved: unknown): Game;
	/** Marks a cell for the player whose turn it is. */
	play(cell: Cell): Status;
	play(row: number, col: number): Status;
	/** With gravity, plays in a column. */
	drop(col: number): Status;
	/** Takes back the last move, if there is one. */
	undo(): boolean;
	/** Plays the last undone move again, if there is one. */
	redo(): boolean;
	/** Undoes or redoes moves until so many are on the board. */
	goTo(ply: number): void;
	/** A game of its own with the same moves, undone ones too. */
	clone(): Game;
	toJSON(): SavedGame;
	/** The player who has marked a cell, or 0. */
	at(row: number, col: number): number;
	/** The cells that `play` accepts. */
	legalMoves(): Cell[];
	/** The empty cells that Renju forbids. There are none unless X is to move. */
	forbiddenMoves(): Cell[];
	/** The game as text for `fromRecord`. It throws `UNSUPPORTED` if the format cannot hold it whole. */
	toRecord(format: "psq" | "sgf" | "link"): string;
	/** The position as an SVG file. By default it is light, with no move numbers or coordinates. */
	toSvg(options?: {
		numbers?: boolean;
		coordinates?: boolean;
		theme?: "light" | "dark";
	}): string;
	get rules(): Required<Rules>;
	get status(): Status;
	/** The board, with `/` between rows. */
	get board(): string;
	/** The moves since the starting board. */
	get moves(): string;
	/** Each cell's player or 0, in rows from the top. */
	get grid(): number[][];
	/** The moves on the board, first to last. */
	get history(): (Cell & {
		player: number;
	})[];
	/** While the game goes on, 2 before the first move of a whole turn of `connect6`, and otherwise 1. */
	get movesLeftInTurn(): number;
	/** In `vanishing`, the mark that leaves the board with the next move. */
	get leavesNext(): Cell | null;
	/** The nine boards of `ultimate`, in reading order. Other games have none. */
	get smallBoards(): SmallBoard[];
}
/** What is known of one legal move. */
export type MoveValue = Cell & {
	/** Of the position after this move, as `solve` writes it. With more than two players it is `?`. */
	verdict: string;
	/** What is proved, for the mover. */
	outcome: "win" | "draw" | "loss" | null;
	/** The winner's own moves, or in `misere` the loser's, this one included, if that is proved. */
	in: number | null;
	/** Only without an outcome: the mover's expected score, from 0 to 1. It can be wrong. */
	estimate: number | null;
	/** Best play, starting with this move, as far as it was found. */
	line: Cell[];
};
/** How a game went. */
export type Review = {
	/** X's expected score before the first move and after each. */
	scores: number[];
	/** `ply` is the number of moves before the mistake. `proved`: its cost and `better` are both proofs. */
	mistakes: {
		ply: number;
		better: Cell;
		proved: boolean;
	}[];
};
/**
 * Every legal move, best first. It returns once all are proved, or after `timeMs`, by default 1,000.
 * Of the unproved moves, the `top` best have an estimate and a line. `top` defaults to 3.
 */
export declare function analyze(position: Board | Game, options?: Rules & Limits & {
	top?: number;
}): MoveValue[];
/**
 * The mistakes of a game for two: every proved change of outcome, each move that is proved to lose
 * where another holds, and the largest few estimated falls. `timeMs` defaults to 5,000.
 */
export declare function review(game: Game, options?: Limits): Review;
/** A game that was played to its end. */
export type FinishedGame = {
	moves: string;
	board: string;
	winner: "X" | "O" | "D";
};
/** Every finished two-player game, lazily. Bad play counts, and so do other orders of moves. */
export declare function games(rules?: Rules): IterableIterator<FinishedGame>;
/** Counts the two-player games without listing them. A board past the limits throws `TOO_LARGE`. */
export declare function countGames(rules?: Rules): Record<"games" | "xWins" | "oWins" | "draws" | "positions" | "finalBoards", bigint>;
/** How a recorded game ended. Unlike a `Status`, it need not show on the board. */
export type GameResult = {
	/** 0 for a draw. */
	winner: number;
	/** How the game ended, if the record says. */
	reason: "line" | "resignation" | "time" | "forfeit" | "agreement" | Foul | null;
	/** The move that X lost by, if the reason is a `Foul`. */
	forbiddenMove: Cell | null;
};
/** One game of a file with its `recordResult` and `recordNotices`, or else why it was refused. */
export type RecordedGame = {
	game: Game;
	result: GameResult | null;
	notices: string[];
	error?: undefined;
} | {
	game?: undefined;
	result?: undefined;
	notices?: undefined;
	error: InarowError;
};
/**
 * Each game of an SGF collection, or the one game of anything else that `Game.fromRecord` reads. A
 * game that is refused does not stop the others, and a file that is refused as a whole gives one error.
 */
export declare function readRecords(file: string | Uint8Array, rules?: Rules): RecordedGame[];
/** The result of the game that `Game.fromRecord` reads from this file, or `null` if it has none. */
export declare function recordResult(file: string | Uint8Array, rules?: Rules): GameResult | null;
/** What `Game.fromRecord` cannot say of this file, in English: the rules that it took, and what it left out. */
export declare function recordNotices(file: string | Uint8Array, rules?: Rules): string[];
/**
 * Proves who wins a two-player position, given as a board or a game.
 *
 * The verdict is one such as `X3`, `D` or `?`, as in the manual's Formats.
 * The move is optimal, or `null` when the game is over or the verdict is `?`.
 *
 * `timeMs` defaults to 10,000.
 */
export declare function solve(position: Board | Game, options?: Rules & Limits): {
	verdict: string;
	move: Cell | null;
};
/**
 * The computer's move. It defaults to the level `best` and 1,000 ms, and varies between equally
 * good moves. With `nodes` and `seed`, and no `timeMs`, it repeats exactly.
 */
export declare function bestMove(game: Game, options?: Limits & {
	level?: Level;
	seed?: number;
}): Cell;
/**
 * Judges moves on an empty n×n board. The result has one entry a move: the mover if that move
 * completes a line, and otherwise 0. The list may go on after a win.
 */
export declare function simulate(n: number, moves: [
	row: number,
	col: number,
	player: number
][], players?: number): number[];
/** The fast form: `flatMoves` holds a row, a column and a player for each move. */
export declare function simulate(n: number, flatMoves: Int32Array, players?: number): Uint8Array;
/**
 * A judge for n×n tic-tac-toe, where a full row, column or diagonal wins. A move takes O(1) time,
 * and memory is O(n). Turn order is the caller's business.
 *
 * A repeated cell never wins. Up to n = 128 it throws `OCCUPIED` at once. Above that, the move that
 * would complete its line does.
 */
export declare class TicTacToe {
	#private;
	/**
	 * @param n 1 to 1,000,000.
	 * @param players 2 to 255. Default: 2.
	 */
	constructor(n: number, players?: number);
	/** Marks a cell, and returns the winner or 0. After a win it throws `GAME_OVER`. */
	move(row: number, col: number, player: number): number;
	/** Whether every line holds marks of two players, so that nobody can win. */
	get drawCertain(): boolean;
}
/**
 * Winning Tile: 1 or 2 for the hand that holds the highest single tile, and 0 for a tie.
 * Tiles are the numbers 1 to 10, or the strings "2" to "9" with "A" = 1, "B" = 10 and "C" = 11.
 */
export declare function winningHand(handA: number[] | string[], handB: number[] | string[]): 0 | 1 | 2;
/** @deprecated Use `winningHand`, which is the same. */
export declare const winner: typeof winningHand;
/** The file `inarow/inarow.wasm`: its bytes, or the compiled `WebAssembly.Module`. */
export type Wasm = ArrayBuffer | ArrayBufferView | object;
/** Loads the engine from its URL, a `fetch` response, its bytes or its module. Call it first. */
export declare function init(wasm: string | Wasm | Promise<Wasm>): Promise<void>;
/** Like `init`, for bytes or a module that are already at hand. */
export declare function initSync(wasm: Wasm): void;

export {};
