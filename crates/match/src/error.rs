//! Why a match refuses something.

use inarow::MoveError;
use thiserror::Error;

use crate::{NAME_CHARS, TimeControl};

/// A change that a match refuses. It stays as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Refusal {
    /// The move is illegal, or the match is over.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// Swap2 waits for a choice.
    #[error("a colour must be chosen first")]
    ChoiceIsDue,
    /// Swap2 does not offer this choice now.
    #[error("that is no choice now")]
    NoSuchChoice,
    /// The moves before a choice of Swap2, or before a player left, cannot be taken back.
    #[error("the moves before a choice of colour, or before a player left, stay")]
    MovesStay,
    /// The player is out of a game that the others go on with.
    #[error("you have left this game")]
    HasLeft,
    /// Every player has had a turn, so the match needs a result.
    #[error("every player has had a turn")]
    HasBegun,
}

impl Refusal {
    /// The match has a result.
    pub const GAME_OVER: Self = Self::Move(MoveError::GameOver);
}

/// What a match cannot be set up with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum SetupError {
    #[error(
        "clock must be seconds from 1 to {}, a comma, and seconds to add from 0 to {}, as in 300,5",
        TimeControl::MOST_SECONDS,
        TimeControl::MOST_INCREMENT
    )]
    Clock,
    #[error("opening must be swap2")]
    Opening,
    #[error("swap2 is for five in a row between two, with Black first and no gravity")]
    Swap2Rules,
    #[error("swap2 starts from the empty board, and stops at each choice that swap does not give")]
    Swap2Position,
    #[error("swap needs opening=swap2, and must be X or O, alone or after more, or only more")]
    Choices,
    #[error("a name has at most {NAME_CHARS} characters, and no control characters")]
    Name,
}
