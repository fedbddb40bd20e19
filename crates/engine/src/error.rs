//! The codes that sort every error, and what all errors share.

use thiserror::Error;

/// The kind of an error. JavaScript sees it as the error's `code`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorCode {
    /// A bad player, tile, rule or option.
    InvalidArgument,
    /// A cell off the board.
    OutOfBounds,
    /// A taken or repeated cell, or a full column.
    Occupied,
    /// A move after the end.
    GameOver,
    /// Text that cannot be read.
    Syntax,
    /// An impossible board, or a mark that would float under gravity.
    IllegalPosition,
    /// An operation or format that does not exist for these rules.
    Unsupported,
    /// Past a stated limit.
    TooLarge,
    /// A move that Renju forbids.
    Forbidden,
}

impl ErrorCode {
    /// The code as JavaScript spells it, such as `OUT_OF_BOUNDS`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::InvalidArgument => "INVALID_ARGUMENT",
            Self::OutOfBounds => "OUT_OF_BOUNDS",
            Self::Occupied => "OCCUPIED",
            Self::GameOver => "GAME_OVER",
            Self::Syntax => "SYNTAX",
            Self::IllegalPosition => "ILLEGAL_POSITION",
            Self::Unsupported => "UNSUPPORTED",
            Self::TooLarge => "TOO_LARGE",
            Self::Forbidden => "FORBIDDEN",
        }
    }
}

/// An error of this crate. Each operation has its own type, and all of them have a code.
///
/// An error displays in English. Its variants, fields or `kind` hold the same facts as data, for a
/// front end that speaks another language.
///
/// ```
/// use inarow::{ErrorCode, Fault, Game, Rules};
///
/// let error = Game::from_moves("b2 b2", Rules::TIC_TAC_TOE).unwrap_err();
/// assert_eq!(error.code(), ErrorCode::Occupied);
/// ```
pub trait Fault: std::error::Error {
    /// The kind of the error.
    fn code(&self) -> ErrorCode;
}

/// A word that is none of the choices. The message lists them.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{} is not a {kind}", quoted(name))]
#[non_exhaustive]
pub struct UnknownName {
    /// The word.
    pub name: String,
    /// What it should have named.
    pub kind: NameKind,
}

/// What an [`UnknownName`] should have named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it")]
pub enum NameKind {
    #[error("variant: use plain, renju, caro, misere, vanishing, ultimate or connect6")]
    Variant,
    #[error("level: use easy, medium, hard or best, or a whole number from 1 to 10")]
    Level,
    #[error("seat: use person, easy, medium, hard or best, or a level from 1 to 10")]
    Seat,
    #[error("record format: use psq, sgf or link")]
    RecordFormat,
    #[error(
        "field of a link: use rows, cols, k, players, gravity, exact, variant, first, board, moves, seats, paused or show"
    )]
    LinkField,
}

impl UnknownName {
    pub(crate) fn new(name: &str, kind: NameKind) -> Self {
        Self {
            name: name.into(),
            kind,
        }
    }
}

impl Fault for UnknownName {
    fn code(&self) -> ErrorCode {
        ErrorCode::InvalidArgument
    }
}

/// Quotes the caller's text in a message: short, on one line, and with no control characters.
pub(crate) fn quoted(text: &str) -> String {
    const SHOWN: usize = 24;
    let visible = |c: char| if c.is_control() { '\u{fffd}' } else { c };
    let start: String = text.chars().take(SHOWN).map(visible).collect();
    let more = text.chars().nth(SHOWN).map_or("", |_| "…");
    format!("\"{start}{more}\"")
}
