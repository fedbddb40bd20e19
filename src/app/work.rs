//! What the worker should be doing, and who gets its answers.
//!
//! No action starts or cancels a search. The request follows from the state, gets a new id whenever
//! it changes, and only an answer with that id is taken. So no answer lands on another position.

use std::rc::Rc;

use inarow::Game;
use inarow_worker::{Answer, Request, Task};

use super::{State, Tool, View};
use crate::browser::searcher::{Outage, Report};
use crate::play;
use crate::words::Happening;

#[derive(Default)]
pub struct Work {
    pub request: Option<Rc<Request>>,
    requests_made: u32,
    pub outage: Option<Outage>,
}

impl State {
    pub(super) fn plan_work(&mut self) {
        let wanted = self.wanted().filter(|_| self.work.outage.is_none());
        let (id, request) = (self.work.requests_made.wrapping_add(1), &self.work.request);
        if wanted != request.as_ref().map(|it| (it.task, &it.game)) {
            let request = wanted.map(|(task, game)| (task, game.clone()));
            self.work.request = request.map(|(task, game)| Rc::new(Request { id, task, game }));
            self.work.requests_made = id;
        }
    }

    /// The most urgent task that is still open, and its game.
    fn wanted(&self) -> Option<(Task, &Game)> {
        if let Some(listing) = self.learn.listing() {
            return Some((Task::List(listing), self.learn.example()));
        }
        let (game, findings) = (self.position()?, self.analysis.findings());
        let task = match (self.view, self.tool, play::computer_to_move(&self.table)) {
            (View::Play, ..) if self.table.is_playing_friend() => None,
            (View::Puzzles, ..) if findings.wants_hint => Some(Task::Solution),
            _ if findings.wants_hint => Some(Task::Hint),
            (View::Play, ..) if self.analysis.retry().is_some() => findings.retry_task(),
            (View::Play, _, Some(level)) => Some(Task::Move(level)),
            (View::Play, Some(Tool::Review), _) => return self.analysis.review_task(),
            (View::Play, Some(Tool::Analysis), _) | (View::Solve, ..) => {
                findings.task(self.library.settings().counts)
            }
            (View::About, ..) => findings.task(true),
            (View::Puzzles, ..) => self.learn.puzzle()?.task(),
            _ => None,
        };
        Some((task?, game))
    }

    pub(super) fn take_report(&mut self, report: Report) -> Happening {
        let (answer, is_last) = match (report, &self.work.request) {
            (Report::Answer(id, answer, is_last), Some(it)) if it.id == id => (answer, is_last),
            (Report::Answer(..), _) => return Happening::Nothing,
            (Report::Down(outage), _) => {
                self.work.outage = Some(outage);
                return Happening::Nothing;
            }
        };
        self.work.request.take_if(|_| is_last);
        match answer {
            Answer::Move(cell) => {
                match play::apply(play::Action::Move(cell), &mut self.table, &mut self.library) {
                    Ok(Happening::Played) => return Happening::Played,
                    _ => self.work.outage = Some(Outage::Failed),
                }
            }
            Answer::Refused => self.work.outage = Some(Outage::Failed),
            Answer::Puzzle(_) | Answer::Judged(_) | Answer::File(..) => {
                return self.learn.take_answer(answer, &mut self.library);
            }
            _ => self.analysis.take_answer(answer, is_last),
        }
        Happening::Nothing
    }
}
