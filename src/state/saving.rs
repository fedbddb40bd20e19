//! Keeping storage, which other tabs change too, in step with the state.
//!
//! A tab writes only the entries that it has changed. Before it writes a game it reads it, and
//! whenever it reads a game it merges it with its own copy. So no tab drops another's moves.
//! The exception is a game with a friend while it goes on, of which the later copy is taken whole.

use std::rc::Rc;

use inarow::{Game, Link};

use super::{State, Table};
use crate::stored::{self, Key, SavedGame, Series};

const LAST_TURN: u8 = 4;

/// Text by name, as in `localStorage`. Where it is blocked, it seems empty.
pub trait Storage {
    /// About how many keys there are. It is quicker than listing them.
    fn size(&self) -> usize;
    fn keys(&self) -> Vec<Key>;
    fn get(&self, key: &Key) -> Option<String>;
    /// Writes an entry, or with `None` removes it.
    fn set(&self, key: &Key, text: Option<&str>) -> Result<(), Refusal>;
    /// Whether there is room for a game or two more.
    fn check_room(&self) -> Result<(), Refusal>;
}

/// Why something could not be stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Blocked,
    Full,
}

/// An entry that has changed since it was written.
#[derive(Clone)]
pub(super) struct Unsaved {
    key: Key,
    /// If it is a game, what storage holds unless another tab has changed it.
    before: Option<Rc<SavedGame>>,
}

impl State {
    /// Call it before a game changes in the library.
    pub(super) fn mark_unsaved(&mut self, key: Key) {
        if !self.is_unsaved(&key) {
            let before = match &key {
                Key::Game(id) => self.library.game(id).cloned(),
                _ => None,
            };
            self.unsaved.push(Unsaved { key, before });
        }
    }

    fn is_unsaved(&self, key: &Key) -> bool {
        self.unsaved.iter().any(|unsaved| unsaved.key == *key)
    }

    pub(super) fn unsaved_keys(&self) -> impl Iterator<Item = &Key> {
        self.unsaved.iter().map(|unsaved| &unsaved.key)
    }

    /// Takes in an entry that another tab may have changed.
    pub fn load(&mut self, key: &Key, storage: &dyn Storage) {
        match storage.get(key) {
            Some(text) => match read_game(key, &text) {
                Some(theirs) => self.take_game(&theirs),
                None if self.is_unsaved(key) => {}
                None => self.take_entry(key.clone(), text),
            },
            None if self.is_unsaved(key) => {}
            None => Rc::make_mut(&mut self.library).remove(key),
        }
        if *key == Key::Version1 {
            self.migrate(storage);
        }
        self.plan_work();
    }

    /// Takes in whatever has changed while this tab was not listening.
    pub fn catch_up(&mut self, storage: &dyn Storage) {
        let games = self
            .library
            .games()
            .iter()
            .map(|game| Key::Game(game.id.clone()));
        for key in games.chain(storage.keys()).collect::<Vec<_>>() {
            self.load(&key, storage);
        }
    }

    fn take_game(&mut self, theirs: &SavedGame) {
        let key = Key::Game(theirs.id.clone());
        let is_known = |game: Option<&Rc<SavedGame>>| game.is_some_and(|game| **game == *theirs);
        let mut unsaved = self.unsaved.iter();
        if is_known(self.library.game(&theirs.id)) || unsaved.any(|it| is_known(it.before.as_ref()))
        {
            return;
        }
        self.unsaved.retain(|unsaved| unsaved.key != key);
        if self.take_in(theirs.clone()) != *theirs {
            let before = Some(Rc::new(theirs.clone()));
            self.unsaved.push(Unsaved { key, before });
        }
    }

