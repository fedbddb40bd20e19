//! Proofs and estimates together: the value of each move, a game's mistakes, and puzzles.
//!
//! ```
//! use inarow::analysis::{Analyzer, Outcome, Value};
//! use inarow::search::Budget;
//! use inarow::{Cell, Game, Rules};
//!
//! let game = Game::from_board("XX-OO----", Rules::TIC_TAC_TOE)?;
//! let moves = Analyzer::new().analyze(&game, 3, &mut Budget::unlimited(), &mut |_| {});
//! assert_eq!(moves[0].cell, Cell::new(0, 2));
//! assert_eq!(moves[0].value, Some(Value::Proved(Outcome::Win(Some(1)))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod goal;
mod moves;
mod puzzle;
mod reason;
mod review;
mod round;
mod value;

pub use self::goal::Goal;
pub use self::moves::{MoveValue, PendingAnalysis};
pub use self::puzzle::Puzzle;
pub use self::reason::{Reason, threats};
pub use self::review::{Mistake, PendingReview, Review};
pub use self::value::{Outcome, Value};
use crate::game::Game;
use crate::opponent::Opponent;
use crate::rules::Cell;
use crate::search::Budget;
use crate::solver::{Solver, Verdict};

/// Runs the solver and the estimating search side by side, and keeps their tables between calls.
///
/// Given the same calls with the same node budgets, a new analyzer gives the same answers.
#[derive(Debug, Default)]
pub struct Analyzer {
    opponent: Opponent,
}

impl Analyzer {
    /// An analyzer that knows nothing yet. It allocates nothing until it searches.
    pub fn new() -> Self {
        Self::default()
    }

    /// Lets estimates use several threads, as [`Opponent::with_threads`] does. Proofs keep to one.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self {
            opponent: self.opponent.with_threads(threads),
        }
    }

    /// Its solver, so that a caller who also wants verdicts needs no second table.
    pub fn solver(&mut self) -> &mut Solver {
        self.opponent.solver()
    }

    /// Its opponent, which has the same solver, for a caller who also wants moves.
    pub fn opponent(&mut self) -> &mut Opponent {
        &mut self.opponent
    }

    /// What the solver proves with at most `nodes`. Of more than two players that is nothing.
    fn verdict(&mut self, game: &Game, nodes: u64, budget: &mut Budget) -> Verdict {
        let verdict = budget.capped(nodes, |budget| self.solver().verdict(game, budget));
        verdict.unwrap_or(Verdict::Unknown)
    }
}

/// Calls `look` with a legal move on the board.
fn after<T>(game: &mut Game, cell: Cell, look: impl FnOnce(&Game) -> T) -> T {
    game.push(cell);
    let seen = look(game);
    game.undo();
    seen
}
