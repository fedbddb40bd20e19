import { bytes, index, integer, text } from "./arguments.js";
import { engine, type RawGame } from "./engine.js";
import { during } from "./errors.js";
import { Resident } from "./resident.js";
import { decodeRules, encodeRules } from "./rules.js";
import type { Cell, Rules, Status } from "./types.js";

/** The engine's side of `value`, if that is a `Game`. */
export let residentOf: (value: unknown) => Resident<RawGame> | undefined;

/** A game under any rules, with turns, undo and redo. Players are numbered from 1. */
export class Game {
  #game: Resident<RawGame>;

  static {
    residentOf = (value) => (typeof value === "object" && value !== null && #game in value ? value.#game : undefined);
  }

  constructor(rules?: Rules) {
    this.#game = house(new (engine().RawGame)(encodeRules(rules)));
  }

  /** The game after moves such as `h8i9j10`, or `4453` with gravity. */
  static fromMoves(moves: string, rules?: Rules): Game {
    return Game.#of(engine().RawGame.fromMoves(text("moves", moves), encodeRules(rules)));
  }

  /** A game that starts from a board such as `X-O/---/---`. Undo reaches back no further. */
  static fromBoard(board: string, rules?: Rules): Game {
    return Game.#of(engine().RawGame.fromBoard(text("board", board), encodeRules(rules)));
  }

  /**
   * The game in a `.psq` file, an SGF file or a link. If a file has a forbidden move, the game
   * stops before that, and `recordResult` says so.
   */
  static fromRecord(file: string | Uint8Array): Game {
    return Game.#of(engine().RawGame.fromRecord(bytes("file", file)));
  }

  static #of(raw: RawGame): Game {
    const game = new Game();
    game.free();
    game.#game = house(raw);
    return game;
  }

  /** Marks a cell for the player whose turn it is. */
  play(row: number, col: number): Status {
    const game = this.#game.raw;
    integer("row", row);
    integer("col", col);
    try {
      game.play(index(row), index(col));
    } catch (error) {
      throw during(`cannot play row ${row}, col ${col}`, error);
    }
    return this.status;
  }

  /** With gravity, plays in a column. */
  drop(col: number): Status {
    const game = this.#game.raw;
    integer("col", col);
    try {
      game.dropIn(index(col));
    } catch (error) {
      throw during(`cannot drop in col ${col}`, error);
    }
    return this.status;
  }

  /** Takes back the last move, if there is one. */
  undo(): boolean {
    return this.#game.raw.undo();
  }

  /** Plays the last undone move again, if there is one. */
  redo(): boolean {
    return this.#game.raw.redo();
  }

  /** The player who has marked a cell, or 0. */
  at(row: number, col: number): number {
    const game = this.#game.raw;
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
    return Array.from(this.#game.raw.legalMoves(), decodeCell);
  }

  /** The empty cells that Renju forbids. There are none unless X is to move. */
  forbiddenMoves(): Cell[] {
    return Array.from(this.#game.raw.forbiddenMoves(), decodeCell);
  }

  /** The game as text for `fromRecord`. It throws `UNSUPPORTED` if the format cannot hold it whole. */
  toRecord(format: "psq" | "sgf" | "link"): string {
    return this.#game.raw.toRecord(text("format", format));
  }

  get rules(): Required<Rules> {
    return decodeRules(this.#game.raw.rules());
  }

  get status(): Status {
    const game = this.#game.raw;
    const turn = game.turn();
    if (turn !== 0) return { kind: "turn", player: Math.abs(turn), drawCertain: turn < 0 };
    const line = Array.from(game.winningLine(), decodeCell);
    return line.length === 0 ? { kind: "draw" } : { kind: "won", player: game.at(line[0].row, line[0].col), line };
  }

  /** The board, with `/` between rows. */
  get board(): string {
    return this.#game.raw.board();
  }

  /** The moves since the starting board. */
  get moves(): string {
    return this.#game.raw.moves();
  }

  /** Releases the memory now. This is never needed, and the game cannot be used afterwards. */
  free(): void {
    this.#game.free();
  }

  [Symbol.dispose](): void {
    this.free();
  }
}

/** A cell crosses from the engine as one number: its row, then a byte for its column. */
export function decodeCell(code: number): Cell {
  return { row: code >> 8, col: code & 0xff };
}

function house(raw: RawGame): Resident<RawGame> {
  return new Resident(raw, raw.footprint(), park);
}

function park(game: RawGame): () => RawGame {
  let undone = 0;
  while (game.redo()) undone++;
  const link = game.toRecord("link");
  return () => {
    const rebuilt = engine().RawGame.fromRecord(new TextEncoder().encode(link));
    for (let step = 0; step < undone; step++) rebuilt.undo();
    return rebuilt;
  };
}
