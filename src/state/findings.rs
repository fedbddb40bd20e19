//! What the worker has found out about the game on the screen.

use inarow::analysis::{self, Mistake};
use inarow::{Cell, Game, Move, NodeId};
use inarow_worker::{Endings, Valued};

use super::Table;

/// Facts about one position. They are dropped when another is shown.
#[derive(Clone, Default)]
pub struct Findings {
    pub(super) position: Game,
    pub wants_hint: bool,
    pub hint: Option<Cell>,
    /// The moves that have a value, best first.
    pub moves: Vec<Valued>,
    pub analysed: bool,
    pub counts: Option<Vec<(Cell, Endings)>>,
}

/// The review of a game's main line. It outlasts variations, but not another main line.
#[derive(Clone)]
pub struct Review {
    id: String,
    pub(super) game: Game,
    pub moves: Vec<Move>,
    pub found: Option<analysis::Review>,
    pub done: bool,
}

impl Review {
    pub(super) fn of(table: &Table) -> Self {
        let tree = table.timeline().tree();
        Self {
            id: table.id.clone(),
            game: tree.main_line(),
            moves: table.timeline().moves_to(tree.main_end()),
            found: None,
            done: false,
        }
    }

    pub(super) fn is_of(&self, table: &Table) -> bool {
        let end = table.timeline().tree().main_end();
        self.id == table.id
            && self
                .moves
                .iter()
                .any(|played| [played.from, played.to].contains(&end))
    }

    /// Each mistake, and the move that it is.
    pub fn mistakes(&self) -> impl Iterator<Item = (&Mistake, Move)> {
        let mistakes = self.found.iter().flat_map(|found| &found.mistakes);
        mistakes.filter_map(|mistake| Some((mistake, *self.moves.get(mistake.ply)?)))
    }

    /// The mistake that was made in this position.
    pub fn mistake_at(&self, node: NodeId) -> Option<&Mistake> {
        let found = self.mistakes().find(|(_, played)| played.from == node);
        found.map(|(mistake, _)| mistake)
    }
}
