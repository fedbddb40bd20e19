//! A browser and its tabs, for tests that drive the state by actions as the page does.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::Deref;
use std::rc::Rc;
use std::time::Duration;

use inarow::{Player, RecordFormat, Rules, Seat};
use inarow_worker::{Analyst, Answer, Host, Message, Request, Task};

use crate::app::{Action, State};
use crate::browser::files::File;
use crate::browser::searcher::Report;
use crate::browser::storage::{Refusal, Storage};
use crate::table::{Setup, to_record};
use crate::{analysis, play};

/// One browser's storage and clock.
#[derive(Default)]
pub struct Browser {
    entries: RefCell<BTreeMap<String, String>>,
    pub refusal: Cell<Option<Refusal>>,
}

thread_local! {
    /// No two browsers do anything at the same moment.
    static NOW: Cell<u64> = const { Cell::new(0) };
}

fn tick() -> u64 {
    NOW.replace(NOW.get() + 10) + 10
}

impl Storage for Browser {
    fn names(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }

    fn get(&self, name: &str) -> Option<String> {
        self.entries.borrow().get(name).cloned()
    }

    fn set(&self, name: &str, text: Option<&str>) -> Result<(), Refusal> {
        let mut entries = self.entries.borrow_mut();
        match (text, self.refusal.get()) {
            (Some(_), Some(refusal)) => return Err(refusal),
            (Some(text), None) => entries.insert(name.to_owned(), text.to_owned()),
            (None, _) => entries.remove(name),
        };
        Ok(())
    }
}

impl Browser {
    pub fn new() -> Rc<Self> {
        Rc::default()
    }

    /// One whose storage holds a JSON list of names and texts.
    pub fn with(entries: &str) -> Rc<Self> {
        let browser = Self::new();
        for (name, text) in serde_json::from_str::<Vec<(String, String)>>(entries).unwrap() {
            browser.put(&name, &text);
        }
        browser
    }

    pub fn put(&self, name: &str, text: &str) {
        self.entries.borrow_mut().insert(name.into(), text.into());
    }

    pub fn open(self: &Rc<Self>, fragment: &str) -> Tab {
        self.come_to(fragment, None)
    }

    fn come_to(self: &Rc<Self>, fragment: &str, own: Option<&str>) -> Tab {
        let state = State::new(self.clone(), fragment, own, tick(), tick() << 16);
        let browser = self.clone();
        let mut tab = Tab { state, browser };
        tab.listen();
        tab
    }
}

/// A worker's host, on which time stands still.
#[derive(Default)]
struct Inbox(Cell<Option<Message>>);

impl Host for Inbox {
    fn now(&self) -> Duration {
        Duration::ZERO
    }

    fn seed(&self) -> u64 {
        1
    }

    fn send(&self, message: Message) {
        self.0.set(Some(message));
    }

    fn publish(&self, _: &[u8]) -> String {
        String::new()
    }
}

/// The worker's last answer to a request that it can settle.
pub fn ask(analyst: &mut Analyst, request: Request) -> Answer {
    let inbox = Inbox::default();
    analyst.follow(Some(request), &inbox);
    while analyst.is_busy() {
        analyst.work(&inbox);
    }
    match inbox.0.take() {
        Some(Message::Done(_, answer)) => answer,
        other => panic!("{other:?}"),
    }
}

/// A tab hears of other tabs' changes only when it is told to listen.
pub struct Tab {
    pub state: State,
    pub browser: Rc<Browser>,
}

impl Deref for Tab {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl Tab {
    /// A first visit, to an address with this fragment.
    pub fn at(fragment: &str) -> Self {
        Browser::new().open(fragment)
    }

    pub fn another(&self, fragment: &str) -> Self {
        self.browser.open(fragment)
    }

    pub fn address(&self) -> String {
        self.fragment().unwrap()
    }

    pub fn reloaded(&self) -> Self {
        let own = self.table.entry().short_link();
        self.browser.come_to(&self.address(), Some(&own))
    }

