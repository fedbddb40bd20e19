//! Everything the page knows, and how each action changes it. Nothing here touches the browser.

mod action;
mod findings;
mod form;
mod keeping;
mod library;
mod migration;
mod opening;
mod problem;
mod puzzle;
mod saving;
mod table;
mod timeline;
mod work;

#[cfg(all(test, not(target_family = "wasm")))]
mod tests;

use std::ops::RangeInclusive;
use std::rc::Rc;

use inarow::tiles::{Hand, TileError};
use inarow::{Cell, Game, GameTree, MoveError, ReadError, Rules};
use inarow_worker::{Listing, Request};

pub use action::{Action, Panel, View};
pub use findings::{Findings, Review};
pub use form::Form;
pub use keeping::Deleted;
pub use library::{Library, Score};
pub use opening::OWN_GAME;
pub use problem::Problem;
pub use puzzle::{Edit, Progress, Puzzle};
pub use saving::{Refusal, Storage};
pub use table::{Table, seat_index};
pub use timeline::Timeline;
pub use work::Outage;

use crate::stored::{Key, Series, Settings};
use saving::Unsaved;

/// How far a board zooms out and in, in steps.
pub const ZOOM: RangeInclusive<i8> = -3..=4;

#[derive(Clone)]
pub struct State {
    pub view: View,
    pub panel: Option<Panel>,
    pub settings: Settings,
    /// The game on the screen.
    pub table: Table,
    /// Whether nothing has been chosen or played since a visit to the bare address. Until then the
    /// address stays bare, so that a bookmark is of the site and not of one game.
    is_home: bool,

    pub library: Rc<Library>,
    /// Oldest first.
    pub deleted: Vec<Deleted>,
    /// How many games the file had that was just imported.
    pub imported: Option<usize>,
    /// The id of the record that was last opened, and why parts of its file were left out.
    skipped: Option<(String, Vec<ReadError>)>,
    unsaved: Vec<Unsaved>,
    /// Format 1's entry, once this tab has migrated it.
    migrated: Option<String>,
    /// Why there are changes that are not stored.
    pub refusal: Option<Refusal>,
    /// The time, in milliseconds since 1970.
    pub now: u64,
    next_id: u64,

    pub findings: Findings,
    pub review: Option<Review>,
    pub puzzle: Puzzle,
    /// The two hands of Winning Tile, as typed.
    pub hands: [String; 2],
    /// The lists of games that have been asked for and are not yet made.
    pub listings: Vec<Listing>,
    /// What the worker should be doing now.
    pub request: Option<Rc<Request>>,
    requests_made: u32,
    /// What was wrong with the last thing tried.
    pub problem: Option<Problem>,
    pub outage: Option<Outage>,
}

impl State {
    /// The state on arrival at an address with this fragment. `seed` is a random number.
    pub fn new(storage: &dyn Storage, fragment: &str, now: u64, seed: u64) -> Self {
        let mut state = Self {
            view: View::Play,
            panel: None,
            settings: Settings::default(),
            table: Table::first(String::new()),
            is_home: false,
            library: Rc::default(),
            deleted: Vec::new(),
            imported: None,
            skipped: None,
            unsaved: Vec::new(),
            migrated: None,
            refusal: None,
            now,
            next_id: seed,
            findings: Findings::default(),
            review: None,
            puzzle: Puzzle::default(),
            hands: Default::default(),
            listings: Vec::new(),
            request: None,
            requests_made: 0,
            problem: None,
            outage: None,
        };
        state.load_all(storage);
        let last = state.migrate(storage).or_else(|| {
            let link = storage.get(&Key::Last)?.parse().ok()?;
            Some(state.table_at(link))
        });
        state.table = last.unwrap_or_else(|| Table::first(state.new_id()));
        state.keep_table();
        state.is_home = state.table.is_blank();
        state.panel = (state.settings.analysis || state.settings.counts).then_some(Panel::Learn);
        state.apply(Action::Visit(fragment.to_owned()));
        state
    }

    /// The fragment that the address should have.
    pub fn fragment(&self) -> String {
        match self.view {
            View::Play if self.is_home && self.table.is_blank() => String::new(),
            View::Play => self.table.address().to_string(),
            view => view.fragment().to_owned(),
        }
    }

    pub fn score(&self) -> Score {
        self.library.score(self.table.rules(), self.table.seats())
    }

    /// Why parts of this game's file were left out, if it has just been opened.
    pub fn skipped(&self) -> &[ReadError] {
        let skipped = self.skipped.as_ref().filter(|(id, _)| *id == self.table.id);
        skipped.map_or(&[], |(_, reasons)| reasons)
    }

