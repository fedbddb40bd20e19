//! The one place that says which rules each fast path is right for.
//!
//! The rules are taken apart field by field and variant by variant, so a new one does not compile
//! until it has a place here. [`FastPaths::NONE`] is right for any rules: the solver and the
//! opponent then use searches that ask the referee.

use super::{Rules, Variant};

/// The most cells of a board that the opponent's minimax takes.
pub(crate) const MINIMAX_CELLS: usize = 9;

/// The longest line that the searches for Connect6 take.
pub(crate) const CONNECT6_MOST_K: usize = 15;

/// The specialised code that may serve a set of rules.
#[derive(Clone, Copy)]
pub(crate) struct FastPaths {
    pub(crate) prover: Option<FastProver>,
    /// An extra mark never hurts its owner, so the second player cannot win from an empty board.
    pub(crate) strategy_stealing: bool,
    pub(crate) estimator: Option<FastEstimator>,
    /// Without them, a move is judged by trying it on the referee.
    pub(crate) tactics: Option<Tactics>,
    pub(crate) perfect: Option<PerfectPlay>,
}

/// Where marks stay and a line wins, the lines through a cell show whether a mark there wins or
/// blocks. What they must show depends on the marks in a turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tactics {
    Single,
    Pair,
}

/// A way for the opponent to play perfectly that needs no budget.
#[derive(Clone, Copy)]
pub(crate) enum PerfectPlay {
    Minimax,
    /// The solver settles any position in milliseconds.
    Solver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FastProver {
    Bitboard,
    Gravity,
    ConnectFour,
    Connect6,
    Relevance(Family),
    Retrograde,
    Ultimate,
}

/// The opponent's estimating searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FastEstimator {
    /// The players take turns of one move, and must block each other's lines.
    General,
    Gomoku,
    Ultimate,
    Connect6,
}

/// Rules that the relevance prover can prune alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Freestyle,
    Exact,
    /// With or without the exact rule, as is [`Self::Caro`].
    Gravity,
    Caro,
    Renju,
}

impl FastPaths {
    const NONE: Self = Self {
        prover: None,
        strategy_stealing: false,
        estimator: None,
        tactics: None,
        perfect: None,
    };

    const GENERAL: Self = Self {
        estimator: Some(FastEstimator::General),
        tactics: Some(Tactics::Single),
        ..Self::NONE
    };

    pub(crate) fn of(rules: Rules) -> Self {
        // Every fast path takes the turn from the position, so any player may be first.
        let Rules {
            rows,
            cols,
            k,
            players,
            first: _,
            gravity,
            exact,
            variant,
        } = rules;
        let with = |prover| Self {
            prover: Some(prover),
            ..Self::GENERAL
        };
        let without_gravity = |prover| Self {
            estimator: Some(if k == 5 {
                FastEstimator::Gomoku
            } else {
                FastEstimator::General
            }),
            ..with(prover)
        };
        let area = rules.area();
        // Where no run can be longer than k, the exact rule changes nothing.
        match (variant, gravity, exact && k < rows.max(cols)) {
            (Variant::Plain, ..) if players > 2 => Self::GENERAL,
            (Variant::Plain, false, false) => Self {
                strategy_stealing: true,
                perfect: (area <= MINIMAX_CELLS).then_some(PerfectPlay::Minimax),
                ..without_gravity(if area <= 128 {
                    FastProver::Bitboard
                } else {
                    FastProver::Relevance(Family::Freestyle)
                })
            },
            (Variant::Plain, false, true) => without_gravity(FastProver::Relevance(Family::Exact)),
            (Variant::Plain, true, false) if (rows, cols, k) == (6, 7, 4) => {
                with(FastProver::ConnectFour)
            }
            (Variant::Plain, true, false) if area + rules.cols() <= 128 => {
                with(FastProver::Gravity)
            }
            (Variant::Plain, true, _) => with(FastProver::Relevance(Family::Gravity)),
            (Variant::Caro, false, _) => without_gravity(FastProver::Relevance(Family::Caro)),
            (Variant::Renju, false, false) => without_gravity(FastProver::Relevance(Family::Renju)),
            (Variant::Connect6, false, false) => {
                // With a shorter line, a window is a threat before it holds a stone.
                let is_fast = (3..=CONNECT6_MOST_K).contains(&rules.k());
                Self {
                    prover: is_fast.then_some(FastProver::Connect6),
                    estimator: is_fast.then_some(FastEstimator::Connect6),
                    tactics: Some(Tactics::Pair),
                    ..Self::NONE
                }
            }
            (Variant::Caro | Variant::Renju | Variant::Connect6, ..) => Self::NONE,
            (Variant::Misere, ..) => Self {
                perfect: (area <= MINIMAX_CELLS).then_some(PerfectPlay::Solver),
                ..Self::NONE
            },
            (Variant::Vanishing, ..) => {
                let is_tiny = area <= MINIMAX_CELLS && k <= 3;
                Self {
                    prover: is_tiny.then_some(FastProver::Retrograde),
                    perfect: is_tiny.then_some(PerfectPlay::Solver),
                    ..Self::NONE
                }
            }
            (Variant::Ultimate, ..) => Self {
                prover: Some(FastProver::Ultimate),
                estimator: Some(FastEstimator::Ultimate),
                ..Self::NONE
            },
        }
    }
}
