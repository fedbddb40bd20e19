//! What the worker should be doing, and what becomes of its answers.
//!
//! No action starts or cancels a search. The request follows from the state, gets a new id whenever
//! it changes, and only an answer with that id is taken. So no answer lands on another position.

use inarow::{Cell, Player, Rules};
use inarow_worker::{Answer, At, Request, Task, cell};

use super::{Findings, Review, State, View};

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
        self.table.rules().players() == 2 && !self.table.timeline().line().is_empty()
    }

    pub fn is_working_on(&self, task: Task) -> bool {
        self.request
            .as_ref()
            .is_some_and(|request| request.task == task)
    }

    pub(super) fn plan_work(&mut self) {
        self.drop_stale_findings();
        let wanted = self.wanted_work();
        let current = self.request.as_ref();
        if wanted == current.map(|request| (request.task, request.position.clone())) {
            return;
        }
        self.requests_made = self.requests_made.wrapping_add(1);
        let id = self.requests_made;
        self.request = wanted.map(|(task, position)| Request { id, position, task });
        self.forget_partial_answers();
    }

    fn drop_stale_findings(&mut self) {
        let position = self.table.link();
        if position != self.findings.position {
            self.findings = Findings {
                position,
                ..Findings::default()
            };
        }
        self.review
            .take_if(|review| review.game != self.table.whole_link());
    }

    /// A task that was interrupted starts again from the beginning.
    fn forget_partial_answers(&mut self) {
        match &self.request {
            Some(request) if request.task == Task::Analyse => self.findings.proved.clear(),
            Some(request) if request.task == Task::Review => {
                self.review = Some(Review::of_link(request.position.clone()));
            }
            _ => {}
        }
    }

    /// The most urgent task that is still open, and its position.
    fn wanted_work(&self) -> Option<(Task, String)> {
        if self.outage.is_some() {
            return None;
        }
        match self.view {
            View::Play => self.wanted_for_game(),
            View::Solve => Some((Task::Solve, self.puzzle.unsolved()?)),
            View::Tiles => None,
        }
    }

    fn wanted_for_game(&self) -> Option<(Task, String)> {
        let findings = &self.findings;
        let in_play = self.table.timeline().to_move().is_some();
        let task = if let Some(task) = self.listing {
            task
        } else if self.table.computer_should_move() || findings.wants_hint {
            Task::Move
        } else if in_play && self.settings.counts && self.can_count() && findings.counts.is_none() {
            Task::Count
        } else if let Some(review) = self.review.as_ref().filter(|review| !review.done) {
            return Some((Task::Review, review.game.clone()));
        } else if in_play && self.settings.analysis && !findings.analysed {
            Task::Analyse
        } else {
            return None;
        };
        Some((task, findings.position.clone()))
    }

    pub(super) fn take_answer(&mut self, id: u32, answer: Answer) {
        let Some(request) = self.request.as_ref().filter(|request| request.id == id) else {
            return;
        };
        let task = request.task;
        let findings = &mut self.findings;
        if answer.is_last() {
            self.request = None;
        }
        match answer {
            Answer::Move(at) if findings.wants_hint => {
                findings.hint = Some(cell(at));
                findings.wants_hint = false;
            }
            Answer::Move(at) => {
                if self.table.play(cell(at)).is_err() {
                    self.outage = Some(Outage::Failed);
                }
            }
            Answer::Proved(values) => findings.proved.extend(values.into_iter().map(with_cell)),
            Answer::Candidates(cells) => {
                findings.candidates = cells.into_iter().map(cell).collect();
            }
            Answer::Reviewed(found) => {
                if let Some(review) = &mut self.review {
                    review.found = found;
                }
            }
            Answer::Done if task == Task::Analyse => findings.analysed = true,
            Answer::Done => self.review.iter_mut().for_each(|review| review.done = true),
            Answer::Solved(solved) => self.puzzle.solved(solved),
            Answer::Counted(counts) => {
                findings.counts = Some(counts.into_iter().map(with_cell).collect());
            }
            Answer::File(_) => self.listing = None,
            Answer::Refused(reason) => {
                self.error = Some(reason);
                self.outage = Some(Outage::Failed);
            }
        }
    }
}

fn with_cell<T>((at, fact): (At, T)) -> (Cell, T) {
    (cell(at), fact)
}
