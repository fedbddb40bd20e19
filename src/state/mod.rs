//! Everything the page knows, and how each action changes it. Nothing here touches the browser.

mod action;
mod findings;
mod form;
mod puzzle;
mod table;
mod timeline;
mod work;

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::rc::Rc;

use inarow::tiles::{Hand, TileError};
use inarow::{
    Cell, Game, GameResult, GameTree, Link, MoveError, Record, RecordFormat, Seat, Unsupported,
    WinReason, decode,
};
use inarow_worker::{Request, Task};

pub use action::{Action, Panel, View};
pub use findings::{Findings, Review};
pub use form::Form;
pub use puzzle::{Edit, Progress, Puzzle};
pub use table::{Table, seat_index};
pub use timeline::Timeline;
pub use work::Outage;

use crate::stored::{Settings, Stored, Unreadable};
use crate::words;

/// How far a board zooms out and in, in steps.
pub const ZOOM: RangeInclusive<i8> = -3..=4;

#[derive(Clone, Default)]
pub struct State {
    pub view: View,
    pub panel: Option<Panel>,
    pub settings: Settings,
    /// The game on the screen.
    pub table: Table,
    /// The visitor's own game, put aside while a link or a record is being looked at.
    pub shelved: Option<Table>,
    /// The record that the game came from, for its names and comments.
    pub record: Option<Rc<Record>>,
    pub findings: Findings,
    pub review: Option<Review>,
    pub puzzle: Puzzle,
    /// The two hands of Winning Tile, as typed.
    pub hands: [String; 2],
    /// The list of games that has been asked for and is not yet made.
    pub listing: Option<Task>,
    /// What the worker should be doing now.
    pub request: Option<Request>,
    requests_made: u32,
    /// What was wrong with the last thing tried.
    pub error: Option<String>,
    pub outage: Option<Outage>,
    /// Why the stored data could not be read. Nothing is saved over it without consent.
    pub unreadable: Option<Unreadable>,
}

impl State {
    /// The state on arrival, from what was stored and the fragment of the address.
    pub fn new(stored: Result<Option<Stored>, Unreadable>, fragment: &str) -> Self {
        let mut state = Self::default();
        match stored {
            Ok(Some(Stored { game, settings })) => {
                state.table = Table::restore(game);
                state.settings = settings;
                state.zoom_by(0);
                state.panel = (settings.analysis || settings.counts).then_some(Panel::Learn);
            }
            Ok(None) => {}
            Err(unreadable) => state.unreadable = Some(unreadable),
        }
        state.apply(Action::Visit(fragment.to_owned()));
        state
    }

    /// The fragment that the address should have.
    pub fn fragment(&self) -> String {
        self.fragment_of(self.view)
    }

    pub fn fragment_of(&self, view: View) -> String {
        view.fragment()
            .map_or_else(|| self.table.link(), str::to_owned)
    }

    /// The record that was opened, while the game has no other moves than its main line.
    fn unchanged_record(&self) -> Option<&Record> {
        let record = self.record.as_deref();
        record.filter(|record| record.game.history() == self.table.timeline().line())
    }

    /// The record's result, where its last position is shown and that does not decide the game.
    pub fn recorded_result(&self) -> Option<GameResult> {
        let timeline = self.table.timeline();
        let is_shown = timeline.is_at_end() && timeline.to_move().is_some();
        self.unchanged_record().filter(|_| is_shown)?.tree.result()
    }

    /// The game as a file. An opened record keeps as much as `format` holds, and if that is not
    /// all, the reason comes with it.
    pub fn to_record(
        &self,
        format: RecordFormat,
    ) -> Result<(String, Option<Unsupported>), Unsupported> {
        let game = self.table.timeline().whole();
        let moves = game.to_record(format)?;
        let Some(record) = self.unchanged_record() else {
            return Ok((moves, None));
        };
        let reason = match record.tree.to_record(format) {
            Ok(whole) => return Ok((whole, None)),
            Err(reason) => reason,
        };
        let mut main_line = GameTree::new(&game);
        main_line.names_mut().clone_from_slice(record.tree.names());
        main_line.set_result(record.tree.result().map(|result| {
            result
                .winner()
                .map_or(GameResult::Draw, |player| GameResult::Win {
                    player,
                    by: WinReason::Unknown,
                })
        }));
        Ok((main_line.to_record(format).unwrap_or(moves), Some(reason)))
    }

    pub fn to_stored(&self) -> Stored {
        Stored {
            game: self.shelved.as_ref().unwrap_or(&self.table).to_stored(),
            settings: self.settings,
        }
    }