    pub fn apply(&mut self, action: Action) {
        self.state.apply(action, tick());
    }

    pub fn play(&mut self, action: play::Action) {
        self.apply(Action::Play(action));
    }

    pub fn promote(&mut self) {
        self.play(play::Action::Edit(play::Edit::Promote));
    }

    /// Has a real worker answer, until nothing more is asked.
    pub fn work(&mut self) {
        let mut analyst = Analyst::default();
        while let Some(request) = self.work.request.clone() {
            self.answer(ask(&mut analyst, (*request).clone()), true);
        }
    }

    pub fn analyse(&mut self, action: analysis::Action) {
        self.apply(Action::Analysis(action));
    }

    pub fn listen(&mut self) {
        self.apply(Action::Stored);
    }

    pub fn visit(&mut self, fragment: &str) {
        self.apply(Action::Visit(fragment.to_owned(), None));
    }

    pub fn paste(&mut self, text: &str) {
        self.apply(Action::Open(vec![File::pasted(text.into())]));
    }

    pub fn new_game(&mut self) {
        self.apply(Action::NewGame(self.table.rules()));
    }

    pub fn set_rules(&mut self, rules: Rules) {
        self.apply(Action::NewGame(rules));
    }

    /// Seats as a link has them.
    pub fn seat(&mut self, seats: &str) {
        let seats = seats.split(',').map(|seat| seat.parse().unwrap());
        self.set_up(|setup| setup.seats = seats.collect());
    }

    /// Sends the opponent's form with a change.
    pub fn set_up(&mut self, change: impl FnOnce(&mut Setup)) {
        let mut setup = Setup::like(self.table.played());
        change(&mut setup);
        self.apply(Action::SetUp(setup.into()));
    }

    #[expect(clippy::unused_self, reason = "it reads as what the tab does")]
    pub fn wait(&mut self, ms: u64) {
        NOW.set(NOW.get() + ms);
    }

    pub fn seats(&self) -> String {
        let seats = self.table.played().seats().iter();
        seats.map(Seat::to_string).collect::<Vec<_>>().join(",")
    }

    pub fn named(&self, name: &str) -> inarow::Cell {
        let rules = self.table.rules();
        let mut cells = rules.cells();
        cells.find(|&cell| rules.cell_name(cell) == name).unwrap()
    }

    pub fn click(&mut self, names: &str) {
        for name in names.split(' ') {
            self.apply(Action::Choose(self.named(name)));
        }
    }

    pub fn step_to(&mut self, ply: usize) {
        self.analyse(analysis::Action::GoTo(self.table.timeline().node_at(ply)));
    }

    pub fn answer(&mut self, answer: Answer, is_last: bool) {
        let id = self.work.request.as_ref().unwrap().id;
        self.apply(Action::Worker(Report::Answer(id, answer.into(), is_last)));
    }

    pub fn answer_move(&mut self, name: &str) {
        self.answer(Answer::Move(self.named(name)), true);
    }

    pub fn task(&self) -> Option<Task> {
        self.work.request.as_ref().map(|request| request.task)
    }

    /// The moves of the position shown.
    pub fn moves(&self) -> String {
        self.table.game().moves()
    }

    /// The main line of each game in the library, newest first.
    pub fn games(&self) -> Vec<String> {
        let games = self.library.newest_first().into_iter();
        let trees = games.map(|game| game.tree.to_tree().unwrap());
        trees.map(|tree| tree.main_line().moves()).collect()
    }

    /// The moves that go on from the position shown.
    pub fn variations(&self) -> Vec<String> {
        let cells = self.table.timeline().tree().variations();
        cells.map(|it| self.table.rules().move_name(it)).collect()
    }

    pub fn sgf(&self) -> String {
        let record = to_record(self.table.played(), RecordFormat::Sgf);
        record.unwrap().0.replace('\n', "")
    }

    /// The wins of X and O, and the draws.
    pub fn points(&self) -> [u32; 3] {
        let score = self.library.score(self.table.played());
        [score.wins(Player::X), score.wins(Player::O), score.draws()]
    }
}
