//! Why the referee refuses rules, a board or a move.

use std::ops::RangeInclusive;

use thiserror::Error;

use super::{Foul, Player, Variant};
use crate::error::{ErrorCode, Fault};

/// A rule is out of its range, or does not go with the variant.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error(transparent)]
pub struct RulesError(pub(super) RulesErrorKind);

/// The cause of a [`RulesError`]. A `field` is named as in a link.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it")]
pub enum RulesErrorKind {
    #[error("{field} must be from {} to {}, not {value}", range.start(), range.end())]
    OutOfRange {
        field: &'static str,
        value: usize,
        range: RangeInclusive<usize>,
    },
    #[error("{variant} needs {field} = {needed}, not {value}")]
    VariantNeeds {
        variant: Variant,
        field: &'static str,
        needed: usize,
        value: usize,
    },
    #[error("{variant} needs {field} to be off")]
    VariantExcludes {
        variant: Variant,
        field: &'static str,
    },
    #[error("vanishing needs more cells than the players' {marks} marks, not {cells}")]
    TooFewCells { cells: usize, marks: usize },
}

impl RulesError {
    /// Which rule is wrong, and why.
    pub fn kind(&self) -> &RulesErrorKind {
        &self.0
    }

    pub(crate) fn check(
        field: &'static str,
        value: usize,
        range: RangeInclusive<usize>,
    ) -> Result<(), Self> {
        if range.contains(&value) {
            Ok(())
        } else {
            Err(Self(RulesErrorKind::OutOfRange {
                field,
                value,
                range,
            }))
        }
    }
}

impl Fault for RulesError {
    fn code(&self) -> ErrorCode {
        ErrorCode::InvalidArgument
    }
}

/// Why no game can reach a board.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The variant [needs the moves](Variant::needs_moves).
    #[error("a board alone does not give a position of {0}: give the moves instead")]
    NeedsMoves(Variant),
    /// The board has a mark of a player who is not in the game.
    #[error("{player} is player {}, but the game has {players} players", player.number())]
    NoSuchPlayer {
        /// Whose mark it is.
        player: Player,
        /// How many players the rules have.
        players: usize,
    },
    /// The players' numbers of marks, which taking turns cannot give.
    #[error(
        "the board has {}, but {first} moves first, and this game's order of turns cannot give that",
        list_counts(counts)
    )]
    Counts {
        /// Each player's number of marks.
        counts: Vec<usize>,
        /// Who moves first.
        first: Player,
    },
    /// In Renju, X has six or more in a row from the cell with this name, and has not won.
    #[error("X has six or more in a row from {0}, which Renju forbids")]
    Overline(String),
    /// Under gravity, the mark on the cell with this name has a free cell below it.
    #[error("the mark on {0} floats above a free cell")]
    Floating(String),
    /// One player has a line, and another moved last.
    #[error("{winner} has completed a line, but {last_mover} moved after it")]
    PlayedOn {
        /// Who has the line.
        winner: Player,
        /// Who moved last, by the counts.
        last_mover: Player,
    },
    /// Whichever move this player made last, the game was already over.
    #[error("{0} had already completed a line: no single last move explains them all")]
    NoLastMove(Player),
}

fn list_counts(counts: &[usize]) -> String {
    let describe = |(index, count)| format!("{count} {}", Player::from_index(index));
    counts
        .iter()
        .enumerate()
        .map(describe)
        .collect::<Vec<_>>()
        .join(" and ")
}

impl Fault for PositionError {
    fn code(&self) -> ErrorCode {
        match self {
            Self::NeedsMoves(_) => ErrorCode::Unsupported,
            _ => ErrorCode::IllegalPosition,
        }
    }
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
    /// On a large [`TicTacToe`](crate::TicTacToe), the move would complete a line in which this or
    /// another cell was played twice.
    #[error("a cell in its line was played twice")]
    Repeated,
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
    /// Someone has won, or no legal move is left.
    #[error("the game is over")]
    GameOver,
    /// Renju forbids the move to X.
    #[error("the move is forbidden to X ({0})")]
    Forbidden(Foul),
    /// It would take more than [`RENJU_STEPS`](crate::limits::RENJU_STEPS) to tell whether Renju
    /// forbids the move.
    #[error(
        "its threes depend on too many others: telling whether it is forbidden takes more than {} steps",
        crate::limits::RENJU_STEPS
    )]
    Undecided,
    /// In Ultimate, the last move named another small board.
    #[error("the last move sent the player to another small board")]
    OtherBoard,
    /// In Ultimate, the cell's small board has been won.
    #[error("its small board has been won")]
    ClosedBoard,
}

impl Fault for MoveError {
    fn code(&self) -> ErrorCode {
        match self {
            Self::OutOfBounds => ErrorCode::OutOfBounds,
            Self::Occupied | Self::Repeated | Self::ColumnFull => ErrorCode::Occupied,
            Self::Floating => ErrorCode::IllegalPosition,
            Self::NoGravity => ErrorCode::Unsupported,
            Self::NoSuchPlayer => ErrorCode::InvalidArgument,
            Self::GameOver => ErrorCode::GameOver,
            Self::Forbidden(_) | Self::OtherBoard | Self::ClosedBoard => ErrorCode::Forbidden,
            Self::Undecided => ErrorCode::TooLarge,
        }
    }
}
