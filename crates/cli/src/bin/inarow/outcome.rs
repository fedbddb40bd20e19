//! How a command ends.

use std::{
    fmt::Display,
    io::{self, Write},
};

use inarow::{MoveError, ReadError, RulesError, Unsupported, enumerate::CountError};
use thiserror::Error;

use crate::interrupt;

/// From best to worst. A batch ends with the worst of its lines.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Done,
    Unsettled,
    BadInput,
}

impl Outcome {
    pub fn of(is_settled: bool) -> Self {
        if is_settled {
            Self::Done
        } else {
            Self::Unsettled
        }
    }

    pub fn exit_status(self) -> u8 {
        match self {
            _ if interrupt::has_come() => 130,
            Self::Done => 0,
            Self::Unsettled => 3,
            Self::BadInput => 2,
        }
    }
}

#[derive(Debug, Error)]
pub enum Failure {
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error(transparent)]
    Unsupported(#[from] Unsupported),
    #[error(transparent)]
    Count(#[from] CountError),
    #[error(
        "this may be one row of a larger board: write each board on one line, with / between rows"
    )]
    Row,
    #[error("{place}: {cause}")]
    Input { place: String, cause: String },
    #[error("cannot write the results: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    pub fn input(place: impl Display, cause: impl Display) -> Self {
        Self::Input {
            place: place.to_string(),
            cause: cause.to_string(),
        }
    }

    /// Says what went wrong, and returns the exit status.
    pub fn report(&self) -> u8 {
        let status = match self {
            // The reader, such as `head`, has all that it wants.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return 0,
            Self::Output(_) => 1,
            _ => Outcome::BadInput.exit_status(),
        };
        complain(self);
        status
    }
}

/// Like `eprintln!`, which would panic if standard error were closed.
pub fn complain(message: impl Display) {
    _ = writeln!(io::stderr(), "inarow: {message}");
}
