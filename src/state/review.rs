//! The review of a game, and trying its mistakes again.

use std::rc::Rc;

use inarow::analysis::{self, Mistake, Value};
use inarow::{Cell, Game, Move, MoveError, NodeId};

use super::{Findings, Happening, State, Table};

/// A move whose expected score is this near the better move's is as good.
const AS_GOOD: f64 = 0.05;

/// The review of a game's main line. It outlasts variations, but not another main line.
#[derive(Clone)]
pub struct Review {
    id: String,
    pub(super) game: Rc<Game>,
    pub moves: Rc<[Move]>,
    pub found: Option<Rc<analysis::Review>>,
    pub is_done: bool,
    pub retry: Option<Retry>,
}

/// A search for a better move than a mistake. What is tried is not added to the game.
#[derive(Clone)]
pub struct Retry {
    pub mistake: Mistake,
    pub played: Move,
    /// The move that was last tried, and the position after it.
    pub tried: Option<(Cell, Game)>,
}

/// How a move that was tried compares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Checking,
    Better,
    /// By estimate.
    LooksBetter,
    NoBetter,
    Unsure,
}

impl Review {
    pub(super) fn of(table: &Table) -> Self {
        let tree = table.timeline().tree();
        Self {
            id: table.id.clone(),
            game: tree.main_line().into(),
            moves: table.timeline().moves_to(tree.main_end()).into(),
            found: None,
            is_done: false,
            retry: None,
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
    pub fn mistakes(&self) -> impl Iterator<Item = (Mistake, Move)> {
        let mistakes = self.found.iter().flat_map(|found| &found.mistakes);
        mistakes.filter_map(|mistake| Some((*mistake, *self.moves.get(mistake.ply)?)))
    }

    /// The mistake that was made in this position.
    pub fn mistake_at(&self, node: NodeId) -> Option<(Mistake, Move)> {
        self.mistakes().find(|(_, played)| played.from == node)
    }
}

impl Retry {
    /// The move that was tried, judged by the analysis of the position before it.
    pub fn comparison(&self, findings: &Findings) -> Option<(Cell, Comparison)> {
        let &(cell, _) = self.tried.as_ref()?;
        let needed = self.mistake.better_value.expected_score() - AS_GOOD;
        let is_proved = cell == self.mistake.better
            || findings.value_of(cell).and_then(Value::outcome).is_some();
        let comparison = match findings.value_of(cell) {
            _ if cell == self.mistake.better => Comparison::Better,
            _ if cell == self.played.cell => Comparison::NoBetter,
            Some(value @ Value::Proved(_)) if value.expected_score() >= needed => {
                Comparison::Better
            }
            Some(Value::Proved(_)) => Comparison::NoBetter,
            _ if !findings.has_stopped => Comparison::Checking,
            Some(value)
                if value.expected_score()
                    >= needed.max(self.mistake.value.expected_score() + AS_GOOD) =>
            {
                Comparison::Better
            }
            _ => Comparison::Unsure,
        };
        let is_estimate =
            comparison == Comparison::Better && !(self.mistake.is_proved() && is_proved);
        Some((
            cell,
            if is_estimate {
                Comparison::LooksBetter
            } else {
                comparison
            },
        ))
    }
}

impl State {
    pub fn retry(&self) -> Option<&Retry> {
        self.review.as_ref()?.retry.as_ref()
    }

    pub(super) fn start_retry(&mut self, node: NodeId) {
        self.change_table(|table| table.go_to(node));
        if let Some(review) = &mut self.review {
            review.retry = review.mistake_at(node).map(|(mistake, played)| Retry {
                mistake,
                played,
                tried: None,
            });
        }
    }

    pub(super) fn end_retry(&mut self) {
        self.review
            .iter_mut()
            .for_each(|review| review.retry = None);
    }

    /// Whether the move that was tried again is good, so that no other need be.
    pub fn has_found_better(&self) -> bool {
        let comparison = self
            .retry()
            .and_then(|retry| retry.comparison(&self.findings));
        matches!(
            comparison,
            Some((_, Comparison::Better | Comparison::LooksBetter))
        )
    }

    pub(super) fn try_instead(&mut self, cell: Cell) -> Result<(), MoveError> {
        let (cell, mut game) = (
            self.table.timeline().target(cell).unwrap_or(cell),
            self.table.game().clone(),
        );
        game.play(cell)?;
        if let Some(retry) = self
            .review
            .as_mut()
            .and_then(|review| review.retry.as_mut())
        {
            retry.tried = Some((cell, game));
        }
        self.announce(Happening::Played);
        Ok(())
    }
}