    /// Takes in anything but a sound game.
    pub(super) fn take_entry(&mut self, key: Key, text: String) {
        Rc::make_mut(&mut self.library).remove(&key);
        let taken = match &key {
            Key::Game(_) => None,
            Key::Series(_) => Series::read(&text)
                .filter(|series| series.key() == key)
                .map(|series| Rc::make_mut(&mut self.library).add_series(series)),
            Key::Settings => stored::read(&text).map(|settings| self.set_settings(settings)),
            Key::Version1 => stored::version_1::read(&text).map(drop),
            // These are read when they are needed, and no export has them.
            Key::Last | Key::Token | Key::Migrated => Some(()),
        };
        if taken.is_none() {
            Rc::make_mut(&mut self.library).add_damaged(key, text.into());
        }
    }

    /// Writes what has changed. What is refused is tried again the next time.
    pub fn save(&mut self, storage: &dyn Storage) {
        let mut unsaved = std::mem::take(&mut self.unsaved);
        let mut due = Vec::new();
        for turn in 0..=LAST_TURN {
            due.extend(unsaved.extract_if(.., |unsaved| self.turn_of(&unsaved.key) == turn));
        }
        let mut refusal = None;
        for Unsaved { key, before } in due {
            if refusal.is_none() {
                self.merge_stored(&key, before.as_deref(), storage);
                if key == Key::Settings {
                    Rc::make_mut(&mut self.library).remove(&key);
                }
                let text = self.text_of(&key);
                refusal = storage.set(&key, text.as_deref()).err();
                if matches!(key, Key::Game(_)) && refusal.is_none() {
                    self.last_written = text.map(Rc::from);
                }
            }
            self.unsaved
                .extend(refusal.map(|_| Unsaved { key, before }));
        }
        // A small write can succeed where the next game would not.
        self.refusal = refusal.or_else(|| self.refusal.and_then(|_| storage.check_room().err()));
    }

    /// Removals make room, so they come first. The mark that format 1 is migrated comes last.
    fn turn_of(&self, key: &Key) -> u8 {
        match key {
            Key::Game(_) | Key::Version1 if self.is_removed(key) => 0,
            Key::Series(_) | Key::Settings | Key::Last | Key::Token => 1,
            Key::Game(id) if *id == self.table.id => 2,
            Key::Game(_) | Key::Version1 => 3,
            Key::Migrated => LAST_TURN,
        }
    }

    fn is_removed(&self, key: &Key) -> bool {
        let is_game = matches!(key, Key::Game(id) if self.library.game(id).is_some());
        !is_game && self.library.damaged_text(key).is_none()
    }

    /// Adds to a game the moves that another tab has stored since it was `before`.
    fn merge_stored(
        &mut self,
        key: &Key,
        before: Option<&SavedGame>,
        storage: &dyn Storage,
    ) -> Option<()> {
        // A long game takes longer to read than to compare.
        let text = storage
            .get(key)
            .filter(|text| self.last_written.as_deref() != Some(text))?;
        let theirs = read_game(key, &text).filter(|theirs| Some(theirs) != before)?;
        let mut table = self.table_of(&theirs.id)?;
        self.unite(&mut table, Table::resume(&theirs)?);
        self.replace(self.to_saved(&table)?);
        if self.table.id == table.id {
            self.table = table;
        }
        Some(())
    }

    pub(super) fn text_of(&self, key: &Key) -> Option<String> {
        let text = match key {
            Key::Game(id) => self.library.game(id).map(|game| stored::write(&**game)),
            Key::Series(_) => self.library.series_at(key).map(stored::write),
            Key::Settings => Some(stored::write(&self.settings)),
            Key::Last => Some(self.last_link().to_string()),
            Key::Token | Key::Version1 => None,
            Key::Migrated => self.migrated.clone(),
        };
        text.or_else(|| Some(self.library.damaged_text(key)?.to_string()))
    }

    /// The table's address, without the moves that the library has.
    fn last_link(&self) -> Link {
        let mut link = self.table.address();
        if !self.table.is_blank() {
            (link.game, link.paused) = (Game::new(self.table.rules()), false);
        }
        link
    }
}

pub(super) fn read_game(key: &Key, text: &str) -> Option<SavedGame> {
    let Key::Game(id) = key else { return None };
    SavedGame::read(text).filter(|game| game.id == *id)
}
