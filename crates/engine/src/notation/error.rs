use thiserror::Error;

use super::{Expected, Record, SyntaxError, SyntaxErrorKind, form};
use crate::error::{ErrorCode, Fault, UnknownName, quoted};
use crate::limits;
use crate::rules::{MoveError, PositionError, RulesError, Unsupported, UnsupportedKind};

/// Why a board, move list, link or record was refused.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The text cannot be read.
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    /// The text fits two or more readings, which give different games. Each is here, the likeliest
    /// first. They differ in their [`form`](Record::form), in their game's rules, or in both.
    #[error("{}", form::ambiguity(.0))]
    Ambiguous(Vec<Record>),
    /// A rule is out of range.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// A link has an unknown field, variant or seat.
    #[error(transparent)]
    Name(#[from] UnknownName),
    /// A cell of an array is neither a player's nor empty.
    #[error("cell [{row}][{col}] must be a player's number or letter, or 0 for an empty cell")]
    Square {
        /// The index of its row.
        row: usize,
        /// Its index in that row.
        col: usize,
    },
    /// No game reaches the board, or a board alone does not give a position.
    #[error("{}{}", if .0.code() == ErrorCode::IllegalPosition { "impossible board: " } else { "" }, .0)]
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
        /// What it counts: `bytes`, `rows`, `columns`, `cells`, `games` or `nested variations`.
        unit: &'static str,
    },
}

impl ReadError {
    pub(super) fn check_size(bytes: usize) -> Result<(), Self> {
        Self::check_count(bytes, limits::TEXT_BYTES, "bytes")
    }

    pub(super) fn check_count(count: usize, limit: usize, unit: &'static str) -> Result<(), Self> {
        if count > limit {
            Err(Self::TooLarge { limit, unit })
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

    pub(super) fn unsupported(kind: UnsupportedKind) -> Self {
        Unsupported::new(kind).into()
    }

    /// A problem with the text as a whole.
    pub(super) fn syntax(kind: SyntaxErrorKind) -> Self {
        Self::Syntax(SyntaxError {
            line: None,
            character: None,
            kind,
        })
    }

    /// A problem at a byte offset of `text`.
    pub(super) fn syntax_at(text: &str, offset: usize, kind: SyntaxErrorKind) -> Self {
        let (breaks, characters) = Self::place_after(&text[..offset]);
        Self::Syntax(SyntaxError {
            line: text.trim_end().contains(['\n', '\r']).then_some(breaks + 1),
            character: Some(characters + 1),
            kind,
        })
    }

    /// The line breaks in `text`, and the characters after the last of them.
    pub(super) fn place_after(text: &str) -> (usize, usize) {
        let line_start = text.rfind(['\n', '\r']).map_or(0, |end| end + 1);
        let breaks = text.matches(['\n', '\r']).count() - text.matches("\r\n").count();
        (breaks, text[line_start..].chars().count())
    }

    /// The character at a byte offset of `text` is not what was `expected`.
    pub(super) fn unexpected(text: &str, offset: usize, expected: Expected) -> Self {
        match text[offset..].chars().next() {
            Some(found) => Self::found(text, offset, expected, found),
            None => Self::syntax_at(text, offset, SyntaxErrorKind::UnexpectedEnd { expected }),
        }
    }

    /// What was `found` at a byte offset of `text` is not what was `expected`.
    pub(super) fn found(
        text: &str,
        offset: usize,
        expected: Expected,
        found: impl Into<String>,
    ) -> Self {
        let found = found.into();
        Self::syntax_at(
            text,
            offset,
            SyntaxErrorKind::Unexpected { expected, found },
        )
    }
}

impl Fault for ReadError {
    fn code(&self) -> ErrorCode {
        match self {
            Self::Syntax(error) => error.code(),
            Self::Ambiguous(_) => ErrorCode::Syntax,
            Self::Rules(error) => error.code(),
            Self::Name(error) => error.code(),
            Self::Square { .. } => ErrorCode::InvalidArgument,
            Self::Position(error) => error.code(),
            Self::Move { reason, .. } => reason.code(),
            Self::Unsupported(error) => error.code(),
            Self::TooLarge { .. } => ErrorCode::TooLarge,
        }
    }
}
