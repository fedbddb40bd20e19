//! How the top level divides its budget.

use super::deepening::Scope;
use super::windows::Windows;
use super::{Opponent, minimax, perfect, ultimate};
use crate::game::Game;
use crate::rules::{FastEstimator, FastPaths, PerfectPlay, Position};
use crate::search::{Budget, Random};

/// With more moves to go than this the solver seldom settles a position, unless a win is near.
const SOLVABLE_PLIES: usize = 64;

/// Whether the solver deserves more of a budget than the estimating search.
pub(crate) fn is_solvable(position: &Position) -> bool {
    match FastPaths::of(position.rules()).estimator {
        Some(FastEstimator::Ultimate) => ultimate::is_solvable(position),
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
        let roomy = !is_solvable(position);
        let follows_threats = matches!(
            fast_paths.estimator,
            Some(FastEstimator::Gomoku | FastEstimator::Connect6)
        );
        let is_ultimate = fast_paths.estimator == Some(FastEstimator::Ultimate);
        if is_ultimate && let [only] = position.legal_moves()[..] {
            return Some(only);
        }
        if roomy && (is_ultimate || follows_threats) {
            // On an open board, neither search has anything to go on before the first mark.
            if position.ply() == 0 && !is_ultimate {
                return None;
            }
            // This search sees a win sooner than the solver can, and then stops, which leaves the
            // solver to find the fastest win or the longest defence.
            let estimated = estimate(self, random, budget);
            prove(self, random, budget).or(estimated)
        } else {
            // At Ultimate a short budget often proves nothing, so the search keeps half.
            let eighths = if is_ultimate {
                4
            } else if roomy {
                5
            } else {
                7
            };
            let proved = budget.share(eighths, 8, |budget| prove(self, random, budget));
            proved.or_else(|| estimate(self, random, budget))
        }
    }
}
