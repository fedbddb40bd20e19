//! What is proved about a position.

use std::fmt;

use crate::rules::Player;

/// Who wins with best play. A verdict is proved, never estimated.
///
/// | Text | Meaning |
/// |---|---|
/// | `X3` | X can force a win within 3 more moves of its own, and not within fewer |
/// | `X0` | X has won |
/// | `X?` | X can force a win, but the budget did not settle how soon |
/// | `D` | nobody can force a win |
/// | `?` | the budget did not settle who wins |
///
/// The moves that count are those of the player who makes the line. In misère that is the loser.
///
/// ```
/// use inarow::Player;
/// use inarow::search::Verdict;
///
/// assert_eq!(Verdict::Win { player: Player::O, moves: Some(2) }.to_string(), "O2");
/// assert_eq!(Verdict::Win { player: Player::X, moves: None }.to_string(), "X?");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Verdict {
    /// One player can force a win.
    Win {
        /// The winner.
        player: Player,
        /// The moves that it takes against the longest defence, if that is known.
        moves: Option<u32>,
    },
    /// Nobody can force a win.
    Draw,
    /// The budget ran out first.
    Unknown,
}

impl Verdict {
    /// Whether nothing is left to find out: the text holds no `?`.
    ///
    /// ```
    /// # use inarow::{Player, search::Verdict};
    /// assert!(Verdict::Draw.is_settled());
    /// assert!(!Verdict::Win { player: Player::X, moves: None }.is_settled());
    /// ```
    pub fn is_settled(self) -> bool {
        matches!(self, Self::Draw | Self::Win { moves: Some(_), .. })
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Win {
                player,
                moves: Some(moves),
            } => write!(f, "{}{moves}", player.letter()),
            Self::Win {
                player,
                moves: None,
            } => write!(f, "{}?", player.letter()),
            Self::Draw => f.write_str("D"),
            Self::Unknown => f.write_str("?"),
        }
    }
}
