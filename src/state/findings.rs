//! What the worker has found out about the game on the screen.

use inarow::Cell;
use inarow_worker::{Endings, Mistake, Reviewed, Value};

use super::Table;

/// Facts about one position. They are dropped when another is shown.
#[derive(Clone, Default)]
pub struct Findings {
    /// The link to that position.
    pub(super) position: String,
    pub wants_hint: bool,
    pub hint: Option<Cell>,
    pub proved: Vec<(Cell, Value)>,
    /// The moves that look best, best first. They are estimates.
    pub candidates: Vec<Cell>,
    pub analysed: bool,
    pub counts: Option<Vec<(Cell, Endings)>>,
}

/// The review of one game. It is dropped when the game's moves change.
#[derive(Clone)]
pub struct Review {
    /// The link to the end of that game.
    pub(super) game: String,
    pub found: Reviewed,
    pub done: bool,
}

impl Review {
    pub(super) fn of(table: &Table) -> Self {
        Self::of_link(table.whole_link())
    }

    pub(super) fn of_link(game: String) -> Self {
        Self {
            game,
            found: Reviewed::default(),
            done: false,
        }
    }

    /// The mistake that was made in the position after `ply` moves.
    pub fn mistake_at(&self, ply: usize) -> Option<&Mistake> {
        self.found
            .mistakes
            .iter()
            .find(|mistake| mistake.ply == ply)
    }
}
