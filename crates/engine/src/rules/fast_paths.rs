//! The one place that says which rules each fast path is right for.
//!
//! The rules are taken apart field by field and variant by variant, so a new one does not compile
//! until it has a place here. [`FastPaths::NONE`] is right for any rules: the solver and the
//! opponent then use searches that ask the referee.

use super::{Rules, Variant};

/// The most cells of a board that the opponent's minimax takes.
pub(crate) const MINIMAX_CELLS: usize = 9;

/// The specialised code that may serve a set of rules.
#[derive(Clone, Copy)]
pub(crate) struct FastPaths {
    pub(crate) prover: Option<FastProver>,
    /// An extra mark never hurts its owner, so the second player cannot win from an empty board.
    pub(crate) strategy_stealing: bool,
    /// The opponent's search for five in a row.
    pub(crate) gomoku: bool,
    /// The opponent's minimax, which plays perfectly and needs no budget.
    pub(crate) minimax: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FastProver {
    Bitboard,
    Gravity,
    ConnectFour,
    Relevance(Family),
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
        gomoku: false,
        minimax: false,
    };

    pub(crate) fn of(rules: Rules) -> Self {
        // Every fast path takes the turn from the position, so any player may be first.
        let Rules {
            rows,
            cols,
            k,
            players: 2,
            first: _,
            gravity,
            exact,
            variant,
        } = rules
        else {
            return Self::NONE;
        };
        let with = |prover| Self {
            prover: Some(prover),
            ..Self::NONE
        };
        let without_gravity = |prover| Self {
            gomoku: k == 5,
            ..with(prover)
        };
        let area = rules.area();
        // Where no run can be longer than k, the exact rule changes nothing.
        match (variant, gravity, exact && k < rows.max(cols)) {
            (Variant::Plain, false, false) => Self {
                strategy_stealing: true,
                minimax: area <= MINIMAX_CELLS,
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
            (Variant::Caro | Variant::Renju, ..) => Self::NONE,
        }
    }
}
