//! Beginning and opening games with a friend, and what a player does in them.

use inarow::{Game, Link, Player, Rules, Seat};
use inarow_protocol::{Proposal, Takeback};

use super::{Action, Happening, LIVE_GAME, Problem, State, Table, Tool, View, Wish};
use crate::HAS_TOOLS;
use crate::stored::{self, Friend, Key};

/// A game that cannot be shown until the server has answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pending {
    Inviting(Rules),
    Joining(String),
}

/// The id of the live game that an address names. A chat may have added a stop to it.
pub(super) fn live_id(fragment: &str) -> Option<&str> {
    let rest = fragment.strip_prefix(LIVE_GAME)?;
    rest.split(|c: char| !c.is_ascii_alphanumeric()).next()
}

impl State {
    /// Whether the game is with a friend, or is about to be.
    pub fn has_friend(&self) -> bool {
        self.table.friend.is_some() || self.pending.is_some()
    }

    /// A new game against the same opponent. A watcher has none, and gets the computer.
    pub(super) fn start_again(&mut self, rules: Rules) {
        if self.table.you().is_some() {
            self.pending = Some(Pending::Inviting(rules));
        } else if HAS_TOOLS && self.table.friend.is_some() {
            self.leave_friend(rules, Table::default().seats().to_vec());
        } else {
            self.new_game(rules);
        }
    }

    /// Begins a game on this device. The one with the friend stays as it is.
    pub(super) fn leave_friend(&mut self, rules: Rules, mut seats: Vec<Seat>) {
        self.new_game(rules);
        seats.resize(rules.players(), seats[seats.len() - 1]);
        self.change_table(|table| table.seat(seats));
    }

    pub(super) fn open_live(&mut self, id: &str, fragment: &str) -> Result<(), Problem> {
        if !stored::is_id(id) {
            return Err(Problem::NoSuchLiveGame);
        }
        self.view = View::Play;
        match self.table_of(id).filter(Table::is_live) {
            Some(table) => self.change_table(|shown| *shown = table),
            None => self.pending = Some(Pending::Joining(id.to_owned())),
        }
        let show = fragment.split_once("&show=").map(|(_, name)| name);
        self.show_named(show.map(str::to_owned))
    }

    /// Goes on with the game of a friend's link, in the seat that it had, or else begins it.
    pub(super) fn open_by_link(&mut self, link: &Link, you: Player) -> Result<(), Problem> {
        let own = link.id.as_ref().and_then(|id| self.table_of(id));
        let own = own.filter(|own| own.you().is_some());
        let continued = own.and_then(|mut own| Some((own.take_link(&link.game)?, own)));
        let (agrees, table) = continued.unwrap_or_else(|| {
            let is_free =
                |id: &String| stored::is_id(id) && self.text_of(&Key::Game(id.clone())).is_none();
            let id = link
                .id
                .clone()
                .filter(is_free)
                .unwrap_or_else(|| self.new_id());
            (
                true,
                Table::with_friend(id, &link.game, Friend::Link { you: you.number() }),
            )
        });
        self.change_table(|shown| *shown = table);
        agrees.then_some(()).ok_or(Problem::OtherMoves)
    }

    pub(super) fn begin_with_friend(&mut self, id: String, rules: Rules, friend: Friend) {
        (self.pending, self.tool) = (None, None);
        self.change_table(|table| *table = Table::with_friend(id, &Game::new(rules), friend));
    }

    /// Whether the game is live, and waits for this browser's move.
    pub fn is_your_turn(&self) -> bool {
        let has_begun = self.table.timeline().ply() > 0 || self.free_seats() == 0;
        let you = self.table.you().filter(|_| self.table.is_live());
        has_begun && you.is_some() && self.table.awaited() == you
    }

    /// Whether a tool may be opened. None that gives advice may while a friend is being played.
    pub fn allows(&self, tool: Tool) -> bool {
        !self.table.is_playing_friend() || matches!(tool, Tool::Moves | Tool::Share)
    }

    /// Whether Undo does anything. In a game with a friend it asks for your move back.
    pub fn can_undo(&self) -> bool {
        match self.table.friend {
            _ if !HAS_TOOLS || !self.table.is_playing_friend() => self.table.can_undo(),
            Some(Friend::Live { is_unsent, .. }) if is_unsent || !self.is_connected() => false,
            _ => self.table.takeback_ply().is_some(),
        }
    }

    /// What differs in a game with a friend. Returns any other action.
    pub(super) fn apply_to_friend(&mut self, action: Action) -> Option<Action> {
        let is_live = self.table.is_live();
        match action {
            Action::Undo if self.table.is_playing_friend() => {
                let ply = self.table.takeback_ply().filter(|_| self.can_undo())?;
                if is_live {
                    self.wish(Wish::Agree(Proposal::Takeback(Takeback { ply })));
                } else {
                    self.change_table(Table::take_back);
                    self.announce(Happening::Undone(1));
                }
            }
            Action::Hint if self.view == View::Play && self.table.is_playing_friend() => {}
            Action::Rematch if is_live => match self.snapshot().and_then(|it| it.next.clone()) {
                Some(next) => self.open_rematch(next),
                None => self.wish(Wish::Agree(Proposal::Rematch)),
            },
            Action::Rematch => {
                let id = self.new_id();
                self.open_rematch(id);
            }
            Action::SetSeats(seats) => self.leave_friend(self.table.rules(), seats),
            Action::Ask(wish) => self.wish(wish),
            other => return Some(other),
        }
        None
    }

    pub(super) fn open_rematch(&mut self, id: String) {
        if let Some(next) = self.table_of(&id).or_else(|| self.table.rematch(id)) {
            self.tool = None;
            self.change_table(|table| *table = next);
        }
    }
}
