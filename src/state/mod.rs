//! Everything the page knows, and how each action changes it. Nothing here touches the browser.

mod action;
mod analysis_board;
mod calls;
mod counters;
mod findings;
mod form;
mod friend;
mod handover;
mod importing;
mod keeping;
mod library;
mod live;
mod loading;
mod migration;
mod opening;
mod pasting;
mod playing;
mod problem;
mod puzzle;
mod review;
mod saving;
mod table;
mod timeline;
mod view;
mod work;

#[cfg(all(test, not(target_family = "wasm")))]
mod tests;

use std::ops::RangeInclusive;
use std::rc::Rc;

use inarow::tiles::{Hand, TileError};
use inarow::{Cell, Game, NodeId, Rules};
use inarow_worker::{Listing, Request};

pub use action::Action;
pub use analysis_board::{AnalysisBoard, Edit};
pub use calls::{Call, Reply, Wish};
pub use counters::Counters;
pub use findings::Findings;
pub use form::Form;
pub use friend::Pending;
pub use keeping::Deleted;
pub use library::{Library, Score};
pub use live::{Live, News};
pub use opening::OWN_GAME;
pub use pasting::Opened;
pub use playing::{Happening, Run};
pub use problem::Problem;
pub use puzzle::{Puzzle, Stage};
pub use review::{Comparison, Review};
pub use saving::{Refusal, Storage};
pub use table::{LIVE_GAME, Table, only_person, seat_index};
pub use timeline::{Timeline, target};
pub use view::{DAILY, Tool, View};
pub use work::Outage;

use crate::HAS_TOOLS;
use crate::stored::{Key, Settings};
use handover::Awaited;
use loading::Unread;
use saving::Unsaved;

/// How far a board zooms out and in, in steps.
pub const ZOOM: RangeInclusive<i8> = -3..=4;

#[derive(Clone, Default)]
pub struct State {
    pub view: View,
    pub tool: Option<Tool>,
    pub settings: Settings,
    /// The game that is being played.
    pub table: Table,
    /// The last thing that happened on a board, and how many things have.
    pub happened: (u32, Happening),
    /// Whether nothing has been chosen or played since a visit to the bare address. Until then the
    /// address stays bare, so that a bookmark is of the site and not of one game.
    is_home: bool,
    awaited: Awaited,

    pub pending: Option<Pending>,
    pub live: Option<Live>,
    /// What should be asked of the server now.
    pub call: Option<Rc<Call>>,
    /// Why that call is being made again.
    pub delay: Option<Reply>,

    pub library: Rc<Library>,
    /// Oldest first.
    pub deleted: Vec<Deleted>,
    /// How many games the file had that was just imported.
    pub imported: Option<usize>,
    opened: Option<Opened>,
    unread: Unread,
    unsaved: Vec<Unsaved>,
    last_written: Option<Rc<str>>,
    /// Format 1's entry, once this tab has migrated it.
    migrated: Option<String>,
    /// Why there are changes that are not stored.
    pub refusal: Option<Refusal>,
    /// The time, in milliseconds since 1970.
    pub now: u64,
    /// It starts at random and counts up, to make ids and seeds.
    counter: u64,

    pub findings: Findings,
    pub review: Option<Review>,
    pub board: Rc<AnalysisBoard>,
    pub puzzle: Option<Puzzle>,
    /// The game that How it works explains.
    pub lesson: Game,
    /// The two hands of Winning Tile, as typed.
    pub hands: [String; 2],
    /// The lists of games that have been asked for and are not yet made.
    pub listings: Vec<Listing>,
    /// What the worker should be doing now.
    pub request: Option<Rc<Request>>,
    requests_made: u32,
    /// What was wrong with the last thing tried.
    pub problem: Option<Rc<Problem>>,
    pub outage: Option<Outage>,
}

impl State {
    /// The state on arrival at an address with this fragment. `seed` is a random number.
    pub fn new(storage: &dyn Storage, fragment: &str, now: u64, seed: u64) -> Self {
        let mut state = Self {
            now,
            // Until the first save has shown otherwise.
            refusal: Some(Refusal::Full),
            counter: seed,
            requests_made: seed as u32,
            ..Self::default()
        };
        state.load_first(storage, fragment);
        let last = state.migrate(storage).or_else(|| {
            let link = storage.get(&Key::Last)?.parse().ok()?;
            Some(state.table_at(link))
        });
        state.table.id = state.new_id();
        state.change_table(|table| *table = last.unwrap_or_else(|| table.clone()));
        state.is_home = state.table.is_blank();
        state.tool = state.settings.analysis.then_some(Tool::Analysis);
        state.apply(Action::Visit(fragment.to_owned()));
        state
    }

    /// What there is to say of this game's file, if it has just been opened.
    pub fn opened(&self) -> Option<&Opened> {
        self.opened.as_ref().filter(|it| it.id == self.table.id)
    }

    pub fn apply(&mut self, action: Action) {
        if action.is_deliberate() {
            (self.problem, self.imported, self.happened.1) = (None, None, Happening::Nothing);
        }
        let action = if HAS_TOOLS && self.table.friend.is_some() {
            self.apply_to_friend(action)
        } else {
            Some(action)
        };
        if let Some(Err(problem)) = action.map(|action| self.apply_to_game(action)) {
            self.problem = Some(problem.into());
        }
        self.plan_work();
    }

