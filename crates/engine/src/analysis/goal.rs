//! What a puzzle or a lesson asks of a move, and which moves meet that.

use super::{Analyzer, Outcome, after};
use crate::game::{Game, Level};
use crate::rules::{Cell, MoveError, Unsupported};
use crate::search::Budget;
use crate::solver::Solver;

/// The nodes for choosing which defence to try first.
const GUESS_NODES: u64 = 20_000;

/// What a move must achieve. A number counts moves as a [`Verdict`](crate::search::Verdict) does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Goal {
    /// To win within so many moves.
    Win(u32),
    /// To leave the other player no win within so many moves, or with `None` no win at all.
    Hold(Option<u32>),
}

impl Analyzer {
    /// Whether a move meets a goal. An illegal one does not. `None` if that was not settled.
    ///
    /// ```
    /// use inarow::analysis::{Analyzer, Goal};
    /// use inarow::search::Budget;
    /// use inarow::{Cell, Game, Rules};
    ///
    /// let game = Game::from_moves("a1", Rules::TIC_TAC_TOE)?;
    /// let (mut analyzer, budget) = (Analyzer::new(), &mut Budget::unlimited());
    /// assert_eq!(analyzer.meets(&game, Cell::new(0, 0), Goal::Hold(None), budget)?, Some(false));
    /// assert_eq!(analyzer.meets(&game, Cell::new(0, 0), Goal::Hold(Some(2)), budget)?, Some(true));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game has more than two players.
    pub fn meets(
        &mut self,
        game: &Game,
        cell: Cell,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<Option<bool>, Unsupported> {
        Solver::check(game.rules())?;
        match game.position().check_move(cell) {
            Err(MoveError::Undecided) => return Ok(None),
            Ok(_) if goal != Goal::Win(0) => {}
            _ => return Ok(Some(false)),
        }
        let (player, solver) = (game.position().to_move(), self.solver());
        let counted = |winner| u32::from(game.rules().line_maker(winner) == player);
        after(&mut game.clone(), cell, |game| match goal {
            Goal::Win(moves) => solver.wins_within(game, player, moves - counted(player), budget),
            Goal::Hold(Some(moves)) => {
                let left = moves.saturating_sub(counted(player.other()));
                let loses = solver.wins_within(game, player.other(), left, budget)?;
                Ok(loses.map(|loses| !loses))
            }
            Goal::Hold(None) => {
                let outcome = Outcome::of(solver.verdict(game, budget)?, player);
                Ok(outcome.map(|it| !matches!(it, Outcome::Loss(_))))
            }
        })
    }

    /// A move that is proved to meet a goal, or `None` if there is none or the budget ran out.
    ///
    /// ```
    /// # use inarow::analysis::{Analyzer, Goal};
    /// # use inarow::search::Budget;
    /// # use inarow::{Cell, Game, Rules};
    /// let game = Game::from_moves("a1", Rules::TIC_TAC_TOE)?;
    /// let found = Analyzer::new().solution(&game, Goal::Hold(None), &mut Budget::unlimited())?;
    /// assert_eq!(found, Some(Cell::new(1, 1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game has more than two players.
    pub fn solution(
        &mut self,
        game: &Game,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<Option<Cell>, Unsupported> {
        let player = game.position().to_move();
        let guess = match goal {
            Goal::Win(moves) => match self.solver().wins_within(game, player, moves, budget)? {
                Some(true) => self.solver().solve(game, budget)?.best,
                _ => return Ok(None),
            },
            // However short a slice is, the proof must have its part of it.
            Goal::Hold(_) => budget.share(1, 2, |budget| {
                budget.capped(GUESS_NODES, |budget| {
                    self.opponent.best_move(game, Level::Best, 0, budget).ok()
                })
            }),
        };
        for cell in guess.into_iter().chain(game.legal_moves()) {
            match self.meets(game, cell, goal, budget)? {
                Some(true) => return Ok(Some(cell)),
                None if budget.is_spent() => break,
                _ => {}
            }
        }
        Ok(None)
    }
}
