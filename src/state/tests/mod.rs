//! The reducer, driven by actions as the page drives it.

mod keeping;
mod playing;
mod puzzles;
mod searching;

use inarow_worker::{Answer, Task, at};

use super::{Action, State};
use crate::stored::{self, Score};
use crate::words;

impl State {
    /// A first visit, to an address with this fragment.
    fn at(fragment: &str) -> Self {
        Self::new(Ok(None), fragment)
    }

    fn named(&self, name: &str) -> inarow::Cell {
        let rules = self.table.rules();
        let mut cells = rules.cells();
        cells.find(|&cell| rules.cell_name(cell) == name).unwrap()
    }

    fn click(&mut self, names: &str) {
        for name in names.split(' ') {
            self.apply(Action::Play(self.named(name)));
        }
    }

    fn answer(&mut self, answer: Answer) {
        self.apply(Action::Answer(self.request.as_ref().unwrap().id, answer));
    }

    fn answer_move(&mut self, name: &str) {
        self.answer(Answer::Move(at(self.named(name))));
    }

    fn task(&self) -> Option<Task> {
        self.request.as_ref().map(|request| request.task)
    }

    fn moves(&self) -> String {
        self.table.game().moves()
    }

    fn status(&self) -> String {
        words::status(self.table.game())
    }

    /// The wins of X and O, and the draws.
    fn points(&self) -> [u32; 3] {
        [1, 2, Score::NOBODY].map(|result| self.table.score().of(result))
    }

    fn saved(&self) -> String {
        stored::write(self.to_stored())
    }

    /// The next visit.
    fn reloaded(&self, fragment: &str) -> Self {
        Self::new(stored::read(&self.saved()).map(Some), fragment)
    }
}
