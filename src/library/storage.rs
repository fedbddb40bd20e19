//! Keeping storage, which other tabs change too, in step with the library.
//!
//! A tab writes only the entries that it has changed. Before it writes a game it reads it, and
//! whenever it reads a game it merges it with its own copy. So no tab drops another's moves.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::rc::Rc;

use super::stored::{self, Key, SavedGame, Series, version_1};
use super::{Item, Library, sorted};
use crate::browser::storage::Refusal;
use crate::browser::to_json;

/// An entry that is written and removed, to see that there is room for a game or two more.
const PROBE: &str = "inarow.probe";
const PROBE_LENGTH: usize = 1024;

impl Library {
    pub fn refusal(&self) -> Option<Refusal> {
        self.refusal
    }

    /// Whether every game has been read, so that the score and the list are whole.
    pub fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    /// Reads the entries that have not been read yet.
    pub fn load(&mut self) {
        if !std::mem::replace(&mut self.is_loaded, true) {
            for key in self.stored_keys() {
                if !self.seen.contains_key(&key) {
                    self.read(&key);
                }
            }
        }
    }

    /// Takes in whatever other tabs have changed.
    pub fn read_changes(&mut self) {
        let keys = self.seen.keys().cloned().chain(self.stored_keys());
        for key in keys.collect::<HashSet<_>>() {
            self.read(&key);
        }
    }

    fn stored_keys(&self) -> Vec<Key> {
        let names = self.storage.names();
        names.iter().filter_map(|name| Key::parse(name)).collect()
    }

    /// Takes in an entry, if it has changed in storage.
    pub(super) fn read(&mut self, key: &Key) {
        let text: Option<Rc<str>> = self.storage.get(&key.to_string()).map(Rc::from);
        if text.as_ref() == self.seen.get(key) {
            return;
        }
        let theirs = text.clone().map(|text| Item::read(key, text));
        self.note_seen(key, text);
        match (theirs, self.items.get(key).and_then(Item::game).cloned()) {
            (Some(Item::Game(theirs)), Some(ours)) => {
                // Merging would bring back what an edit has taken out.
                let is_outdated = !self.unsaved.remove(key)
                    && ours.edits < theirs.edits
                    && ours.updated <= theirs.updated;
                self.items.insert(key.clone(), Item::Game(theirs));
                if !is_outdated {
                    self.take_in(ours);
                }
            }
            _ if self.unsaved.contains(key) => {}
            (Some(theirs), _) => _ = self.items.insert(key.clone(), theirs),
            (None, _) => _ = self.items.remove(key),
        }
    }

    /// Writes what has changed. What is refused is tried again the next time.
    pub fn save(&mut self) {
        let mut written = Ok(());
        // Reading a game before it is written may add another.
        while written.is_ok() && !self.unsaved.is_empty() {
            let due = self.unsaved.iter().map(|key| (self.turn(key), key.clone()));
            let due: Vec<_> = sorted(due).collect();
            written = due.iter().try_for_each(|(_, key)| self.write(key));
        }
        // A small write can succeed where the next game would not.
        if written.is_ok() && self.refusal.is_some() {
            let probed = self.storage.set(PROBE, Some(&" ".repeat(PROBE_LENGTH)));
            written = probed.and(self.storage.set(PROBE, None));
        }
        self.refusal = written.err();
    }

    /// Removals make room, so they come first. Of games, the newest do. The mark that format 1 is
    /// migrated comes after all that it gave.
    fn turn(&self, key: &Key) -> (u8, Reverse<u64>) {
        match (key, self.items.get(key)) {
            (_, None) => (0, Reverse(0)),
            (Key::Migrated, _) => (3, Reverse(0)),
            (Key::Game(_), Some(item)) => (2, Reverse(item.game().map_or(0, |game| game.updated))),
            _ => (1, Reverse(0)),
        }
    }

    fn write(&mut self, key: &Key) -> Result<(), Refusal> {
        self.read(key);
        let text = self.items.get(key).map(Item::text);
        if text.as_ref() != self.seen.get(key) {
            self.storage.set(&key.to_string(), text.as_deref())?;
            self.note_seen(key, text);
        }
        self.unsaved.remove(key);
        Ok(())
    }

    fn note_seen(&mut self, key: &Key, text: Option<Rc<str>>) {
        match text {
            Some(text) => self.seen.insert(key.clone(), text),
            None => self.seen.remove(key),
        };
    }
}

impl Item {
    fn read(key: &Key, text: Rc<str>) -> Self {
        let item = match key {
            Key::Game(id) => SavedGame::read(&text)
                .filter(|game| game.id == *id)
                .map(|game| Self::Game(game.into())),
            Key::Series(_) => Series::read(&text)
                .filter(|series| series.key() == *key)
                .map(Self::Series),
            Key::Settings => stored::read(&text).map(Self::Settings),
            Key::Progress => stored::read(&text).map(Self::Progress),
            Key::Version1 => version_1::read(&text).map(|_| Self::Text(text.clone())),
            Key::Last | Key::Migrated => Some(Self::Text(text.clone())),
        };
        item.unwrap_or(Self::Damaged(text))
    }

    pub(super) fn text(&self) -> Rc<str> {
        match self {
            Self::Game(game) => to_json(&**game).into(),
            Self::Series(series) => to_json(series).into(),
            Self::Settings(settings) => to_json(settings).into(),
            Self::Progress(progress) => to_json(progress).into(),
            Self::Text(text) | Self::Damaged(text) => text.clone(),
        }
    }
}
