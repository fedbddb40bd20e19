//! The shell. It holds each feature's state, passes each action to the feature that owns it, and
//! keeps the browser in step.

mod action;
mod addresses;
mod files;
mod pages;
mod root;
#[cfg(test)]
pub mod tests;
mod theme;
mod view;
mod work;

use std::collections::VecDeque;
use std::rc::Rc;

use inarow::{Cell, Game, Rules, Seat};
use inarow_match::{Step, seat_index};

pub use action::{Action, Setting};
pub use pages::{Tool, View};
pub use root::start;

use crate::analysis::{self, Analysis};
use crate::browser::storage::Storage;
use crate::friend::{self, Friends, Pending};
use crate::learn::{self, Learn};
use crate::library::{self, Ending, Entry, Friend, Library, empty};
use crate::play;
use crate::table::{Setup, Table};
use crate::words::{Happening, Problem};
use files::{Opened, Question};
use work::Work;

pub struct State {
    pub library: Library,
    pub table: Table,
    pub friends: Friends,
    pub analysis: Analysis,
    pub learn: Learn,

    pub view: View,
    pub tool: Option<Tool>,
    pub work: Work,
    /// The last thing that happened on a board, and how many things have.
    happened: (u32, Happening),
    /// What was wrong with the last thing tried.
    pub problem: Option<Problem>,
    pub opened: Option<Opened>,
    pub questions: VecDeque<Question>,
    /// A new game that waits for a word on the live game that it would leave.
    pub leaving: Option<Action>,
    /// The empty game that a visit without a link began with. While it is shown the address stays
    /// bare, so that a bookmark is of the site and not of one game.
    home: Option<String>,
}

impl State {
    /// The state on arrival at an address, as in [`Action::Visit`]. `seed` is a random number.
    pub fn new(
        storage: Rc<dyn Storage>,
        fragment: &str,
        own: Option<&str>,
        now: u64,
        seed: u64,
    ) -> Self {
        let mut library = Library::new(storage, now, seed);
        let last = own
            .and_then(|link| library.resume(link))
            .or_else(|| library.last());
        let entry = last.unwrap_or_else(|| {
            Entry::new(
                library.new_id(),
                empty(Rules::default()),
                &play::FIRST_SEATS,
            )
        });
        let mut state = Self {
            home: (fragment.len() < 2 || View::at(fragment).is_some()).then(|| entry.short_link()),
            tool: library.settings().analysis.then_some(Tool::Analysis),
            table: Table::open(entry, &mut library),
            library,
            friends: Friends::default(),
            analysis: Analysis::default(),
            learn: Learn::default(),
            view: View::Play,
            work: Work::default(),
            happened: (0, Happening::Nothing),
            problem: None,
            opened: None,
            questions: VecDeque::new(),
            leaving: None,
        };
        state.problem = state.visit(fragment).err();
        state.settle();
        state
    }

    pub fn apply(&mut self, action: Action, now: u64) {
        self.library.set_time(now);
        self.library.load();
        if action.is_deliberate() {
            (self.problem, self.happened.1) = (None, Happening::Nothing);
            self.library.forget_import();
            (self.leaving).take_if(|_| !matches!(action, Action::Leave(_)));
        }
        let is_late = action.takes_time() && play::keep_time(&mut self.table, &mut self.library);
        if is_late && action.is_for_match() {
            return self.settle();
        }
        // A link says for itself which tool is open.
        let is_link = matches!(action, Action::Visit(..) | Action::Open(_))
            || matches!(self.friends.pending(), Some(Pending::Opening(_)));
        if is_link || matches!(&action, Action::Learn(it) if !matches!(it, learn::Action::Hint)) {
            self.analysis.drop_hint();
        }
        let before = self.table.id().to_owned();
        match self.route(action) {
            Ok(Happening::Nothing) => {}
            Ok(happening) => self.happened = (self.happened.0.wrapping_add(1), happening),
            Err(problem) => {
                self.tool = (problem == Problem::NotSent)
                    .then_some(Tool::Share)
                    .or(self.tool);
                self.problem = Some(problem);
            }
        }
        if !is_link && self.table.id() != before {
            let has_friend = self.table.entry().friend.is_some();
            self.tool
                .take_if(|tool| has_friend || *tool == Tool::Review);
        }
        self.settle();
    }

