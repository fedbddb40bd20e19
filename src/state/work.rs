//! What the worker should be doing, and what becomes of its answers.
//!
//! No action starts or cancels a search. The request follows from the state, gets a new id whenever
//! it changes, and only an answer with that id is taken. So no answer lands on another position.

use std::rc::Rc;

use inarow::{Game, NodeId, Rules, Status};
use inarow_worker::{Answer, Request, Task};

use super::{Findings, Review, State, Tool, View};
use crate::HAS_TOOLS;
use crate::look::whoever_starts;

/// An analysis rests after this, to spare the battery. Going deeper doubles it.
const ANALYSIS_SECONDS: u32 = 15;
/// The time for judging a move that is tried again.
const RETRY_SECONDS: u32 = 3;

/// Why a part of the page is missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outage {
    /// The worker could not start, or it died.
    Worker,
    /// The tools could not be downloaded.
    Download,
    /// The host now has another release than this page.
    OtherRelease,
}

impl State {
    /// The position that the view is about.
    pub fn position(&self) -> Option<&Game> {
        match self.view {
            View::Play => self.pending.is_none().then(|| self.table.game()),
            View::Puzzles => Some(&self.puzzle.as_ref()?.game),
            View::Solve => Some(self.board.position.as_ref().ok()?.game()),
            View::About => Some(&self.lesson),
            View::Games | View::Tiles => None,
        }
    }

    /// Whether the games that follow the position can be counted at once.
    pub fn can_count(&self) -> bool {
        whoever_starts(self.findings.position.rules()) == Rules::TIC_TAC_TOE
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
        if let Some(position) = self
            .position()
            .filter(|&game| *game != self.findings.position)
        {
            self.findings = Findings {
                position: position.clone(),
                ..Findings::default()
            };
        }
        self.tool = self
            .tool
            .filter(|&tool| self.allows(tool) || self.pending.is_some());
        if HAS_TOOLS {
            self.plan_listening();
            self.plan_call();
            self.review.take_if(|review| !review.is_of(&self.table));
            if self.tool != Some(Tool::Review) {
                self.end_retry();
            } else if self.review.is_none() && self.can_review() {
                self.review = Some(Review::of(&self.table));
            }
        }
        let (any_game, id) = (Game::default(), self.requests_made.wrapping_add(1));
        let listing = self
            .listings
            .first()
            .map(|&listing| (Task::List(listing), &any_game));
        let has_worker = self.outage.is_none_or(|outage| outage == Outage::Download);
        let wanted = listing
            .or_else(|| self.wanted_in_view())
            .filter(|_| has_worker);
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
        let (game, findings) = (self.position()?, &self.findings);
        let in_play = matches!(game.status(), Status::Turn { .. });
        let analyse = |seconds| (!findings.has_stopped).then_some(Task::Analyse { seconds });
        let analysis = analyse(ANALYSIS_SECONDS << findings.deepened.min(8));
        let count =
            (in_play && self.can_count() && findings.counts.is_none()).then_some(Task::Count);
        let task = match (self.view, self.tool) {
            _ if findings.wants_hint => Some(Task::Hint),
            (View::Play, _) if self.retry().is_some() => analyse(RETRY_SECONDS),
            (View::Play, _) if self.table.computer_to_move().is_some() => {
                self.table.computer_to_move().map(Task::Move)
            }
            _ if !HAS_TOOLS => None,
            (View::Play, Some(Tool::Review)) => {
                let review = self.review.as_ref().filter(|review| !review.is_done)?;
                return Some((Task::Review, &review.game));
            }
            (View::Play, Some(Tool::Analysis)) | (View::Solve, _) => {
                count.filter(|_| self.settings.counts).or(analysis)
            }
            (View::About, _) => count.or(analysis),
            (View::Puzzles, _) => self.puzzle.as_ref()?.task(),
            _ => None,
        };
        Some((task?, game))
    }

    pub(super) fn take_answer(&mut self, id: u32, answer: Answer, is_last: bool) {
        if self.request.as_ref().is_none_or(|request| request.id != id) {
            return;
        }
        self.request.take_if(|_| is_last);
        match answer {
            Answer::Move(cell) if self.play(cell).is_err() => self.outage = Some(Outage::Worker),
            Answer::Hint(hint) => {
                (self.findings.hint, self.findings.wants_hint) = (Some(hint), false);
            }
            Answer::Refused => self.outage = Some(Outage::Worker),
            Answer::Move(_) => {}
            _ if !HAS_TOOLS => {}
            Answer::Analysed(analysis) => self.findings.take_analysis(analysis, is_last),
            Answer::Reviewed(found) => {
                if let Some(review) = &mut self.review {
                    (review.found, review.is_done) = (Some(found.into()), is_last);
                }
            }
            Answer::Puzzle(made) => self
                .puzzle
                .iter_mut()
                .for_each(|puzzle| puzzle.set(made.clone())),
            Answer::Judged(attempt) => self.take_judgement(attempt),
            Answer::Counted(counts) => self.findings.counts = Some(counts),
            Answer::File(listing, _) => self.listings.retain(|&asked| asked != listing),
        }
    }
}
