//! The game that this tab has open, and the position of it that the tab is looking at.
//!
//! The match is the library's, and is shared with other tabs. The position shown is this tab's own,
//! and moving it changes nothing else.

mod clock;
mod edits;
mod record;
mod score;
mod setup;
pub mod swap2;
mod timeline;

use std::rc::Rc;

use inarow::{Cell, Game, GameResult, GameTree, Link, NodeId, Player, Rules, Seat};
use inarow_match::{Match, Step};

pub use clock::Reading;
pub use record::to_record;
pub use score::score;
pub use setup::Setup;
pub use timeline::{Timeline, is_same};

use crate::library::{Entry, Library, SavedGame};
use crate::words::Happening;
use edits::Edits;

pub struct Table {
    entry: Entry,
    /// The library's copy, as it was when `entry` last agreed with it.
    saved: Option<Rc<SavedGame>>,
    timeline: Timeline,
    /// Whether a computer that is to move waits to be asked.
    waits: bool,
    /// When this tab last counted the time of a match on this device, unless it is paused.
    since: Option<u64>,
    edits: Edits,
}

/// How a match has ended for whoever is at this device. Among several, one of them has won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Won,
    Lost,
    Drawn,
}

impl Table {
    /// Shows a game, and adds it to the library if it is new there.
    pub fn open(entry: Entry, library: &mut Library) -> Self {
        // A stored tree says where it opens. Storing it again puts that at the end of the match.
        let stored = library.game(&entry.id).and_then(|it| it.tree.to_tree());
        let shown = stored.as_ref().unwrap_or(entry.played.tree());
        let shown = shown.game().history().to_vec();
        let mut table = Self {
            timeline: Timeline::new(entry.played.tree().clone()),
            entry,
            saved: None,
            waits: false,
            since: None,
            edits: Edits::default(),
        };
        table.change(library, |_| ());
        table.look_at(&shown);
        table
    }

    /// Changes the game, and stores it. A view of the end of the match stays at its end.
    pub fn change<T>(&mut self, library: &mut Library, change: impl FnOnce(&mut Entry) -> T) -> T {
        // If another tab has deleted it, it comes back with its dates.
        if let Some(saved) = self
            .saved
            .take()
            .filter(|it| library.game(&it.id).is_none())
        {
            library.take_in(saved);
        }
        let changed = change(&mut self.entry);
        library.keep(&self.entry);
        library.set_last(&self.entry);
        self.show_entry(library);
        changed
    }

    /// Follows what another tab or an import has made of the game. If a computer is now to move,
    /// that tab makes the move, and it keeps the time.
    pub fn catch_up(&mut self, library: &Library) {
        let saved = library.game(&self.entry.id);
        if saved.map(Rc::as_ptr) != self.saved.as_ref().map(Rc::as_ptr)
            && let Some(entry) = saved.and_then(|saved| Entry::read(saved))
        {
            let (before, now) = (self.played(), &entry.played);
            if (before.game().history(), before.seats(), before.state())
                != (now.game().history(), now.seats(), now.state())
            {
                (self.waits, self.since) = (true, None);
            }
            self.entry = entry;
            self.show_entry(library);
        }
    }

    fn show_entry(&mut self, library: &Library) {
        let mut timeline = Timeline::new(self.played().tree().clone());
        if !self.is_at_main_end()
            && let Some(node) = timeline.node_after(self.game().history())
        {
            // A step forward goes on along the same line.
            let line: Vec<_> = self.timeline.line().iter().map(|it| it.cell).collect();
            timeline.go_to(timeline.node_after(&line).unwrap_or(node));
            timeline.go_to(node);
        }
        (self.timeline, self.saved) = (timeline, library.game(&self.entry.id).cloned());
    }

    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    pub fn id(&self) -> &str {
        &self.entry.id
    }

    pub fn played(&self) -> &Match<Seat> {
        &self.entry.played
    }

    pub fn rules(&self) -> Rules {
        self.played().rules()
    }

    pub fn seats(&self) -> &[Seat] {
        self.played().seats()
    }

