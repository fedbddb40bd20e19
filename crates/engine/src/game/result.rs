use crate::rules::{Cell, Foul, Player};

/// How a recorded game ended. Unlike a [`Status`](crate::Status), it need not show on the board.
///
/// ```
/// use inarow::{GameResult, Player, Record, WinReason};
///
/// let record = Record::read(b"(;RE[W+R];B[hh];W[ig])")?;
/// let result = GameResult::Win { player: Player::O, by: WinReason::Resignation };
/// assert_eq!(record.tree.result(), Some(result));
/// # Ok::<(), inarow::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameResult {
    /// Someone won.
    Win {
        /// The winner.
        player: Player,
        /// How.
        by: WinReason,
    },
    /// Nobody won.
    Draw,
    /// The players agreed that nobody won.
    AgreedDraw,
    /// The game was given up with no result, so it is no draw either.
    Void,
}

impl GameResult {
    /// Who won, if anyone did.
    pub fn winner(self) -> Option<Player> {
        match self {
            Self::Win { player, .. } => Some(player),
            Self::Draw | Self::AgreedDraw | Self::Void => None,
        }
    }
}

/// How a game was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WinReason {
    /// The winner completed a line, or in misère the loser did.
    Line,
    /// The loser played this forbidden move, which is not on the board.
    Foul(Cell, Foul),
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Time,
    /// The loser forfeited the game.
    Forfeit,
    /// The record does not say.
    Unknown,
}
