//! The codes that sort every error, and the errors that several modules share.

use thiserror::Error;

/// The kind of an error. JavaScript sees it as the error's `code`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorCode {
    /// A bad player, tile, rule or option.
    InvalidArgument,
    /// A cell off the board.
    OutOfBounds,
    /// A taken cell or a full column.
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
        }
    }
}

/// An error of this crate. Each operation has its own type, and all of them have a code.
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

/// Why a move was refused. The game is as it was before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The cell or column is not on the board.
    #[error("it is off the board")]
    OutOfBounds,
    /// The cell already holds a mark.
    #[error("the cell is taken")]
    Occupied,
    /// The column has no free cell.
    #[error("the column is full")]
    ColumnFull,
    /// Under gravity, the cell has a free cell below it.
    #[error("the mark would float above a free cell")]
    Floating,
    /// A column was given for a move, but the rules have no gravity.
    #[error("these rules have no gravity, so a move needs a row too")]
    NoGravity,
    /// The player's number is higher than the number of players.
    #[error("the game has no such player")]
    NoSuchPlayer,
    /// Someone has won, or the board is full.
    #[error("the game is over")]
    GameOver,
}

impl Fault for MoveError {
    fn code(&self) -> ErrorCode {
        match self {
            Self::OutOfBounds => ErrorCode::OutOfBounds,
            Self::Occupied | Self::ColumnFull => ErrorCode::Occupied,
            Self::Floating => ErrorCode::IllegalPosition,
            Self::NoGravity => ErrorCode::Unsupported,
            Self::NoSuchPlayer => ErrorCode::InvalidArgument,
            Self::GameOver => ErrorCode::GameOver,
        }
    }
}

/// An operation or format that does not exist for these rules. The message says why.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct Unsupported(String);

impl Unsupported {
    pub(crate) fn new(reason: impl Into<String>) -> Self {
        Self(reason.into())
    }
}

impl Fault for Unsupported {
    fn code(&self) -> ErrorCode {
        ErrorCode::Unsupported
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
