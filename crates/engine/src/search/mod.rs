//! Proves who wins a position with best play, and how soon.
//!
//! A [`Solver`] gives a [`Verdict`] for any two-player game, within a [`Budget`] of time or
//! nodes. A verdict is a proof: what the budget did not settle is reported as unknown.
//!
//! ```
//! use inarow::search::{Budget, Solver};
//! use inarow::{Game, Rules};
//!
//! let game = Game::from_board("X-O------", Rules::TIC_TAC_TOE)?;
//! let verdict = Solver::new().verdict(&game, &mut Budget::unlimited())?;
//! assert_eq!(verdict.to_string(), "X3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bits;
mod budget;
mod general;
mod gravity;
mod plain;
mod prover;
mod solver;
mod table;
#[cfg(test)]
mod tests;
mod verdict;
mod weights;

pub use budget::Budget;
pub(crate) use budget::Exhausted;
pub use solver::{BestMoves, Solution, Solver};
pub use verdict::Verdict;
