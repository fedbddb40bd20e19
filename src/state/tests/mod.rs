//! The reducer, driven by actions as the page drives it.

mod friends;
mod keeping;
mod migrating;
mod opening;
mod playing;
mod puzzles;
mod searching;
mod solving;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use inarow::{Player, RecordFormat};
use inarow_worker::{Answer, Task};

use super::{Action, Refusal, State, Storage};
use crate::stored::Key;

/// One browser's storage and clock.
#[derive(Default)]
struct Browser {
    entries: RefCell<BTreeMap<String, String>>,
    refusal: Cell<Option<Refusal>>,
    now: Cell<u64>,
}

impl Storage for Browser {
    fn size(&self) -> usize {
        self.entries.borrow().len()
    }

    fn keys(&self) -> Vec<Key> {
        self.entries
            .borrow()
            .keys()
            .filter_map(|name| Key::parse(name))
            .collect()
    }

    fn get(&self, key: &Key) -> Option<String> {
        self.entries.borrow().get(&key.to_string()).cloned()
    }

    fn check_room(&self) -> Result<(), Refusal> {
        self.refusal.get().map_or(Ok(()), Err)
    }

    fn set(&self, key: &Key, text: Option<&str>) -> Result<(), Refusal> {
        let mut entries = self.entries.borrow_mut();
        match (text, self.refusal.get()) {
            (Some(_), Some(refusal)) => return Err(refusal),
            (Some(text), None) => entries.insert(key.to_string(), text.to_owned()),
            (None, _) => entries.remove(&key.to_string()),
        };
        Ok(())
    }
}

impl Browser {
    fn with(entries: &[(&str, &str)]) -> Rc<Self> {
        let browser = Rc::new(Self::default());
        for (name, text) in entries {
            browser.put(name, text);
        }
        browser
    }

    fn put(&self, name: &str, text: &str) {
        self.entries
            .borrow_mut()
            .insert(name.to_owned(), text.to_owned());
    }

    fn tick(&self) -> u64 {
        self.now.replace(self.now.get() + 1) + 1
    }

    fn open(self: &Rc<Self>, fragment: &str) -> Tab {
        let mut state = State::new(&**self, fragment, self.tick(), self.tick() << 16);
        state.save(&**self);
        state.load_unread(&**self, usize::MAX);
        Tab {
            state,
            browser: self.clone(),
        }
    }
}

/// A tab hears of other tabs' changes only when it is told to listen.
struct Tab {
    state: State,
    browser: Rc<Browser>,
}

impl Deref for Tab {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl DerefMut for Tab {
    fn deref_mut(&mut self) -> &mut State {
        &mut self.state
    }
}

impl Tab {
    /// A first visit, to an address with this fragment.
    fn at(fragment: &str) -> Self {
        Browser::with(&[]).open(fragment)
    }

    fn another(&self, fragment: &str) -> Self {
        self.browser.open(fragment)
    }

    fn reloaded(&self) -> Self {
        self.another(&self.fragment())
    }

    fn apply(&mut self, action: Action) {
        self.state.now = self.browser.tick();
        self.state.apply(action);
        self.state.save(&*self.browser);
    }

    fn listen(&mut self) {
        self.state.catch_up(&*self.browser);
        self.state.save(&*self.browser);
    }

    fn visit(&mut self, fragment: &str) {
        self.apply(Action::Visit(fragment.to_owned()));
    }

    fn paste(&mut self, text: &str) {
        self.apply(Action::Open(text.into()));
    }

    fn named(&self, name: &str) -> inarow::Cell {
        let rules = self.table.rules();
        rules
            .cells()
            .find(|&cell| rules.cell_name(cell) == name)
            .unwrap()
    }

    fn click(&mut self, names: &str) {
        for name in names.split(' ') {
            self.apply(Action::Play(self.named(name)));
        }
    }

    fn step_to(&mut self, ply: usize) {
        self.apply(Action::GoTo(self.table.timeline().node_at(ply)));
    }

    fn answer(&mut self, answer: Answer, is_last: bool) {
        self.apply(Action::Answer(
            self.request.as_ref().unwrap().id,
            answer,
            is_last,
        ));
    }

    fn answer_move(&mut self, name: &str) {
        self.answer(Answer::Move(self.named(name)), true);
    }

    fn task(&self) -> Option<Task> {
        self.request.as_ref().map(|request| request.task)
    }

    fn moves(&self) -> String {
        self.table.game().moves()
    }

    /// The main line of each game in the library, newest first.
    fn games(&self) -> Vec<String> {
        let games = self.library.games().iter();
        games
            .map(|game| game.tree.to_tree().unwrap().main_line().moves())
            .collect()
    }

    /// The moves that go on from the position shown.
    fn variations(&self) -> Vec<String> {
        let cells = self.table.timeline().tree().variations();
        cells
            .map(|cell| self.table.rules().move_name(cell))
            .collect()
    }

    fn sgf(&self) -> String {
        self.table
            .to_record(RecordFormat::Sgf)
            .unwrap()
            .0
            .replace('\n', "")
    }

    /// The wins of X and O, and the draws.
    fn points(&self) -> [u32; 3] {
        let score = self.score();
        [score.wins(Player::X), score.wins(Player::O), score.draws()]
    }
}
