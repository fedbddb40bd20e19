use std::fmt;

use thiserror::Error;

use crate::error::{ErrorCode, Fault, UnknownName, Unsupported, quoted};
use crate::limits;
use crate::rules::{MoveError, PositionError, RulesError};

/// Why a board, move list, link or record was refused.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The text cannot be read.
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    /// A rule is out of range.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// A link has an unknown field or seat.
    #[error(transparent)]
    Name(#[from] UnknownName),
    /// The board can be read, but no game reaches it.
    #[error("impossible board: {0}")]
    Position(PositionError),
    /// A move can be read, but not played.
    #[error("move {number}, {text}: {reason}")]
    Move {
        /// The move's number, from 1.
        number: usize,
        /// The move as it was written, in quotes.
        text: String,
        /// Why it cannot be played.
        reason: MoveError,
    },
    /// The record holds something that a game cannot.
    #[error(transparent)]
    Unsupported(#[from] Unsupported),
    /// The input is past one of the [`limits`].
    #[error("too large: the limit is {limit} {unit}")]
    TooLarge {
        /// The limit.
        limit: usize,
        /// What it counts.
        unit: &'static str,
    },
}

impl ReadError {
    pub(super) fn check_size(bytes: usize) -> Result<(), Self> {
        let limit = limits::TEXT_BYTES;
        if bytes > limit {
            Err(Self::TooLarge {
                limit,
                unit: "bytes",
            })
        } else {
            Ok(())
        }
    }

    /// The move after `played` others was refused.
    pub(super) fn refused(played: usize, text: &str, reason: MoveError) -> Self {
        Self::Move {
            number: played + 1,
            text: quoted(text),
            reason,
        }
    }

    /// A problem with the text as a whole.
    pub(super) fn syntax(problem: impl Into<String>) -> Self {
        SyntaxError {
            place: None,
            problem: problem.into(),
        }
        .into()
    }

    /// A problem at a byte offset of `text`.
    pub(super) fn syntax_at(text: &str, offset: usize, problem: impl Into<String>) -> Self {
        let before = &text[..offset];
        let line_start = before.rfind(['\n', '\r']).map_or(0, |end| end + 1);
        let breaks = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let place = Place {
            line: text.trim_end().contains(['\n', '\r']).then_some(breaks + 1),
            character: before[line_start..].chars().count() + 1,
        };
        SyntaxError {
            place: Some(place),
            problem: problem.into(),
        }
        .into()
    }

    /// The character at a byte offset of `text` is not what was `expected`.
    pub(super) fn unexpected(text: &str, offset: usize, expected: &str) -> Self {
        let found = text[offset..].chars().next();
        let found = found.map_or_else(|| "the end".into(), |c| quoted(&c.to_string()));
        Self::syntax_at(text, offset, format!("expected {expected}, found {found}"))
    }
}

impl Fault for ReadError {
    fn code(&self) -> ErrorCode {
        match self {
            Self::Syntax(error) => error.code(),
            Self::Rules(error) => error.code(),
            Self::Name(error) => error.code(),
            Self::Position(error) => error.code(),
            Self::Move { reason, .. } => reason.code(),
            Self::Unsupported(error) => error.code(),
            Self::TooLarge { .. } => ErrorCode::TooLarge,
        }
    }
}

/// Text that cannot be read. The message says where and why.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub struct SyntaxError {
    place: Option<Place>,
    problem: String,
}

/// Counted from 1. Text of a single line needs no line number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Place {
    line: Option<usize>,
    character: usize,
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, character }) = self.place {
            if let Some(line) = line {
                write!(f, "line {line}, ")?;
            }
            write!(f, "character {character}: ")?;
        }
        f.write_str(&self.problem)
    }
}

impl Fault for SyntaxError {
    fn code(&self) -> ErrorCode {
        ErrorCode::Syntax
    }
}
