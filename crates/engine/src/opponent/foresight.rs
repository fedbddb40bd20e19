//! The short search of the levels between `medium` and `best`.

use super::deepening::Scope;
use super::estimator::Estimator;
use super::score::is_decided;
use super::windows::Windows;
use crate::game::Game;
use crate::search::{Budget, Random};

/// The search stops here on boards where its depth is dear, so it always answers in milliseconds.
const NODES: u64 = 30_000;

/// The best few moves are valued, so that there is a choice between those that score alike.
const CHOICES: usize = 3;

/// With three or more players, each rival is expected to play one of this many moves.
const RIVAL_MOVES: i32 = 2;

/// How a level looks ahead.
#[derive(Clone, Copy)]
pub(super) struct Foresight {
    /// On how many moves in a hundred it looks ahead at all.
    pub(super) percent: usize,
    /// In plies. Forced lines are followed further.
    pub(super) depth: i32,
    /// Moves within this many points of the best seem as good. With 0, only the best is valued,
    /// which leaves more nodes for depth.
    pub(super) tolerance: i32,
}

impl Foresight {
    /// With `None`, the move is left to a greedy choice.
    pub(super) fn choose(
        self,
        game: &Game,
        board: &Windows,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Option<usize> {
        if random.below(100) >= self.percent || budget.is_spent() {
            return None;
        }
        let scope = Scope {
            moves: if self.tolerance == 0 { 1 } else { CHOICES },
            depth: self.depth,
            rival_moves: RIVAL_MOVES,
        };
        // An estimator of its own keeps it from borrowing what `best` has found.
        let mut estimator = Estimator::new(game.rules(), usize::MAX, 1);
        let mut moves = budget.capped(NODES, |budget| {
            estimator.search(game, board, None, scope, random, budget)
        });
        let best = *moves.first()?;
        // A win is not put off, nor a loss hastened.
        let tolerance = if is_decided(best.score) {
            0
        } else {
            self.tolerance
        };
        moves.retain(|other| other.depth == best.depth && best.score - other.score <= tolerance);
        random.pick(&moves).map(|choice| choice.cell)
    }
}
