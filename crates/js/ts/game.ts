import { fields, fileText, flag, index, integer, natural, text } from "./arguments.js";
import { readBoard } from "./board.js";
import { engine, type RawGame } from "./engine.js";
import { describe, during, failure, invalid } from "./errors.js";
import { object } from "./object.js";
import { decodeRules, encodeRules, RULES } from "./rules.js";
import { afterMove, atPly, rawOf, type State, stateOf } from "./state.js";
import type { Board, Cell, Rules, SavedGame, SmallBoard, Status } from "./types.js";

/** A private field would throw behind a proxy, such as Vue's. */
const BOX: unique symbol = Symbol("game");

/** A game under any rules, with turns, undo and redo. Players are numbered from 1. */
export class Game {
  /** @internal It is boxed so that even a frozen game can be played. */
  declare [BOX]: { state: State };

  constructor(rules?: Rules) {
    this[BOX] = { state: stateOf(new (engine().RawGame)(encodeRules(rules))) };
  }

  /** The game after moves such as `h8i9j10`, or `4453` with gravity. */
  static fromMoves(moves: string, rules?: Rules): Game {
    return gameAt(stateOf(engine().RawGame.fromMoves(text("moves", moves), encodeRules(rules))));
  }

  /** A game that starts from a board. Undo reaches back no further. `vanishing` and `ultimate` need moves. */
  static fromBoard(board: Board, rules?: Rules): Game {
    return gameAt(stateOf(readBoard("board", board, fields("rules", rules, RULES))));
  }

  /**
   * The game in a `.psq`, SGF or PlayOK file, a link, a board or a move list. Where that gives no
   * rules they are worked out: see `rules` and `recordNotices`. If a file has a forbidden move, the
   * game stops before that, and `recordResult` says so. Any `rules` replace the file's own. A file
   * with several games needs `readRecords`.
   */
  static fromRecord(file: string | Uint8Array, rules?: Rules): Game {
    return gameAt(stateOf(engine().RawGame.fromRecord(fileText("file", file), encodeRules(rules))));
  }

  /** The game that `JSON.stringify` saved and `JSON.parse` read, with its undone moves. */
  static fromJSON(saved: unknown): Game {
    const { version, link, ply } = object("saved", saved);
    if (version !== 1) throw invalid("saved.version", "1", version);
    const game = gameAt(stateOf(engine().RawGame.fromStoredLink(text("saved.link", link))));
    game.goTo(natural("saved.ply", ply));
    return game;
  }

  /** Marks a cell for the player whose turn it is. */
  play(cell: Cell): Status;
  play(row: number, col: number): Status;
  play(first: Cell | number, second?: number): Status {
    const cell =
      typeof first === "object" && second === undefined ? object("cell", first) : { row: first, col: second };
    const [row, col] = [integer("row", cell.row), integer("col", cell.col)];
    const before = state(this);
    try {
      this[BOX].state = afterMove(before, (game) => game.play(index(row), index(col)));
    } catch (error) {
      throw during(`cannot play row ${row}, col ${col}`, error);
    }
    return this.status;
  }

  /** With gravity, plays in a column. */
  drop(col: number): Status {
    const before = state(this);
    integer("col", col);
    try {
      this[BOX].state = afterMove(before, (game) => game.dropIn(index(col)));
    } catch (error) {
      throw during(`cannot drop in col ${col}`, error);
    }
    return this.status;
  }

  /** Takes back the last move, if there is one. */
  undo(): boolean {
    const { ply } = state(this);
    if (ply > 0) this.goTo(ply - 1);
    return ply > 0;
  }

  /** Plays the last undone move again, if there is one. */
  redo(): boolean {
    const { ply, line } = state(this);
    if (ply < line.length) this.goTo(ply + 1);
    return ply < line.length;
  }

  /** Undoes or redoes moves until so many are on the board. */
  goTo(ply: number): void {
    const before = state(this);
    if (natural("ply", ply) > before.line.length) {
      throw failure("INVALID_ARGUMENT", `ply must be from 0 to ${before.line.length}, not ${describe(ply)}`);
    }
    this[BOX].state = atPly(before, ply);
  }

  /** A game of its own with the same moves, undone ones too. */
  clone(): Game {
    return gameAt(state(this));
  }

