//! What the worker should be doing, and what becomes of its answers.
//!
//! No action starts or cancels a search. The request follows from the state, gets a new id whenever
//! it changes, and only an answer with that id is taken. So no answer lands on another position.

use std::rc::Rc;

use inarow::{Game, Level, NodeId, Player, Rules};
use inarow_worker::{Answer, Request, Task, Valued};

use super::{Findings, Problem, State, View};

/// Why there is no worker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outage {
    /// It could not start, or it died.
    Failed,
    /// It belongs to another release than this page.
    OtherRelease,
}

impl State {
    /// Whether the games that follow a position can be counted at once and listed.
    pub fn can_count(&self) -> bool {
        self.table.rules().with_first(Player::X) == Ok(Rules::TIC_TAC_TOE)
    }

    /// Whether there are moves to review, in a game that the solver can judge.
    pub fn can_review(&self) -> bool {
        self.table.rules().players() == 2
            && self.table.timeline().tree().main_end() != NodeId::default()
    }

    pub fn is_working_on(&self, task: Task) -> bool {
        self.request
            .as_ref()
            .is_some_and(|request| request.task == task)
    }

    pub(super) fn plan_work(&mut self) {
        if *self.table.game() != self.findings.position {
            self.findings = Findings {
                position: self.table.game().clone(),
                ..Findings::default()
            };
        }
        self.review.take_if(|review| !review.is_of(&self.table));
        let (any_game, id) = (Game::default(), self.requests_made.wrapping_add(1));
        let listing = self
            .listings
            .first()
            .map(|&listing| (Task::List(listing), &any_game));
        let wanted = listing
            .or_else(|| self.wanted_in_view())
            .filter(|_| self.outage.is_none());
        if wanted
            != self
                .request
                .as_ref()
                .map(|request| (request.task, &request.game))
        {
            self.request = wanted.map(|(task, game)| {
                Rc::new(Request {
                    id,
                    task,
                    game: game.clone(),
                })
            });
            self.requests_made = id;
        }
    }

    /// The most urgent task that is still open, and its game.
    fn wanted_in_view(&self) -> Option<(Task, &Game)> {
        match self.view {
            View::Play => self.wanted_for_game(),
            View::Solve => Some((Task::Solve, self.puzzle.unsolved()?)),
            View::Games | View::Tiles => None,
        }
    }

    fn wanted_for_game(&self) -> Option<(Task, &Game)> {
        let findings = &self.findings;
        let in_play = self.table.timeline().to_move().is_some();
        let hint = findings.wants_hint.then_some(Level::Best);
        let task = if let Some(level) = hint.or(self.table.computer_to_move()) {
            Task::Move(level)
        } else if in_play && self.settings.counts && self.can_count() && findings.counts.is_none() {
            Task::Count
        } else if let Some(review) = self.review.as_ref().filter(|review| !review.done) {
            return Some((Task::Review, &review.game));
        } else if in_play && self.settings.analysis && !findings.analysed {
            Task::Analyse
        } else {
            return None;
        };
        Some((task, &findings.position))
    }

    pub(super) fn take_answer(
        &mut self,
        id: u32,
        answer: Answer,
        is_last: bool,
    ) -> Result<(), Problem> {
        if self.request.as_ref().is_none_or(|request| request.id != id) {
            return Ok(());
        }
        self.request.take_if(|_| is_last);
        let findings = &mut self.findings;
        match answer {
            Answer::Move(cell) if findings.wants_hint => {
                (findings.hint, findings.wants_hint) = (Some(cell), false)
            }
            Answer::Move(cell) => self.outage = self.play(cell).err().map(|_| Outage::Failed),
            Answer::Analysed(moves) => {
                // An analysis that was interrupted starts again, and shows nothing until it is as far.
                if proofs(&moves) >= proofs(&findings.moves) {
                    findings.moves = moves;
                }
                findings.analysed = is_last;
            }
            Answer::Reviewed(found) => {
                if let Some(review) = &mut self.review {
                    (review.found, review.done) = (Some(found), is_last);
                }
            }
            Answer::Solved(solved) => self.puzzle.solved(solved),
            Answer::Counted(counts) => findings.counts = Some(counts),
            Answer::File(listing, _) => self.listings.retain(|&asked| asked != listing),
            Answer::Refused(reason) => {
                self.outage = Some(Outage::Failed);
                return Err(Problem::Refused(reason));
            }
        }
        Ok(())
    }
}

fn proofs(moves: &[Valued]) -> usize {
    moves
        .iter()
        .filter(|it| it.value.outcome().is_some())
        .count()
}