    /// Whether the first two players differ by more than their marks.
    pub fn tells_players_apart(&self) -> bool {
        let (seats, names) = (self.seats(), self.played().tree().names());
        (seats[0], &names[0]) != (seats[1], &names[1])
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// The position shown.
    pub fn game(&self) -> &Game {
        self.timeline.game()
    }

    /// The link to the position shown, for someone else. It has the terms of a match that goes on
    /// from there.
    pub fn link(&self) -> Link {
        let mut link = if self.is_at_main_end() && !self.played().is_over() {
            self.played().link()
        } else {
            Link::new(self.game().clone(), &[])
        };
        link.seats = self.seats().to_vec();
        link.paused = self.is_paused();
        link
    }

    /// Whether a game with a friend is going on, so that the engine must not help.
    pub fn is_playing_friend(&self) -> bool {
        self.entry.friend.is_some() && !self.played().is_over()
    }

    pub fn is_at_main_end(&self) -> bool {
        let tree = self.timeline.tree();
        tree.node() == tree.main_end()
    }

    pub fn is_in_variation(&self) -> bool {
        let played = self.played().game().history();
        !played.starts_with(self.game().history())
    }

    /// The result, where the last position is shown and that does not decide the game.
    pub fn stated_result(&self) -> Option<GameResult> {
        let is_shown = self.is_at_main_end() && self.timeline.to_move().is_some();
        self.played().result().filter(|_| is_shown)
    }

    /// Whether that is how a game of one's own has ended, and not what a record says.
    pub fn shows_own_result(&self) -> bool {
        self.stated_result().is_some() && !self.entry.is_record
    }

    /// How the match has ended, where its end is shown.
    pub fn finish(&self) -> Option<Finish> {
        let result = self.played().result().filter(|_| self.is_at_main_end())?;
        Some(match (result.winner(), self.entry.you()) {
            (_, Some(you)) if self.played().has_left(you) => Finish::Lost,
            (Some(winner), Some(you)) if winner != you => Finish::Lost,
            (Some(_), _) => Finish::Won,
            (None, _) => Finish::Drawn,
        })
    }

    /// What Swap2 asks for in the position shown.
    pub fn step(&self) -> Option<Step> {
        self.played().step().filter(|_| self.is_at_main_end())
    }

    /// The seat that moves or chooses in the position shown.
    pub fn turn(&self) -> Option<Player> {
        let mover = self
            .played()
            .mover(self.timeline.ply(), self.timeline.to_move()?);
        self.step().and(self.played().turn()).or(Some(mover))
    }

    /// Who sits there.
    pub fn seat_to_move(&self) -> Option<Seat> {
        Some(*self.played().seat(self.turn()?))
    }

    /// Whether the match is on this device, and its clock runs unless it is paused.
    pub fn has_running_clock(&self) -> bool {
        self.entry.friend.is_none() && self.played().running().is_some()
    }

    pub fn is_clock_paused(&self) -> bool {
        self.since.is_none() && self.has_running_clock()
    }

    /// Whether a computer or the clock waits to be asked.
    pub fn is_paused(&self) -> bool {
        let computer_moves = matches!(self.seat_to_move(), Some(Seat::Computer(_)));
        self.waits && computer_moves && self.stated_result().is_none() || self.is_clock_paused()
    }

    /// Has a computer that is to move wait until it is asked.
    pub fn hold_computer(&mut self) {
        self.waits = true;
    }

    pub fn let_computer_move(&mut self) {
        self.waits = false;
    }

    /// The same, and starts the clock.
    pub fn play_on(&mut self, now: u64) {
        (self.waits, self.since) = (false, Some(now));
    }

    pub fn stop_clock(&mut self) {
        self.since = None;
    }

    pub fn clock_started(&self) -> Option<u64> {
        self.since
    }

    /// The milliseconds since the last lap, unless the clock is stopped.
    pub fn lap(&mut self, now: u64) -> Option<u64> {
        Some(now.saturating_sub(std::mem::replace(self.since.as_mut()?, now)))
    }

    /// Looks at another position.
    pub fn go_to(&mut self, node: NodeId) {
        self.timeline.go_to(node);
        self.waits = !self.timeline.is_at_end();
    }

    /// Looks at the position after these moves, if the game has them.
    pub fn look_at(&mut self, moves: &[Cell]) {
        if let Some(node) = self.timeline.node_after(moves) {
            self.go_to(node);
        }
    }

    /// Adds the moves of `game` as a variation, and looks at its end.
    pub fn add_variation(&mut self, library: &mut Library, game: &Game) {
        let line = GameTree::new(game);
        self.change(library, |entry| entry.played.add_variations(&line));
        self.look_at(game.history());
    }

    /// The ply that Undo leads to: a person's last turn.
    pub fn turn_before(&self) -> Option<usize> {
        (0..self.timeline.ply()).rfind(|&ply| self.is_stop(ply))
    }

    /// The ply that Redo leads to. Moves that a friend has agreed to take back stay taken back.
    pub fn turn_after(&self) -> Option<usize> {
        let mut ahead = self.timeline.ply() + 1..=self.timeline.line().len();
        ahead.find(|&ply| self.is_stop(ply) && !(self.is_playing_friend() && self.is_at_main_end()))
    }

    /// Where people play computers, Undo and Redo stop at the start of a person's turn. Otherwise
    /// they stop at every move.
    fn is_stop(&self, ply: usize) -> bool {
        let (line, seats) = (self.timeline.line(), self.seats());
        let people = seats.iter().filter(|&&seat| seat == Seat::Person).count();
        let Some(next) = line.get(ply).filter(|_| (1..seats.len()).contains(&people)) else {
            return true;
        };
        *self.played().seat(self.played().mover(ply, next.player)) == Seat::Person
            && line[..ply].last().is_none_or(|it| it.player != next.player)
    }

    /// Looks at the position after so many moves of the line shown, as Undo and Redo do.
    pub fn step_to(&mut self, ply: usize) -> Happening {
        let before = self.timeline.ply();
        self.go_to(self.timeline.node_at(ply));
        let undone = before.checked_sub(ply);
        undone.map_or_else(|| Happening::Redone(ply - before), Happening::Undone)
    }
}
