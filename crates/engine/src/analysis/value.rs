//! What a position or a move is worth to one player.

use crate::rules::{Player, Rules};
use crate::solver::Verdict;

/// The proved result of best play for one player. A number counts moves as a [`Verdict`] does, and
/// is missing when the shortest win is not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Outcome {
    /// The player wins.
    Win(Option<u32>),
    /// Nobody wins.
    Draw,
    /// The other player wins.
    Loss(Option<u32>),
}

impl Outcome {
    /// What `verdict` means for `player`, if it says who wins.
    ///
    /// ```
    /// use inarow::analysis::Outcome;
    /// use inarow::{Player, search::Verdict};
    ///
    /// let verdict = Verdict::Win { player: Player::X, moves: Some(3) };
    /// assert_eq!(Outcome::of(verdict, Player::O), Some(Outcome::Loss(Some(3))));
    /// ```
    pub fn of(verdict: Verdict, player: Player) -> Option<Self> {
        match verdict {
            Verdict::Win {
                player: winner,
                moves,
            } if winner == player => Some(Self::Win(moves)),
            Verdict::Win { moves, .. } => Some(Self::Loss(moves)),
            Verdict::Draw => Some(Self::Draw),
            Verdict::Unknown => None,
        }
    }

    /// The outcome of a move that led to this one. The move counts if its player makes the line.
    #[must_use]
    pub fn with_the_move(self, rules: Rules) -> Self {
        match (self, rules.line_loses()) {
            (Self::Win(Some(later)), false) => Self::Win(Some(later + 1)),
            (Self::Loss(Some(later)), true) => Self::Loss(Some(later + 1)),
            _ => self,
        }
    }

    /// Whether its length, if it has one, is known too.
    pub(super) fn is_settled(self) -> bool {
        !matches!(self, Self::Win(None) | Self::Loss(None))
    }
}

/// A proof, or failing that an estimate.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Value {
    /// What best play gives.
    Proved(Outcome),
    /// The expected score, from 0.01 to 0.99. It can be wrong.
    Estimate(f64),
}

impl Value {
    /// The expected score, where a win is 1, a draw 0.5 and a loss 0.
    ///
    /// ```
    /// # use inarow::analysis::{Outcome, Value};
    /// assert_eq!(Value::Proved(Outcome::Draw).expected_score(), 0.5);
    /// ```
    pub fn expected_score(self) -> f64 {
        match self {
            Self::Proved(Outcome::Win(_)) => 1.0,
            Self::Proved(Outcome::Draw) => 0.5,
            Self::Proved(Outcome::Loss(_)) => 0.0,
            Self::Estimate(score) => score,
        }
    }

    /// The outcome, if this is a proof.
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Proved(outcome) => Some(outcome),
            Self::Estimate(_) => None,
        }
    }

    /// The same for the other of two players.
    pub(super) fn for_other_player(self) -> Self {
        match self {
            Self::Proved(Outcome::Win(moves)) => Self::Proved(Outcome::Loss(moves)),
            Self::Proved(Outcome::Loss(moves)) => Self::Proved(Outcome::Win(moves)),
            Self::Proved(Outcome::Draw) => self,
            // Estimates are whole thousandths, which a plain subtraction would blur.
            Self::Estimate(score) => Self::Estimate((1000.0 - (score * 1000.0).round()) / 1000.0),
        }
    }
}