    /// Stores what has changed, and works out what follows from the state.
    fn settle(&mut self) {
        if self.view != View::Play || self.friends.pending().is_some() {
            self.table.stop_clock();
        }
        self.library.save();
        self.table.catch_up(&self.library);
        (self.friends).plan(&self.table, &self.library, self.view == View::Games);
        let is_pending = self.friends.pending().is_some();
        self.tool = self.tool.filter(|&tool| is_pending || self.allows(tool));
        let is_reviewing = self.view == View::Play && self.tool == Some(Tool::Review);
        self.analysis.follow_review(&mut self.table, is_reviewing);
        self.analysis.follow(self.position().cloned().as_ref());
        self.learn.plan(self.view == View::Learn, &self.library);
        self.plan_work();
    }

    fn route(&mut self, action: Action) -> Result<Happening, Problem> {
        let (table, library) = (&mut self.table, &mut self.library);
        match action {
            Action::Play(action) => {
                if matches!(action, play::Action::Edit(_)) {
                    self.analysis.keep_place(table);
                }
                return play::apply(action, table, library);
            }
            Action::Friend(action) => {
                return self
                    .friends
                    .apply(action, self.tool.is_some(), table, library);
            }
            Action::Analysis(action) => return self.analysis.apply(action, table, library),
            Action::Learn(action) => {
                if matches!(action, learn::Action::Hint) {
                    self.analysis
                        .apply(analysis::Action::Hint, table, library)?;
                }
                return self.learn.apply(action, library);
            }
            Action::Library(action) => {
                library.apply(action);
                if library.was_deleted(table.id()) {
                    return play::apply(play::Action::NewGame(table.rules()), table, library);
                }
            }
            Action::Choose(cell) => return self.choose(cell),
            Action::Undo if table.is_playing_friend() => {
                return self.route(Action::Friend(friend::Action::Undo));
            }
            Action::Undo if self.tool == Some(Tool::Review) => {
                return Ok(table
                    .turn_before()
                    .map_or(Happening::Nothing, |it| table.step_to(it)));
            }
            Action::Undo => return play::apply(play::Action::Undo, table, library),
            Action::SetUp(setup) if friend::is_set_up_as(table, &setup) => {
                self.remember_name(&setup);
                if friend::lacks_name(&self.table) && !self.library.settings().name.is_empty() {
                    return self.route(Action::Friend(friend::Action::Join));
                }
            }
            Action::NewGame(_) | Action::SetUp(_) if self.friends.has_company(table) => {
                self.leaving = Some(action);
            }
            Action::Leave(ending) => return self.leave(ending),
            Action::NewGame(rules) => return self.new_game(rules),
            Action::SetUp(setup) => return self.set_up(setup),
            Action::Visit(fragment, own) => self.come_to(&fragment, own.as_deref())?,
            Action::Open(files) => self.open(files)?,
            Action::Answer(reading) => self.answer(reading)?,
            Action::Show(tool) => {
                self.tool = tool;
                library.change_settings(|it| it.analysis = tool == Some(Tool::Analysis));
            }
            Action::Worker(report) => return Ok(self.take_report(report)),
            Action::Recover => self.work.outage = None,
            Action::Stored => library.read_changes(),
            Action::Set(setting) => library.change_settings(|settings| match setting {
                Setting::Numbers(on) => settings.numbers = on,
                Setting::Muted(on) => settings.muted = on,
                Setting::Theme(theme) => settings.theme = theme,
                Setting::Language(language) => settings.language = language,
                Setting::Zoom(zoom) => settings.zoom = zoom,
            }),
            Action::Fail(problem) => return Err(problem),
            Action::Export | Action::Tick | Action::Dismiss => {}
        }
        Ok(Happening::Nothing)
    }

