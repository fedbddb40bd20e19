//! All that this browser keeps: the games, their scores, a learner's progress and the settings.
//!
//! A game is known by its id. The id is made here, and only a game with a friend has one that came
//! from elsewhere.

mod entry;
mod import;
mod list;
mod merge;
mod migration;
mod scores;
mod storage;
mod stored;
mod summary;
#[cfg(test)]
mod tests;
mod view;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::rc::Rc;

use inarow::{FlatTree, Game, GameTree, Link, Seat};
use inarow_match::{Match, Terms, read_name};

pub use entry::{Entry, OWN_GAME, linked, seated};
pub use import::is_export;
pub use scores::Run;
pub use stored::{
    Ending, Friend, Progress, Rematch, SavedGame, SavedMistake, Settings, Theme, is_id, you,
};
#[cfg(test)]
pub use summary::standing;
pub use view::view;

use crate::browser::storage::{Refusal, Storage};
use import::Imported;
use stored::{Key, LAST_DATE, Series};

pub struct Library {
    items: HashMap<Key, Item>,
    storage: Rc<dyn Storage>,
    /// What storage held when each entry was last read or written.
    seen: HashMap<Key, Rc<str>>,
    /// The items that have changed since.
    unsaved: HashSet<Key>,
    /// Why there are changes that are not stored.
    refusal: Option<Refusal>,
    is_loaded: bool,
    /// What can be put back: the items that were deleted, oldest first, and a score that was reset.
    deleted: Vec<(Key, Item)>,
    reset: Option<Series>,
    /// What came of the files that were just opened.
    imported: Option<Imported>,
    /// The time, in milliseconds since 1970.
    now: u64,
    /// It starts at random and counts up, to make ids and seeds.
    counter: u64,
}

/// What one entry of storage holds.
#[derive(Clone)]
enum Item {
    Game(Rc<SavedGame>),
    Series(Series),
    Settings(Settings),
    Progress(Progress),
    Text(Rc<str>),
    /// What could not be read. It is left as it is until it is deleted or replaced.
    Damaged(Rc<str>),
}

pub enum Action {
    /// Take a game or a damaged entry out of the library.
    Delete(Key),
    UndoDelete,
}