  toJSON(): SavedGame {
    const [{ line, ply }, game] = [state(this), rawGame(this)];
    game.goTo(line.length);
    const link = game.toRecord("link");
    game.goTo(ply);
    return { version: 1, link, ply };
  }

  /** The player who has marked a cell, or 0. */
  at(row: number, col: number): number {
    const game = rawGame(this);
    integer("row", row);
    integer("col", col);
    try {
      return game.at(index(row), index(col));
    } catch (error) {
      throw during(`no cell at row ${row}, col ${col}`, error);
    }
  }

  /** The cells that `play` accepts. */
  legalMoves(): Cell[] {
    return Array.from(rawGame(this).legalMoves(), decodeCell);
  }

  /** The empty cells that Renju forbids. There are none unless X is to move. */
  forbiddenMoves(): Cell[] {
    return Array.from(rawGame(this).forbiddenMoves(), decodeCell);
  }

  /** The game as text for `fromRecord`. It throws `UNSUPPORTED` if the format cannot hold it whole. */
  toRecord(format: "psq" | "sgf" | "link"): string {
    return rawGame(this).toRecord(text("format", format));
  }

  /** The position as an SVG file. By default it is light, with no move numbers or coordinates. */
  toSvg(options?: { numbers?: boolean; coordinates?: boolean; theme?: "light" | "dark" }): string {
    const given = fields("options", options, ["numbers", "coordinates", "theme"]);
    const { numbers = false, coordinates = false, theme = "light" } = given;
    if (theme !== "light" && theme !== "dark") throw invalid("theme", '"light" or "dark"', theme);
    return rawGame(this).toSvg(flag("numbers", numbers), flag("coordinates", coordinates), theme === "dark");
  }

  get rules(): Required<Rules> {
    return decodeRules(rawGame(this).rules());
  }

  get status(): Status {
    const game = rawGame(this);
    const turn = game.turn();
    if (turn !== 0) return { kind: "turn", player: Math.abs(turn), drawCertain: turn < 0 };
    const line = Array.from(game.winningLine(), decodeCell);
    return line.length === 0 ? { kind: "draw" } : { kind: "won", player: game.winner(), line };
  }

  /** The board, with `/` between rows. */
  get board(): string {
    return rawGame(this).board();
  }

  /** The moves since the starting board. */
  get moves(): string {
    return rawGame(this).moves();
  }

  /** Each cell's player or 0, in rows from the top. */
  get grid(): number[][] {
    const [{ rows, cols }, cells] = [this.rules, rawGame(this).cells()];
    return Array.from({ length: rows }, (_, row) => Array.from(cells.subarray(row * cols, (row + 1) * cols)));
  }

  /** The moves on the board, first to last. */
  get history(): (Cell & { player: number })[] {
    const { line } = state(this);
    return Array.from(rawGame(this).movers(), (player, at) => {
      const { row, col } = decodeCell(line.charCodeAt(at));
      return { row, col, player };
    });
  }

  /** While the game goes on, 2 before the first move of a whole turn of `connect6`, and otherwise 1. */
  get movesLeftInTurn(): number {
    return rawGame(this).movesLeftInTurn();
  }

  /** In `vanishing`, the mark that leaves the board with the next move. */
  get leavesNext(): Cell | null {
    const code = rawGame(this).leavesNext();
    return code === undefined ? null : decodeCell(code);
  }

  /** The nine boards of `ultimate`, in reading order. Other games have none. */
  get smallBoards(): SmallBoard[] {
    const codes = rawGame(this).smallBoards();
    return Array.from({ length: codes.length / 3 }, (_, at) => {
      const [centre, winner, playable] = codes.subarray(3 * at);
      return { centre: decodeCell(centre), winner, playable: playable === 1 };
    });
  }
}

export function isGame(value: unknown): value is Game {
  return typeof value === "object" && value !== null && BOX in value;
}

/** The engine's copy of a `Game`. Use it at once. */
export function rawGame(game: unknown): RawGame {
  if (!isGame(game)) throw invalid("game", "a Game", game);
  return rawOf(state(game));
}

/** A cell crosses from the engine as one number: its row, then a byte for its column. */
export function decodeCell(code: number): Cell {
  return { row: code >> 8, col: code & 0xff };
}

function state(game: Game): State {
  return game[BOX].state;
}

function gameAt(state: State): Game {
  const game: Game = Object.create(Game.prototype);
  game[BOX] = { state };
  return game;
}