    fn choose(&mut self, cell: Cell) -> Result<Happening, Problem> {
        self.route(if !self.takes_moves() {
            return Ok(Happening::Nothing);
        } else if self.analysis.retry().is_some() {
            Action::Analysis(analysis::Action::Try(cell))
        } else if self.table.is_playing_friend() {
            Action::Friend(friend::Action::Move(cell))
        } else {
            Action::Play(play::Action::Move(cell))
        })
    }

    fn remember_name(&mut self, setup: &Setup) {
        if let Some(you) = setup.you.or(library::you(None, &setup.seats, true)) {
            let name = setup.names.get(seat_index(you)).cloned().flatten();
            (self.library).change_settings(|it| it.name = name.unwrap_or_default());
        }
    }

    /// Takes what was chosen in the opponent's dialog.
    fn set_up(&mut self, setup: Box<Setup>) -> Result<Happening, Problem> {
        self.remember_name(&setup);
        if setup.game.rules() != self.table.rules() {
            self.library.change_settings(|settings| settings.zoom = 0);
        }
        self.route(match setup.you {
            None => Action::Play(play::Action::SetUp(setup)),
            Some(_) => Action::Friend(friend::Action::Invite(setup)),
        })
    }

    /// A new game against the same opponent. A watcher has none, and plays on this device.
    fn new_game(&mut self, rules: Rules) -> Result<Happening, Problem> {
        if rules != self.table.rules() {
            self.library.change_settings(|settings| settings.zoom = 0);
        }
        let seat = self.table.entry().friend.and_then(Friend::you);
        self.route(if seat.is_some() {
            let setup = friend::invitation_like(rules, &self.table, &self.library);
            Action::Friend(friend::Action::Invite(setup))
        } else {
            Action::Play(play::Action::NewGame(rules))
        })
    }

    fn leave(&mut self, ending: Option<Ending>) -> Result<Happening, Problem> {
        let next = self.leaving.take();
        if let Some(how) = ending.filter(|_| next.is_some() && self.table.is_playing_friend()) {
            self.route(Action::Friend(friend::Action::End(how)))?;
        }
        match next {
            Some(Action::NewGame(rules)) => self.new_game(rules),
            Some(Action::SetUp(setup)) => self.set_up(setup),
            _ => Ok(Happening::Nothing),
        }
    }

    /// Whether a person may move at the table. A move that crosses a resignation or the end of a
    /// clock must not start a variation, so after those, and a game with a friend, that takes a tool.
    fn takes_moves(&self) -> bool {
        let table = &self.table;
        if self.analysis.retry().is_some() {
            !self.analysis.has_found_better()
        } else if let Some(Step::Choose { .. }) = table.step() {
            false
        } else if table.is_playing_friend() {
            table.is_at_main_end() && self.friends.takes_move(table)
        } else {
            let is_closed = table.entry().friend.is_some() || table.shows_own_result();
            table.seat_to_move() == Some(Seat::Person) && (!is_closed || self.tool.is_some())
        }
    }

    /// Whether a tool may be opened. None that gives advice may while a friend is being played.
    fn allows(&self, tool: Tool) -> bool {
        !self.table.is_playing_friend() || matches!(tool, Tool::Moves | Tool::Share)
    }

    /// The position that the view is about.
    pub fn position(&self) -> Option<&Game> {
        match self.view {
            View::Play => self.friends.pending().is_none().then(|| self.table.game()),
            View::Puzzles => Some(&self.learn.puzzle()?.game),
            View::Solve => self.analysis.solve_position(),
            View::About => Some(self.learn.example()),
            View::Learn | View::Games | View::Tiles => None,
        }
    }
}
