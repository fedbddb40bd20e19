//! A result, as it is sent.

use inarow::{GameResult, Player, WinReason};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// 0 for a draw, and for a game that was abandoned before it began.
    pub winner: u8,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reason {
    Line,
    Full,
    Resignation,
    Time,
    Agreement,
    Abandoned,
}

impl From<GameResult> for Outcome {
    fn from(result: GameResult) -> Self {
        let reason = match result {
            GameResult::Win { by, .. } => match by {
                WinReason::Resignation => Reason::Resignation,
                WinReason::Time => Reason::Time,
                WinReason::Forfeit => Reason::Abandoned,
                _ => Reason::Line,
            },
            GameResult::AgreedDraw => Reason::Agreement,
            GameResult::Void => Reason::Abandoned,
            _ => Reason::Full,
        };
        let winner = result.winner().map_or(0, Player::number);
        Self { winner, reason }
    }
}

impl From<Outcome> for GameResult {
    fn from(Outcome { winner, reason }: Outcome) -> Self {
        let (no_win, by) = match reason {
            Reason::Line | Reason::Full => (Self::Draw, WinReason::Line),
            Reason::Resignation => (Self::Draw, WinReason::Resignation),
            Reason::Time => (Self::Draw, WinReason::Time),
            Reason::Agreement => (Self::AgreedDraw, WinReason::Unknown),
            Reason::Abandoned => (Self::Void, WinReason::Forfeit),
        };
        Player::new(winner).map_or(no_win, |player| Self::Win { player, by })
    }
}