    pub fn apply(&mut self, action: Action) {
        if action.is_deliberate() {
            (self.problem, self.imported) = (None, None);
        }
        if let Err(problem) = self.try_to_apply(action) {
            self.problem = Some(problem);
        }
        self.plan_work();
    }

    fn try_to_apply(&mut self, action: Action) -> Result<(), Problem> {
        match action {
            Action::Play(cell) if self.table.is_persons_turn() => {
                // Anyone can see why a taken cell takes no move.
                if let Err(MoveError::Forbidden(foul)) = self.play(cell) {
                    return Err(Problem::Forbidden(self.table.rules().cell_name(cell), foul));
                }
            }
            Action::Play(_) | Action::Dismiss => {}
            Action::Undo => self.change_table(Table::undo),
            Action::Redo => self.change_table(Table::redo),
            Action::GoTo(node) => self.change_table(|table| table.go_to(node)),
            Action::PlayOnFrom(node) => self.change_table(|table| {
                table.go_to(node);
                table.waits = false;
            }),
            Action::MakeMainLine => self.change_table(Table::make_main_line),
            Action::NewGame => self.new_game(self.table.rules()),
            Action::SetRules(rules) => {
                if rules != self.table.rules() {
                    self.change_settings(|settings| settings.zoom = 0);
                }
                self.new_game(rules);
            }
            Action::SetSeats(seats) => self.change_table(|table| table.seat(seats)),
            Action::ResetScore => self.reset_score(),

            Action::Visit(fragment) => self.visit(&fragment)?,
            Action::Open(file) => self.open(&file)?,
            Action::Delete(key) => self.delete(key),
            Action::UndoDelete => self.undo_delete(),

            Action::Hint => self.findings.wants_hint = self.table.is_persons_turn(),
            Action::Review => self.start_review(),
            Action::List(listing) if self.listings.contains(&listing) => {}
            Action::List(listing) => self.listings.push(listing),
            Action::Puzzle(edit) => self.puzzle.apply(edit, self.table.game())?,
            Action::SetHands(hands) => self.set_hands(hands)?,
            Action::Answer(id, answer, is_last) => self.take_answer(id, answer, is_last)?,
            Action::WorkerDown(outage) => self.outage = Some(outage),
            Action::Retry => self.outage = None,

            Action::Show(panel) => self.panel = panel,
            Action::SetAnalysis(on) => self.change_settings(|settings| settings.analysis = on),
            Action::SetCounts(on) => self.change_settings(|settings| settings.counts = on),
            Action::SetTheme(theme) => self.change_settings(|settings| settings.theme = theme),
            Action::Zoom(steps) => {
                self.change_settings(|settings| {
                    settings.zoom = settings.zoom.saturating_add(steps)
                });
            }
            Action::Fail(problem) => return Err(problem),
        }
        Ok(())
    }

    fn change_table(&mut self, change: impl FnOnce(&mut Table)) {
        change(&mut self.table);
        self.keep_table();
    }

    fn series(&self) -> Series {
        self.library.series(self.table.rules(), self.table.seats())
    }

    fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.table.play(cell, self.series().number)?;
        self.keep_table();
        Ok(())
    }

    fn new_game(&mut self, rules: Rules) {
        self.table = Table::new(
            self.new_id(),
            GameTree::new(&Game::new(rules)),
            self.table.seats(),
        );
        self.keep_table();
    }

    fn reset_score(&mut self) {
        let mut series = self.series();
        series.number = series.number.wrapping_add(1);
        series.carried.fill(0);
        self.keep_series(series);
    }

    fn start_review(&mut self) {
        self.review = self.can_review().then(|| Review::of(&self.table));
        self.panel = Some(Panel::Learn);
    }

    fn set_hands(&mut self, hands: [String; 2]) -> Result<(), Problem> {
        self.hands = hands;
        (1..)
            .zip(&self.hands)
            .try_for_each(|(number, text)| match text.parse::<Hand>() {
                Ok(_) | Err(TileError::EmptyHand) => Ok(()),
                Err(error) => Err(Problem::Hand(number, error)),
            })
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings;
        change(&mut settings);
        if settings != self.settings {
            self.set_settings(settings);
            self.mark_unsaved(Key::Settings);
        }
    }

    fn set_settings(&mut self, settings: Settings) {
        let zoom = settings.zoom.clamp(*ZOOM.start(), *ZOOM.end());
        self.settings = Settings { zoom, ..settings };
    }
}
