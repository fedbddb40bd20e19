//! Whether to accept the offer of a draw.

use super::Opponent;
use super::deepening::Scope;
use super::windows::Windows;
use crate::game::{Game, Status};
use crate::rules::{Player, Position};
use crate::search::Budget;
use crate::solver::Verdict;

/// A game is well under way after this many moves for each mark of a line, which is 30 in Gomoku.
const OPENING_MOVES_PER_MARK: usize = 6;

impl Opponent {
    /// Whether `player` does well to accept a draw, whoever is to move. It does if it is proved to
    /// have no forced win, or if the game is well under way and the search gives it no more than
    /// an equal share. Where the budget is too small to tell, it plays on. On a large board the
    /// budget needs a limit.
    ///
    /// ```
    /// # use inarow::opponent::Opponent;
    /// # use inarow::search::Budget;
    /// # use inarow::{Game, Player, Rules};
    /// let game = Game::from_moves("b2b1", Rules::TIC_TAC_TOE)?;
    /// let accepts = |player| Opponent::new().accepts_draw(&game, player, &mut Budget::unlimited());
    /// assert!(accepts(Player::O) && !accepts(Player::X));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn accepts_draw(&mut self, game: &Game, player: Player, budget: &mut Budget) -> bool {
        match game.status() {
            Status::Won { player: winner, .. } => return winner != player,
            Status::Turn { draw_certain, .. } if !draw_certain => {}
            _ => return true,
        }
        let verdict = budget.share(1, 2, |budget| {
            self.solver.as_mut()?.verdict(game, budget).ok()
        });
        match verdict.unwrap_or(Verdict::Unknown) {
            Verdict::Win { player: winner, .. } => winner != player,
            Verdict::Draw => true,
            Verdict::Unknown => {
                is_under_way(game.position())
                    && !budget.is_spent()
                    && self.is_ahead(game, player, budget) == Some(false)
            }
        }
    }

    /// Whether the search gives `player` more than an equal share, if there was budget for one.
    fn is_ahead(&mut self, game: &Game, player: Player, budget: &mut Budget) -> Option<bool> {
        let position = game.position();
        if game.rules().players() > 2 {
            return self.crowd.is_ahead(&Windows::new(position), player, budget);
        }
        let score = self.score(game, Scope::deepest(game, 1), budget)?;
        Some(if player == position.to_move() {
            score > 0
        } else {
            score < 0
        })
    }
}

/// A small board is under way sooner, when a third of it is full.
fn is_under_way(position: &Position) -> bool {
    let rules = position.rules();
    position.ply() >= (OPENING_MOVES_PER_MARK * rules.k()).min(rules.area() / 3)
}