    /// What every build of the page does.
    fn apply_to_game(&mut self, action: Action) -> Result<(), Problem> {
        match action {
            Action::Play(cell) if self.view == View::Play => self.choose(cell)?,
            Action::Undo if self.tool == Some(Tool::Review) => self.undo_or_redo(Table::look_back),
            Action::Undo => self.undo_or_redo(Table::undo),
            Action::Redo => self.undo_or_redo(Table::redo),
            Action::PlayOn => self.change_table(|table| table.waits = false),
            Action::NewGame => self.start_again(self.table.rules()),
            Action::Rematch => self.rematch(),
            Action::SetRules(rules) => {
                if rules != self.table.rules() {
                    self.change_settings(|settings| settings.zoom = 0);
                }
                self.start_again(rules);
            }
            Action::Invite => self.pending = Some(Pending::Inviting(self.table.rules())),
            Action::SetSeats(seats) => self.change_table(|table| table.seat(seats)),
            Action::ResetScore => self.reset_score(),
            Action::Visit(fragment) => self.visit(&fragment)?,
            Action::Open(file) if !HAS_TOOLS => self.await_file(file),
            Action::Hint if self.view == View::Play => {
                self.findings.wants_hint = self.table.is_persons_turn();
            }
            Action::Show(tool) => {
                self.tool = tool;
                self.change_settings(|settings| settings.analysis = tool == Some(Tool::Analysis));
            }
            Action::Answer(id, answer, is_last) => self.take_answer(id, answer, is_last),
            Action::Down(outage) => self.outage = Some(outage),
            Action::Recover => self.outage = None,
            Action::SetNumbers(on) => self.change_settings(|settings| settings.numbers = on),
            Action::SetMuted(on) => self.change_settings(|settings| settings.muted = on),
            Action::SetTheme(theme) => self.change_settings(|settings| settings.theme = theme),
            Action::SetLanguage(language) => {
                self.change_settings(|settings| settings.language = language);
            }
            Action::Zoom(steps) => {
                self.change_settings(|settings| {
                    settings.zoom = settings.zoom.saturating_add(steps);
                });
            }
            Action::Fail(problem) => return Err(problem),
            action if HAS_TOOLS => self.apply_to_tools(action)?,
            _ => {}
        }
        Ok(())
    }

    fn apply_to_tools(&mut self, action: Action) -> Result<(), Problem> {
        match action {
            Action::Play(cell) if self.view == View::Puzzles => self.attempt_puzzle(cell)?,
            Action::Play(cell) if self.view == View::About => match self.lesson.play(cell) {
                Ok(_) => self.announce(Happening::Played),
                Err(error) => self.refuse(cell, error)?,
            },
            Action::Hear(news) => self.take_news(news)?,
            Action::Reply(reply) => self.take_reply(reply)?,
            Action::GoTo(node) => self.go_to(node),
            Action::ShowLine(line, shown) => self.show_line(&line, shown),
            Action::MakeMainLine => self.change_table(Table::make_main_line),
            Action::Open(file) => self.open(&file)?,
            Action::Delete(key) => self.delete(&key),
            Action::UndoDelete => self.undo_delete(),
            Action::Hint if self.puzzle.as_ref().is_some_and(Puzzle::takes_moves) => {
                self.findings.wants_hint = true;
                self.score_puzzle(false);
            }
            Action::GoDeeper => {
                (self.findings.has_stopped, self.findings.deepened) =
                    (false, self.findings.deepened + 1);
            }
            Action::TryAgain(Some(node)) => self.start_retry(node),
            Action::TryAgain(None) => self.end_retry(),
            Action::Edit(Edit::CopyGame) if self.table.is_playing_friend() => {}
            Action::Edit(edit) => Rc::make_mut(&mut self.board).edit(edit, self.table.game())?,
            Action::NextPuzzle(rules) => self.next_puzzle(rules),
            Action::SetSide(side) => {
                self.lesson = Game::new(Rules::new(side, side, side).map_err(Problem::Rules)?);
            }
            Action::List(listing) if !self.listings.contains(&listing) => {
                self.listings.push(listing);
            }
            Action::SetHands(hands) => self.set_hands(hands)?,
            Action::SetCounts(on) => self.change_settings(|settings| settings.counts = on),
            _ => {}
        }
        Ok(())
    }

    fn go_to(&mut self, node: NodeId) {
        if self.view == View::Solve {
            Rc::make_mut(&mut self.board).go_to(node);
        } else {
            self.change_table(|table| table.go_to(node));
        }
        self.announce(Happening::Stepped);
    }

    fn show_line(&mut self, line: &[Cell], shown: usize) {
        let node = if self.view == View::Solve {
            let board = Rc::make_mut(&mut self.board);
            board.is_setting_up = false;
            board
                .position
                .as_mut()
                .map(|timeline| timeline.add_variation(line, shown))
                .unwrap_or_default()
        } else {
            self.table.add_variation(line, shown)
        };
        self.go_to(node);
        self.table.waits |= self.view == View::Play;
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
        let mut settings = self.settings.clone();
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