    pub fn apply(&mut self, action: Action) {
        if action.is_deliberate() {
            self.error = None;
        }
        match action {
            Action::Play(cell) => self.play(cell),
            Action::Undo => self.table.undo(),
            Action::Redo => self.table.redo(),
            Action::GoTo(ply) => self.table.go_to(ply),
            Action::PlayOnFrom(ply) => self.table.play_on_from(ply),
            Action::NewGame => self.new_game(),
            Action::SetRules(rules) => {
                if rules != self.table.rules() {
                    self.table = Table::new(Game::new(rules), self.table.seats());
                    self.settings.zoom = 0;
                }
                self.new_game();
            }
            Action::SetSeats(seats) => self.table.seat(seats),
            Action::ResetScore => self.table.reset_score(),

            Action::Visit(fragment) => self.visit(&fragment),
            Action::Open(bytes) => self.open(&bytes),
            Action::BackToOwnGame => self.back_to_own_game(),
            Action::StoredElsewhere(stored) => {
                if let Some(shelved) = &mut self.shelved {
                    *shelved = Table::restore(stored.game);
                }
            }

            Action::Hint => self.findings.wants_hint = self.table.is_persons_turn(),
            Action::Review => {
                self.review = Some(Review::of(&self.table));
                self.panel = Some(Panel::Learn);
            }
            Action::List(task) => self.listing = Some(task),
            Action::Puzzle(edit) => self.error = self.puzzle.apply(edit, self.table.game()).err(),
            Action::SetHands(hands) => self.set_hands(hands),
            Action::Answer(id, answer) => self.take_answer(id, answer),
            Action::WorkerDown(outage) => self.outage = Some(outage),
            Action::Retry => self.outage = None,

            Action::Show(panel) => self.panel = panel,
            Action::SetAnalysis(on) => self.settings.analysis = on,
            Action::SetCounts(on) => self.settings.counts = on,
            Action::SetTheme(theme) => self.settings.theme = theme,
            Action::Zoom(steps) => self.zoom_by(steps),

            Action::Fail(message) => self.error = Some(message),
            Action::Dismiss => self.error = None,
            Action::SetUnreadable(unreadable) => self.unreadable = unreadable,
        }
        self.plan_work();
    }

    fn play(&mut self, cell: Cell) {
        match self.table.is_persons_turn().then(|| self.table.play(cell)) {
            Some(Ok(())) => self.shelved = None,
            Some(Err(MoveError::Forbidden(foul))) => {
                self.error = Some(words::forbidden_move(
                    &self.table.rules().cell_name(cell),
                    foul,
                ));
            }
            // Anyone can see why a taken cell takes no move.
            _ => {}
        }
    }

    fn new_game(&mut self) {
        self.table.start_again();
        self.record = None;
    }

    fn set_hands(&mut self, hands: [String; 2]) {
        self.error = (1..)
            .zip(&hands)
            .find_map(|(number, text)| match text.parse::<Hand>() {
                Ok(_) | Err(TileError::EmptyHand) => None,
                Err(error) => Some(format!("Hand {number}: {error}")),
            });
        self.hands = hands;
    }

    fn zoom_by(&mut self, steps: i8) {
        let zoom = self.settings.zoom.saturating_add(steps);
        self.settings.zoom = zoom.clamp(*ZOOM.start(), *ZOOM.end());
    }

    fn visit(&mut self, fragment: &str) {
        self.view = View::at(fragment);
        if self.view != View::Play || fragment.trim_start_matches('#').is_empty() {
            return;
        }
        match fragment.parse::<Link>() {
            Ok(link) => self.look_at(link.game, &link.seats, Table::link),
            Err(error) => self.error = Some(format!("This link cannot be opened: {error}")),
        }
    }

    fn open(&mut self, bytes: &[u8]) {
        match Record::read(bytes) {
            Ok(record) => {
                self.view = View::Play;
                // Read as a record, a link would lose its seats.
                if let Ok(Ok(link)) = decode(bytes).map(|text| text.parse::<Link>()) {
                    self.look_at(link.game, &link.seats, Table::link);
                } else {
                    // Undone moves of a game that stands at the same position are not the record's.
                    let key = |table: &Table| (table.link(), table.whole_link());
                    self.look_at(record.game.clone(), &[], key);
                    self.panel = Some(Panel::Learn);
                    self.record = Some(Rc::new(record));
                }
            }
            Err(_) if self.view == View::Solve => self.error = self.puzzle.paste(bytes).err(),
            Err(error) => self.error = Some(format!("This record cannot be opened: {error}")),
        }
    }

    /// Shows a game from outside, and keeps the visitor's own. Tables with one `key` are the same.
    fn look_at<K: PartialEq>(&mut self, game: Game, seats: &[Seat], key: fn(&Table) -> K) {
        let table = Table::new(game, seats);
        let wanted = key(&table);
        if key(&self.table) == wanted {
            return;
        }
        self.back_to_own_game();
        if key(&self.table) != wanted {
            self.shelved = Some(std::mem::replace(&mut self.table, table));
        }
    }

    fn back_to_own_game(&mut self) {
        if let Some(own) = self.shelved.take() {
            self.table = own;
        }
        self.record = None;
    }
}