impl Library {
    /// Reads only the settings and the progress, so that a large library does not hold up the first paint. `seed` is
    /// a random number.
    pub fn new(storage: Rc<dyn Storage>, now: u64, seed: u64) -> Self {
        let mut library = Self {
            items: HashMap::new(),
            storage,
            seen: HashMap::new(),
            unsaved: HashSet::new(),
            // Until the first save has shown otherwise.
            refusal: Some(Refusal::Full),
            is_loaded: false,
            deleted: Vec::new(),
            reset: None,
            imported: None,
            now,
            counter: seed,
        };
        library.read(&Key::Settings);
        library.read(&Key::Progress);
        library.migrate();
        library
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Delete(key) => {
                let removed = self.remove(&key);
                self.deleted.extend(removed.map(|item| (key, item)));
            }
            Action::UndoDelete => match self.deleted.pop() {
                Some((_, Item::Game(game))) => self.take_in(game),
                Some((key, item)) => self.put(key, item),
                None => {}
            },
        }
    }

    /// Takes a game out for good.
    pub fn discard(&mut self, id: &str) {
        self.remove(&Key::Game(id.to_owned()));
    }

    fn remove(&mut self, key: &Key) -> Option<Item> {
        self.read(key);
        self.unsaved.insert(key.clone());
        self.items.remove(key)
    }

    pub fn was_deleted(&self, id: &str) -> bool {
        let key = Key::Game(id.to_owned());
        self.deleted.iter().any(|(it, _)| *it == key) && !self.items.contains_key(&key)
    }

    pub fn now(&self) -> u64 {
        self.now
    }

    /// Sets the time of the next changes. It never stands still, so that they have an order.
    pub fn set_time(&mut self, now: u64) {
        self.now = now.max(self.now + 1);
    }

    pub fn fresh_number(&mut self) -> u64 {
        self.counter = self.counter.wrapping_add(1);
        self.counter
    }

    pub fn new_id(&mut self) -> String {
        format!("{:012x}", self.fresh_number() % (1 << 48))
    }

    /// Whether a game could be added under this id.
    pub fn is_free(&mut self, id: &str) -> bool {
        let key = Key::Game(id.to_owned());
        self.read(&key);
        is_id(id) && !self.items.contains_key(&key)
    }

    /// The games that have been read, in no order.
    pub fn games(&self) -> impl Iterator<Item = &Rc<SavedGame>> {
        self.items.values().filter_map(Item::game)
    }

    pub fn newest_first(&self) -> Vec<&Rc<SavedGame>> {
        let order = sorted(self.games().map(|game| (Reverse(game.updated), &game.id)));
        order.filter_map(|(_, id)| self.game(id)).collect()
    }

    pub fn game(&self, id: &str) -> Option<&Rc<SavedGame>> {
        self.items.get(&Key::Game(id.to_owned()))?.game()
    }

    /// The game with this id. One whose moves are damaged is set aside as such.
    pub fn entry(&mut self, id: &str) -> Option<Entry> {
        let key = Key::Game(id.to_owned());
        self.read(&key);
        let item = self.items.get_mut(&key)?;
        let entry = Entry::read(item.game()?);
        if entry.is_none() {
            *item = Item::Damaged(item.text());
        }
        entry
    }

    /// The stored game that has exactly the moves that were `played`, with their variations and
    /// comments added, or else a new one. Other names, terms or another result make it another game,
    /// and only a friend's own link leads to a game that is going on with them.
    pub fn entry_for(&mut self, played: Match<Seat>, is_record: bool) -> Entry {
        self.load();
        let mut new = Entry::of(self.new_id(), played);
        new.is_record = is_record;
        let (seats, terms) = (new.played.seats(), new.played.terms());
        let (game, flat) = (new.played.game(), FlatTree::new(new.played.tree()));
        let is_it = |saved: &&Rc<SavedGame>| {
            let mut names = flat.names().iter().zip(saved.tree.names());
            saved.tree.has_main_line(game)
                && (saved.friend.is_none() || saved.tree.result().is_some())
                && (flat.result().is_none() || flat.result() == saved.tree.result())
                && (terms == Terms::default() || saved.state.agrees_with(new.played.state()))
                && names.all(|(name, stored)| name.is_none() || name == stored)
        };
        let found = self.games().filter(|_| !new.is_blank()).filter(is_it);
        let likeliest = found.max_by_key(|saved| (saved.played_by() == seats, saved.updated));
        match likeliest.and_then(|saved| Entry::read(saved)) {
            Some(mut stored) => {
                stored.played.add_variations(new.played.tree());
                stored
            }
            None => new,
        }
    }

    /// Stores a game, unless there is nothing in it to keep. Its date is that of the last change to
    /// its moves, seats or result, so a variation leaves it alone.
    pub fn keep(&mut self, entry: &Entry) {
        if entry.is_blank() {
            return;
        }
        if entry.is_visit() && self.game(&entry.id).is_none_or(|it| it.you().is_some()) {
            // A game goes with the seat that was given up.
            let gone = self.items.remove_entry(&Key::Game(entry.id.clone()));
            return self.unsaved.extend(gone.map(|(key, _)| key));
        }
        let (mut saved, before) = (entry.to_saved(self.now), self.game(&entry.id));
        if let Some(before) = before {
            let is_same = before.tree.has_main_line(entry.played.game())
                && (before.played_by(), before.tree.result())
                    == (&saved.seats, saved.tree.result());
            saved.created = before.created;
            saved.updated = if is_same {
                before.updated
            } else {
                self.now.max(before.updated + 1).min(LAST_DATE)
            };
        }
        if before.is_none_or(|before| **before != saved) {
            self.put_game(saved.into());
        }
    }

    /// The game that a [short link](Entry::short_link) names, which has no moves yet if it is not
    /// stored.
    pub fn resume(&mut self, short_link: &str) -> Option<Entry> {
        let mut lines = short_link.lines();
        let link: Link = lines.next()?.parse().ok()?;
        let id = link.id.clone()?;
        self.entry(&id).or_else(|| {
            let mut played = linked(&link).ok()?;
            for (player, name) in played.rules().each_player().zip(lines) {
                played.set_name(player, read_name(name).ok()?);
            }
            let id = if self.is_free(&id) { id } else { self.new_id() };
            Some(Entry::of(id, played))
        })
    }

    /// The game that any tab last opened or played in.
    pub fn last(&mut self) -> Option<Entry> {
        self.read(&Key::Last);
        self.resume(&self.items.get(&Key::Last)?.text())
    }

    pub fn set_last(&mut self, entry: &Entry) {
        if !entry.is_visit() {
            self.put(Key::Last, Item::Text(entry.short_link().into()));
        }
    }

    pub fn settings(&self) -> Settings {
        match self.items.get(&Key::Settings) {
            Some(Item::Settings(settings)) => settings.clone(),
            _ => Settings::default(),
        }
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings();
        change(&mut settings);
        if settings != self.settings() {
            self.put(Key::Settings, Item::Settings(settings));
        }
    }

    pub fn progress(&self) -> Progress {
        match self.items.get(&Key::Progress) {
            Some(Item::Progress(progress)) => progress.clone(),
            _ => Progress {
                puzzles: self.settings().puzzles,
                ..Progress::default()
            },
        }
    }

    /// It is read first, so that nothing is lost of what another tab has done.
    pub fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        self.read(&Key::Progress);
        let mut progress = self.progress();
        change(&mut progress);
        if progress != self.progress() {
            self.put(Key::Progress, Item::Progress(progress));
        }
    }

    /// The name and the text of each entry that could not be read.
    pub fn damaged(&self) -> Vec<(&Key, &str)> {
        let damaged = self.items.iter().filter_map(|(key, item)| match item {
            Item::Damaged(text) => Some((key, &**text)),
            _ => None,
        });
        damaged.collect()
    }

    fn put(&mut self, key: Key, item: Item) {
        self.unsaved.insert(key.clone());
        self.items.insert(key, item);
    }

    fn put_game(&mut self, game: Rc<SavedGame>) {
        self.put(Key::Game(game.id.clone()), Item::Game(game));
    }
}

impl Item {
    fn game(&self) -> Option<&Rc<SavedGame>> {
        match self {
            Self::Game(game) => Some(game),
            _ => None,
        }
    }
}

/// Each use of the slice's own sort would add 2 KB to the download.
fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    items
        .collect::<BinaryHeap<_>>()
        .into_sorted_vec()
        .into_iter()
}

/// An empty board of these rules.
pub fn empty(rules: inarow::Rules) -> GameTree {
    GameTree::new(&Game::new(rules))
}
