mod formats;
mod imports;
mod scores;
mod storage;

use super::Action::{Delete, UndoDelete};
use super::stored::Key;
use crate::app::Action;
use crate::app::tests::tab::Tab;

const WIN: &str = "a1 b1 a2 b2 a3";

impl Tab {
    fn key(&self) -> Key {
        Key::Game(self.table.id().to_owned())
    }

    pub fn delete(&mut self, id: &str) {
        self.apply(Action::Library(Delete(Key::Game(id.to_owned()))));
    }

    pub fn undo_delete(&mut self) {
        self.apply(Action::Library(UndoDelete));
    }
}
