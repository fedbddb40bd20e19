//! How the top level divides its budget.

use super::deepening::Scope;
use super::windows::Windows;
use super::{Opponent, minimax, perfect, ultimate};
use crate::game::Game;
use crate::rules::FastEstimator::{Connect6, Gomoku, Ultimate};
use crate::rules::{FastPaths, PerfectPlay, Position};
use crate::search::{Budget, Random};

/// With more moves to go than this the solver seldom settles a position, unless a win is near.
const SOLVABLE_PLIES: usize = 64;

/// Whether the solver deserves more of a budget than the estimating search.
pub(crate) fn is_solvable(position: &Position) -> bool {
    match FastPaths::of(position.rules()).estimator {
        Some(Ultimate) => ultimate::is_solvable(position),
        _ => position.rules().players() == 2 && position.plies_left() <= SOLVABLE_PLIES,
    }
}

impl Opponent {
    /// Shares the budget between proof and estimate. A proved move always comes first. With `None`,
    /// the move is left to a greedy choice.
    pub(super) fn strongest_move(
        &mut self,
        game: &Game,
        board: &Windows,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Option<usize> {
        let (position, rules) = (game.position(), game.rules());
        let mut moves = position.legal_moves_from(0);
        if let (only, None) = (moves.next(), moves.next()) {
            return only;
        }
        let fast_paths = FastPaths::of(rules);
        match fast_paths.perfect {
            Some(PerfectPlay::Minimax) => return minimax::choose(position, random),
            Some(PerfectPlay::Solver) => {
                let unlimited = &mut Budget::unlimited();
                return perfect::choose(self.solver(), game, board, random, unlimited);
            }
            None => {}
        }
        let estimate = |this: &mut Self, random: &mut Random, budget: &mut Budget| {
            this.estimator(rules)
                .choose(game, board, Scope::deepest(game, 1), random, budget)
        };
        let prove = |this: &mut Self, random: &mut Random, budget: &mut Budget| {
            perfect::choose(this.solver.as_mut()?, game, board, random, budget)
        };
        let is_solvable = is_solvable(position);
        let eighths = match fast_paths.estimator {
            // No search has lines to go on before the first mark.
            Some(Gomoku | Connect6) if !is_solvable && position.ply() == 0 => return None,
            // These see a win sooner than the solver can, and then stop, which leaves the solver to
            // find the fastest win or the longest defence.
            Some(Gomoku | Connect6 | Ultimate) if !is_solvable => {
                let estimated = estimate(self, random, budget);
                return prove(self, random, budget).or(estimated);
            }
            // A short budget often proves nothing there, so the search keeps half.
            Some(Ultimate) => 4,
            _ if is_solvable => 7,
            _ => 5,
        };
        let proved = budget.share(eighths, 8, |budget| prove(self, random, budget));
        proved.or_else(|| estimate(self, random, budget))
    }
}
