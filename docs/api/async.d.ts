type Rules = {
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
type Variant = "plain" | "renju" | "caro" | "misere" | "vanishing" | "ultimate" | "connect6";
type SmallBoard = {
	centre: Cell;
	winner: number;
	playable: boolean;
};
type Cell = {
	row: number;
	col: number;
};
type Square = number | string | null;
type Board = string | Square[] | Square[][];
type SavedGame = {
	version: 1;
	link: string;
	ply: number;
};
type Status = {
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
type Level = "easy" | "medium" | "hard" | "best" | number;
type Limits = {
	timeMs?: number;
	nodes?: number;
};
declare class Game {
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
type MoveValue = Cell & {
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
type Review = {
	/** X's expected score before the first move and after each. */
	scores: number[];
	/** `ply` is the number of moves before the mistake. `proved`: its cost and `better` are both proofs. */
	mistakes: {
		ply: number;
		better: Cell;
		proved: boolean;
	}[];
};
/** Aborting it ends the search, and rejects the promise with the signal's reason. */
export type Abortable = {
	signal?: AbortSignal;
};
/** It gets the result so far now and then, and last of all the result itself. */
export type Updating<Result> = {
	onUpdate?: (soFar: Result) => void;
};
/** As `solve` in `inarow`. */
export declare function solve(position: Board | Game, options?: Rules & Limits & Abortable): Promise<{
	verdict: string;
	move: Cell | null;
}>;
/** As `bestMove` in `inarow`. */
export declare function bestMove(game: Game, options?: Limits & {
	level?: Level;
	seed?: number;
} & Abortable): Promise<Cell>;
/** As `analyze` in `inarow`. */
export declare function analyze(position: Board | Game, options?: Rules & Limits & {
	top?: number;
} & Abortable & Updating<MoveValue[]>): Promise<MoveValue[]>;
/** As `review` in `inarow`. */
export declare function review(game: Game, options?: Limits & Abortable & Updating<Review>): Promise<Review>;

export {};
