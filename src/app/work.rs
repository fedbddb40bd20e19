//! What the worker should be doing, and who gets its answers.
//!
//! No action starts or cancels a search. The request follows from the state, gets a new id whenever
//! it changes, and only an answer with that id is taken. So no answer lands on another position.

use std::rc::Rc;

use inarow::{Game, Player};
use inarow_match::Choice;
use inarow_worker::{Answer, Request, Task};

use super::{State, Tool, View};
use crate::browser::searcher::{Outage, Report};
use crate::play;
use crate::words::Happening;

#[derive(Default)]
pub struct Work {
    pub request: Option<Rc<Request>>,
    requests_made: u32,
    /// The last request to ponder that was seen through.
    pondered: Option<Rc<Request>>,
    pub outage: Option<Outage>,
}

impl State {
    pub(super) fn plan_work(&mut self) {
        let wanted = self.wanted().filter(|_| self.work.outage.is_none());
        let (id, request) = (self.work.requests_made.wrapping_add(1), &self.work.request);
        if wanted != request.as_ref().map(|it| (it.task, &it.game)) {
            let request = wanted.map(|(task, game)| (task, game.clone()));
            let is_computers = |task| Some(task) == play::computer_task(&self.table);
            let most_ms =
                play::thinking_time(self.table.played()).and_then(|it| it.try_into().ok());
            self.work.request = request.map(|(task, game)| {
                let most_ms = most_ms.filter(|_| is_computers(task));
                Rc::new(Request {
                    id,
                    task,
                    game,
                    most_ms,
                })
            });
            self.work.requests_made = id;
        }
    }

    /// The most urgent task that is still open, and its game.
    fn wanted(&self) -> Option<(Task, &Game)> {
        if let Some(listing) = self.learn.listing() {
            return Some((Task::List(listing), self.learn.example()));
        }
        if let Some(game) = self.learn.unreviewed() {
            return Some((Task::Review, game));
        }
        let (game, findings) = (self.position()?, self.analysis.findings());
        let task = match (self.view, self.tool, play::computer_task(&self.table)) {
            (View::Play, ..) if self.table.is_playing_friend() => None,
            (View::Puzzles, ..) if findings.wants_hint() => {
                self.learn.puzzle()?.goal_left().map(Task::Solution)
            }
            _ if findings.wants_hint() => Some(Task::Hint),
            (View::Play, ..) if self.analysis.retry().is_some() => findings.retry_task(),
            (View::Play, _, Some(task)) => Some(task),
            (View::Play, Some(Tool::Review), _) => return self.analysis.review_task(),
            (View::Play, Some(Tool::Analysis), _) | (View::Solve, ..) => {
                findings.task(self.library.settings().counts)
            }
            (View::About, ..) => findings.task(true),
            (View::Puzzles, ..) => self.learn.puzzle()?.task(),
            _ => None,
        };
        let is_new = self
            .work
            .pondered
            .as_ref()
            .is_none_or(|it| it.game != *game);
        let has_begun = self.view == View::Play && !game.history().is_empty();
        let is_idle = is_new && has_begun && self.tool.is_none();
        let ponder = (is_idle && play::may_ponder(&self.table)).then_some(Task::Ponder);
        Some((task.or(ponder)?, game))
    }

    pub(super) fn take_report(&mut self, report: Report) -> Happening {
        let (answer, is_last) = match (report, &self.work.request) {
            (Report::Answer(id, answer, is_last), Some(it)) if it.id == id => (*answer, is_last),
            (Report::Answer(..), _) => return Happening::Nothing,
            (Report::Down(outage), _) => {
                self.work.outage = Some(outage);
                return Happening::Nothing;
            }
        };
        let finished = self.work.request.take_if(|_| is_last);
        match answer {
            Answer::Pondered => self.work.pondered = finished,
            Answer::Move(cell) => return self.for_computer([play::Action::Move(cell)]),
            Answer::Stones(cells) => {
                return self.for_computer(cells.into_iter().map(play::Action::Move));
            }
            Answer::Side(side) => {
                let colour = |it| {
                    if it == Player::X {
                        Choice::X
                    } else {
                        Choice::O
                    }
                };
                return self
                    .for_computer([play::Action::Choose(side.map_or(Choice::More, colour))]);
            }
            Answer::Draw(agrees) => {
                let asked = play::asked_for_draw(&self.table).filter(|_| agrees);
                return self
                    .for_computer([asked.map_or(play::Action::DeclineDraw, play::Action::Draw)]);
            }
            Answer::Refused => self.work.outage = Some(Outage::Failed),
            Answer::Puzzle(_) | Answer::Judged(_) | Answer::File(..) => {
                return self.learn.take_answer(answer, is_last, &mut self.library);
            }
            Answer::Reviewed(..) if self.view == View::Learn => {
                return self.learn.take_answer(answer, is_last, &mut self.library);
            }
            _ => self.analysis.take_answer(answer, is_last),
        }
        Happening::Nothing
    }

    /// Does what the computer has answered. Asking again would only bring the same refusal.
    fn for_computer(&mut self, actions: impl IntoIterator<Item = play::Action>) -> Happening {
        let mut happening = Happening::Nothing;
        for action in actions {
            match play::apply(action, &mut self.table, &mut self.library) {
                Ok(Happening::Taken(_)) | Err(_) => self.work.outage = Some(Outage::Failed),
                Ok(it) => happening = it,
            }
        }
        happening
    }
}
