//! How each level plays.
//!
//! The figures are fitted so that a level scores about three in four against the one below, in
//! `examples/levels.rs`: those under gravity at Connect Four, and the others at Gomoku. One set
//! cannot serve both, because a line overlooked or a ply more decides far more games of Gomoku.
//! Five in a row has rows of its own for levels 5 to 9, because its search has a network.

use super::beginner::Beginner;
use super::foresight::Foresight;
use crate::game::Level;
use crate::rules::{FastEstimator, FastPaths, Rules};

pub(super) enum Skill {
    Beginner(Beginner),
    /// Tries its move on the referee first, on `care` moves in a hundred.
    Careless {
        care: usize,
    },
    /// Sees every line, but does not look ahead.
    Greedy,
    /// Plays a forced move, or else searches.
    Searching(Search),
}

#[derive(Clone, Copy)]
pub(super) enum Search {
    Short(Foresight),
    /// The search for three or more players, in at most this many nodes.
    ShortCrowd {
        nodes: u64,
    },
    /// The search for three or more players, on the whole budget.
    Crowd,
    /// Proofs and estimates for two players, on the whole budget.
    Strongest,
}

impl Skill {
    #[expect(clippy::match_same_arms, reason = "a table, fitted row by row")]
    pub(super) fn of(level: Level, rules: Rules) -> Self {
        if FastPaths::of(rules).estimator == Some(FastEstimator::Ultimate) {
            return Self::at_ultimate(level);
        }
        let is_crowd = rules.players() > 2;
        let has_lines = FastPaths::of(rules).tactics.is_some();
        let has_network = FastPaths::of(rules).estimator == Some(FastEstimator::Gomoku);
        match (level, rules.gravity()) {
            // The network sees so much in few plies that these need more slack.
            (Level::Five, _) if has_network => Self::foresight(32, 3, 130),
            (Level::Six, _) if has_network => Self::foresight(65, 3, 130),
            (Level::Hard, _) if has_network => Self::foresight(100, 3, 130),
            (Level::Eight, _) if has_network => Self::foresight(100, 5, 50),
            (Level::Nine, _) if has_network => Self::foresight(100, 9, 0),
            (Level::One, _) if !has_lines => Self::Careless { care: 20 },
            (Level::Easy, _) if !has_lines => Self::Careless { care: 50 },
            (Level::Three, _) if !has_lines => Self::Careless { care: 80 },
            (Level::One, false) => Self::beginner(42, 85),
            // Even random drops win three games in four against others, if they take every win.
            (Level::One, true) => Self::Beginner(Beginner {
                sight: 21,
                care: 0,
                sees_every_win: false,
            }),
            (Level::Easy, false) => Self::beginner(65, 85),
            (Level::Easy, true) => Self::beginner(38, 5),
            (Level::Three, false) => Self::beginner(85, 100),
            (Level::Three, true) => Self::beginner(55, 60),
            (Level::Medium, _) => Self::Greedy,
            (Level::Five, false) => Self::foresight(34, 3, 40),
            (Level::Five, true) => Self::foresight(60, 3, 40),
            (Level::Six, false) => Self::foresight(75, 3, 40),
            (Level::Six, true) => Self::foresight(100, 3, 40),
            // With three players, three plies do not come round to its own next move.
            (Level::Hard, false) if is_crowd => Self::foresight(100, 4, 30),
            (Level::Hard, false) => Self::foresight(100, 3, 40),
            (Level::Hard, true) => Self::foresight(100, 5, 20),
            // Against several rivals, alpha-beta gains nothing from more depth.
            (Level::Eight, _) if is_crowd => Self::Searching(Search::ShortCrowd { nodes: 1_000 }),
            (Level::Nine, _) if is_crowd => Self::Searching(Search::ShortCrowd { nodes: 8_000 }),
            (Level::Best, _) if is_crowd => Self::Searching(Search::Crowd),
            (Level::Eight, false) => Self::foresight(100, 5, 20),
            (Level::Eight, true) => Self::foresight(100, 7, 15),
            (Level::Nine, _) => Self::foresight(100, 10, 0),
            (Level::Best, _) => Self::Searching(Search::Strongest),
        }
    }

    /// Fitted at Ultimate, where one ply of the search already beats random play nearly always.
    const fn at_ultimate(level: Level) -> Self {
        match level {
            Level::One => Self::Careless { care: 0 },
            Level::Easy => Self::Careless { care: 100 },
            Level::Three => Self::foresight(35, 1, 20),
            Level::Medium => Self::foresight(75, 1, 20),
            Level::Five => Self::foresight(100, 1, 15),
            Level::Six => Self::foresight(100, 2, 45),
            Level::Hard => Self::foresight(100, 3, 15),
            Level::Eight => Self::foresight(100, 5, 5),
            Level::Nine => Self::foresight(100, 9, 0),
            Level::Best => Self::Searching(Search::Strongest),
        }
    }

    const fn beginner(sight: usize, care: i64) -> Self {
        Self::Beginner(Beginner {
            sight,
            care,
            sees_every_win: true,
        })
    }

    const fn foresight(percent: usize, depth: i32, tolerance: i32) -> Self {
        Self::Searching(Search::Short(Foresight {
            percent,
            depth,
            tolerance,
        }))
    }
}
