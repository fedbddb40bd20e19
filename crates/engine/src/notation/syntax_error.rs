use std::fmt;

use thiserror::Error;

use crate::error::{ErrorCode, Fault, quoted};

/// Text that cannot be read. The message says where and why.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub struct SyntaxError {
    /// The line, from 1, unless the text has only one or is wrong as a whole.
    pub line: Option<usize>,
    /// The character in that line, from 1, unless the text is wrong as a whole.
    pub character: Option<usize>,
    /// What is wrong.
    pub kind: SyntaxErrorKind,
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}, ")?;
        }
        if let Some(character) = self.character {
            write!(f, "character {character}: ")?;
        }
        self.kind.fmt(f)
    }
}

impl Fault for SyntaxError {
    fn code(&self) -> ErrorCode {
        ErrorCode::Syntax
    }
}

/// The cause of a [`SyntaxError`]. Its strings are the caller's own text, whole.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it")]
pub enum SyntaxErrorKind {
    #[error("expected {expected}, found {}", quoted(found))]
    Unexpected { expected: Expected, found: String },
    #[error("expected {expected}, found the end")]
    UnexpectedEnd { expected: Expected },
    #[error("the board has no cells")]
    NoCells,
    #[error("row {row} has {cells} cells, but row 1 has {first}")]
    RowLength {
        row: usize,
        cells: usize,
        first: usize,
    },
    #[error("the board has {cells} cells, but the rules ask for {}×{}", asked.0, asked.1)]
    CellCount { cells: usize, asked: (usize, usize) },
    #[error(
        "the board has {cells} cells, which is no square: put / between rows, or give its size"
    )]
    NoSquare { cells: usize },
    #[error("the board is {}×{}, but the rules ask for {}×{}", shape.0, shape.1, asked.0, asked.1)]
    Shape {
        shape: (usize, usize),
        asked: (usize, usize),
    },
    #[error(
        "ambiguous board: it holds both 0 and O, so 0 may mean O or an empty cell. \
         Write O for the player and - for an empty cell"
    )]
    AmbiguousZero,
    #[error("this looks like a move number, but does not fit move {number}")]
    MoveNumber { number: usize },
    #[error("the link gives {field} twice")]
    RepeatedField { field: &'static str },
    #[error("{field} must be a small whole number, not {}", quoted(found))]
    NotANumber { field: &'static str, found: String },
    #[error("{field} must be 0 or 1, not {}", quoted(found))]
    NotASwitch { field: &'static str, found: String },
    #[error("seats must name {players} players, not {seats}")]
    SeatCount { players: usize, seats: usize },
    #[error(
        "left must say who left after how many moves, in order and as in 2@5, \
         and two players must remain"
    )]
    Departures,
    #[error("not a record: expected a board, a move list, a link, or a .psq, SGF or PlayOK file")]
    NotARecord,
    #[error(
        "not a record: this is a picture or another file that is not text, \
         or UTF-16 without a byte-order mark"
    )]
    NotText,
    #[error("there are several boards: give one")]
    SeveralBoards,
    #[error("this [ is never closed")]
    UnclosedValue,
    #[error(
        "the file's encoding is wrong, so moves could be lost here. \
         Save it as UTF-8, or name its encoding in CA"
    )]
    WrongEncoding,
    #[error("stone {}: it is off the board", quoted(point))]
    StoneOffBoard { point: String },
}

/// What a reader was looking for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it")]
pub enum Expected {
    #[error("X, O or - for an empty cell")]
    Cell,
    #[error("a move")]
    Move,
    #[error("a coordinate such as a1")]
    Coordinate,
    #[error("a row number, as in h8")]
    RowNumber,
    #[error("a header like \"Piskvorky 15x15, 0:0, 0\"")]
    PsqHeader,
    #[error("a move like \"8,8,0\"")]
    PsqMove,
    #[error("a property such as B[hh]")]
    Property,
    #[error("a property, \";\" or \")\"")]
    PropertyOrEnd,
    #[error("a size such as 15")]
    Size,
    #[error("a point such as hh")]
    Point,
    #[error("\"(;\" to begin another game")]
    Game,
}
