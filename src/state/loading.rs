//! Reading storage on arrival. Of a large library, only the game to show comes before the first
//! paint.

use std::rc::Rc;

use super::friend::live_id;
use super::saving::read_game;
use super::{State, Storage};
use crate::stored::Key;

/// Storage with no more entries than this is read at once.
const FEW_ENTRIES: usize = 50;

#[derive(Clone)]
pub(super) enum Unread {
    AllBut(Vec<Key>),
    These(Vec<Key>),
}

impl Default for Unread {
    fn default() -> Self {
        Self::AllBut(Vec::new())
    }
}

impl State {
    /// Reads what a visit to `fragment` needs. A link or format 1 may continue any game, so they
    /// need all.
    pub(super) fn load_first(&mut self, storage: &dyn Storage, fragment: &str) {
        let last = storage.get(&Key::Last).unwrap_or_default();
        let named = game_in(fragment).filter(|key| storage.get(key).is_some());
        if storage.size() <= FEW_ENTRIES
            || named.is_none() && fragment.to_ascii_lowercase().contains("moves=")
            || storage.get(&Key::Version1) != storage.get(&Key::Migrated)
        {
            return self.load_unread(storage, usize::MAX);
        }
        let mut keys: Vec<_> = [named, game_in(&last), Some(Key::Settings)]
            .into_iter()
            .flatten()
            .collect();
        keys.dedup();
        for key in keys.clone() {
            self.load_new(key, storage);
        }
        let games = self.library.clone();
        for game in games.games() {
            self.load_new(games.series(game.tree.rules(), &game.seats).key(), storage);
        }
        self.unread = Unread::AllBut(keys);
    }

    /// Whether every game has been read, so that the score and the list are whole.
    pub fn is_loaded(&self) -> bool {
        matches!(&self.unread, Unread::These(keys) if keys.is_empty())
    }

    /// Reads so many more entries. All must be read before anything changes.
    pub fn load_unread(&mut self, storage: &dyn Storage, entries: usize) {
        let mut keys = match std::mem::take(&mut self.unread) {
            Unread::AllBut(read) => storage
                .keys()
                .into_iter()
                .filter(|key| !read.contains(key))
                .collect(),
            Unread::These(keys) => keys,
        };
        for key in keys.split_off(keys.len().saturating_sub(entries)) {
            self.load_new(key, storage);
        }
        self.unread = Unread::These(keys);
    }

    fn load_new(&mut self, key: Key, storage: &dyn Storage) {
        let Some(text) = storage.get(&key) else {
            return;
        };
        match read_game(&key, &text) {
            // A link may have added it since the arrival.
            Some(game) if game.id == self.table.id && self.library.game(&game.id).is_some() => {}
            Some(game) => Rc::make_mut(&mut self.library).add(Rc::new(game)),
            None if self.unsaved_keys().any(|unsaved| *unsaved == key) => {}
            None => self.take_entry(key, text),
        }
    }
}

/// The key of the game that an address names.
fn game_in(address: &str) -> Option<Key> {
    let own = || address.rsplit_once("game=")?.1.split('&').next();
    let id = live_id(address).or_else(own)?;
    Some(Key::Game(id.to_owned()))
}
