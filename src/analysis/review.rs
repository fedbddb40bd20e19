//! The review of a game, and trying its mistakes again.

use std::collections::HashSet;
use std::rc::Rc;

use inarow::analysis::{self, Mistake, Outcome, Reason, Value};
use inarow::{Cell, Game, Move, MoveError, NodeId, Player, Status};
use inarow_worker::{Cause, Explanation};

use super::Findings;
use crate::table::{Table, is_same};

/// A move whose expected score is this near the better move's is as good.
const AS_GOOD: f64 = 0.05;

/// Where the mistake is proved to lose, a move that scores this much has found a defence.
const HOLDS: f64 = 0.1;

/// The review of a game's main line. It outlasts variations, but not another main line.
pub struct Review {
    pub(super) game: Game,
    pub moves: Rc<[Move]>,
    pub found: Option<Rc<analysis::Review>>,
    /// One for each mistake, once it is done.
    pub(super) explanations: Vec<Explanation>,
    pub is_done: bool,
    /// The player whose mistakes are to be tried again. Without one, everyone's are.
    you: Option<Player>,
    /// The positions whose better move has been found or shown.
    pub(super) answered: HashSet<NodeId>,
    pub retry: Option<Retry>,
    /// The loser's last move, if the winning cell was still there to be blocked.
    unblocked: Option<(usize, Cell)>,
}

/// A search for a better move than a mistake. What is tried is not added to the game.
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
    /// It is proved to draw, where the played move is worse and another is proved to win.
    NotTheBest,
    NoBetter,
    Unsure,
}

impl Review {
    pub(super) fn of(table: &Table) -> Self {
        let timeline = table.timeline();
        Self {
            game: table.played().game().clone(),
            moves: timeline.moves_to(timeline.tree().main_end()).into(),
            found: None,
            explanations: Vec::new(),
            is_done: false,
            you: table.entry().you(),
            answered: HashSet::new(),
            retry: None,
            unblocked: unblocked(table.played().game()),
        }
    }

    /// The own move, with its ply, that left the winning cell open. In a game that was lost by then it is
    /// no mistake, but it is the first thing that a beginner has to see.
    pub fn missed_block(&self) -> Option<(usize, Move, Cell)> {
        let (ply, cell) = self.unblocked.filter(|_| self.is_done)?;
        let played = *self.moves.get(ply)?;
        (self.is_own(played) && self.mistake_at(played.from).is_none())
            .then_some((ply, played, cell))
    }

    /// A game that is read from storage again may name the same positions differently.
    pub(super) fn is_of(&self, table: &Table) -> bool {
        let is_known = |played: &Move| table.played().tree().move_to(played.to) == Some(*played);
        is_same(table.played().game(), &self.game)
            && self.you == table.entry().you()
            && self.moves.iter().all(is_known)
    }

    /// Where a mistake has yet to be answered, the position shown is there to be tried again.
    pub(super) fn retry_at(&mut self, shown: Option<NodeId>) {
        if self.retry.as_ref().map(|it| it.played.from) != shown {
            let found = shown.and_then(|node| self.mistake_at(node));
            self.retry = found
                .filter(|it| !self.is_answered(it.1))
                .map(|(mistake, played)| Retry {
                    mistake,
                    played,
                    tried: None,
                });
        }
    }

    pub fn is_own(&self, played: Move) -> bool {
        self.you.is_none_or(|you| you == played.player)
    }

    pub fn is_answered(&self, played: Move) -> bool {
        !self.is_own(played) || self.answered.contains(&played.from)
    }

    /// The position of the own mistake that gave away most. Of several, it is the last.
    pub(super) fn turning_point(&self) -> Option<NodeId> {
        let fall = |it: &Mistake| it.better_value.expected_score() - it.value.expected_score();
        let own = self.mistakes().filter(|it| self.is_own(it.1));
        Some(own.max_by(|a, b| fall(&a.0).total_cmp(&fall(&b.0)))?.1.from)
    }

    /// Each mistake, and the move that it is. Until the review is done they may change, so it has none.
    pub fn mistakes(&self) -> impl Iterator<Item = (Mistake, Move)> {
        let found = self.found.iter().filter(|_| self.is_done);
        let mistakes = found.flat_map(|found| &found.mistakes);
        mistakes.filter_map(|mistake| Some((*mistake, *self.moves.get(mistake.ply)?)))
    }

    pub fn cause(&self, mistake: &Mistake) -> Option<&Cause> {
        let place = self.mistakes().position(|it| it.0.ply == mistake.ply)?;
        self.explanations.get(place)?.cause.as_ref()
    }

    /// The mistake that was made in this position.
    pub fn mistake_at(&self, node: NodeId) -> Option<(Mistake, Move)> {
        self.mistakes().find(|(_, played)| played.from == node)
    }
}

fn unblocked(game: &Game) -> Option<(usize, Cell)> {
    let (Status::Won { player, .. }, &[.., played, winning]) = (game.status(), game.history())
    else {
        return None;
    };
    let mut before = game.clone();
    _ = (before.undo(), before.undo());
    let is_losers =
        matches!(before.status(), Status::Turn { player: mover, .. } if mover != player);
    let blocks = |cell| Reason::of(&before, cell) == Some(Reason::Blocks);
    (is_losers && blocks(winning) && !blocks(played)).then(|| (before.history().len(), winning))
}

impl Retry {
    pub(super) fn play(&mut self, before: &Game, cell: Cell) -> Result<(), MoveError> {
        let mut game = before.clone();
        game.play(cell)?;
        self.tried = Some((cell, game));
        Ok(())
    }

    pub(super) fn is_solved(&self, findings: &Findings) -> bool {
        let comparison = self.comparison(findings).map(|(_, comparison)| comparison);
        matches!(
            comparison,
            Some(Comparison::Better | Comparison::LooksBetter)
        )
    }

    /// What a move must score to look better. The review and the analysis may differ on the better
    /// move, so it is enough to be as good as that is in either.
    fn least_estimate(&self, findings: &Findings) -> f64 {
        let better = match (
            self.mistake.better_value,
            findings.value_of(self.mistake.better),
        ) {
            (Value::Estimate(reviewed), Some(Value::Estimate(analysed))) => reviewed.min(analysed),
            (reviewed, _) => reviewed.expected_score(),
        };
        let least = (better - AS_GOOD).max(self.mistake.value.expected_score() + AS_GOOD);
        match (self.mistake.value.outcome(), self.mistake.better_value) {
            (Some(Outcome::Loss(_)), Value::Estimate(_)) => least.min(HOLDS),
            _ => least,
        }
    }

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
            Some(value @ Value::Proved(_))
                if value.expected_score() > self.mistake.value.expected_score() =>
            {
                match self.mistake.better_value {
                    Value::Proved(_) => Comparison::NotTheBest,
                    Value::Estimate(_) => Comparison::Better,
                }
            }
            Some(Value::Proved(_)) => Comparison::NoBetter,
            _ if !findings.has_stopped => Comparison::Checking,
            Some(Value::Estimate(score)) if score >= self.least_estimate(findings) => {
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
