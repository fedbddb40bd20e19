//! Putting games into the library, and taking them out.

use std::rc::Rc;

use super::{State, Table};
use crate::stored::{Friend, Key, SavedGame, Series};

/// What was deleted, so that it can be put back.
#[derive(Clone)]
pub enum Deleted {
    Game(Rc<SavedGame>),
    Damaged(Key, Rc<str>),
}

impl State {
    pub(super) fn fresh_number(&mut self) -> u64 {
        self.counter = self.counter.wrapping_add(1);
        self.counter
    }

    pub(super) fn new_id(&mut self) -> String {
        format!("{:012x}", self.fresh_number() % (1 << 48))
    }

    /// Notes a change to the table that was made in this tab.
    pub(super) fn keep_table(&mut self) {
        self.is_home = false;
        if let Some(saved) = self.to_saved(&self.table) {
            self.keep(saved);
        }
        self.mark_unsaved(Key::Last);
    }

    pub(super) fn to_saved(&self, table: &Table) -> Option<SavedGame> {
        let before = self.library.game(&table.id).map(Rc::as_ref);
        (!table.is_blank()).then(|| table.to_saved(before, self.now))
    }

    pub(super) fn keep(&mut self, game: SavedGame) {
        if self
            .library
            .game(&game.id)
            .is_none_or(|before| **before != game)
        {
            self.mark_unsaved(Key::Game(game.id.clone()));
            self.replace(game);
        }
    }

    pub(super) fn replace(&mut self, game: SavedGame) {
        let library = Rc::make_mut(&mut self.library);
        library.remove(&Key::Game(game.id.clone()));
        library.add(Rc::new(game));
    }

    pub(super) fn keep_series(&mut self, series: Series) {
        self.mark_unsaved(series.key());
        Rc::make_mut(&mut self.library).add_series(series);
    }

    /// The game with this id, as it was left. One whose moves are damaged is set aside as such.
    pub(super) fn table_of(&mut self, id: &str) -> Option<Table> {
        let saved = self.library.game(id)?;
        if self.table.id == id && !self.table.is_blank() {
            return Some(self.table.clone());
        }
        let table = Table::resume(saved);
        if table.is_none() {
            let text = crate::stored::write(&**saved).into();
            Rc::make_mut(&mut self.library).add_damaged(Key::Game(id.to_owned()), text);
        }
        table
    }

    /// Adds to `table` the moves that only another copy of it has. A copy that does not even start
    /// as it does is another game, and is kept as one.
    pub(super) fn unite(&mut self, table: &mut Table, mut copy: Table) {
        if !table.merge(&copy) {
            copy.id = self.new_id();
            self.keep(copy.to_saved(None, self.now));
        }
    }

    /// Takes in a game from another tab or a file, and adds to it the moves that only this tab's
    /// copy has. Returns what the library then holds.
    pub(super) fn take_in(&mut self, mut theirs: SavedGame) -> SavedGame {
        let ours = self.library.game(&theirs.id);
        if let Some(ours) = ours.filter(|ours| Friend::is_ahead(ours.friend, theirs.friend)) {
            return SavedGame::clone(ours);
        }
        // A tab that only steps through a game does not take the others with it.
        let before = self.library.game(&theirs.id);
        let is_step = before.is_some_and(|ours| {
            ours.tree.is_same_game(&theirs.tree)
                && (&ours.seats, ours.friend) == (&theirs.seats, theirs.friend)
        });
        if let Some(mut table) = Table::resume(&theirs).filter(|_| !is_step) {
            if let Some(ours) = self.table_of(&theirs.id) {
                self.unite(&mut table, ours);
                theirs = table.to_saved(Some(&theirs), self.now);
            }
            if self.table.id == theirs.id {
                self.follow(table);
            }
        }
        self.replace(theirs.clone());
        theirs
    }

    /// Shows the game as another tab has it. If a computer is to move, that tab makes the move.
    fn follow(&mut self, mut table: Table) {
        let is_same = (table.game().history(), table.seats())
            == (self.table.game().history(), self.table.seats());
        table.waits = !is_same || self.table.waits;
        self.table = table;
        self.review = None;
    }

    pub(super) fn delete(&mut self, key: &Key) {
        let deleted = match (key, self.library.damaged_text(key)) {
            (_, Some(text)) => Some(Deleted::Damaged(key.clone(), text.clone())),
            (Key::Game(id), None) => self.library.game(id).cloned().map(Deleted::Game),
            _ => None,
        };
        self.deleted.extend(deleted);
        self.mark_unsaved(key.clone());
        Rc::make_mut(&mut self.library).remove(key);
        if *key == Key::Game(self.table.id.clone()) {
            self.new_game(self.table.rules());
        }
    }

    pub(super) fn undo_delete(&mut self) {
        match self.deleted.pop() {
            Some(Deleted::Game(game)) => self.import_game(Rc::unwrap_or_clone(game)),
            Some(Deleted::Damaged(key, text)) => {
                self.mark_unsaved(key.clone());
                Rc::make_mut(&mut self.library).add_damaged(key, text);
            }
            None => {}
        }
    }

    pub(super) fn was_deleted(&self, id: &str) -> bool {
        let is_it = |deleted: &Deleted| matches!(deleted, Deleted::Game(game) if game.id == id);
        self.deleted.iter().any(is_it) && self.library.game(id).is_none()
    }
}
