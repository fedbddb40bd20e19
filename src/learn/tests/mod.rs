mod lessons;
mod mistakes;
mod puzzles;

use super::puzzle::Stage;
use crate::app::Action;
use crate::app::tests::tab::Tab;

impl Tab {
    fn attempt(&mut self, name: &str) {
        self.apply(Action::Learn(super::Action::Attempt(self.named(name))));
    }

    fn stage(&self) -> Stage {
        self.learn.puzzle().unwrap().stage.clone()
    }
}
