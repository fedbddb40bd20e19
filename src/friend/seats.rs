//! Which seat this browser has, and taking one.

use inarow::{Cell, Player};
use inarow_match::read_name;
use inarow_protocol::{Join, Presence, WATCH_ID_CHARS};

use super::{Friends, is_live};
use crate::browser::server::Wish;
use crate::library::{Friend, Library};
use crate::table::Table;
use crate::words::Problem;

impl Friends {
    /// Your seat, unless the server says that another browser has it.
    pub(super) fn seat(&self, table: &Table) -> Option<Player> {
        let is_here = self.snapshot().is_none_or(|game| game.you.is_some());
        table.entry().you().filter(|_| is_here)
    }

    /// The same, while the game goes on and you have not left it or asked to end it.
    pub(super) fn playing(&self, table: &Table) -> Option<Player> {
        let is_ending = table.entry().friend.and_then(Friend::ending).is_some();
        let you = self.seat(table)?;
        (table.is_playing_friend() && !table.played().has_left(you) && !is_ending).then_some(you)
    }

    /// Whether the match waits for this browser's move or choice.
    pub fn is_awaited(&self, table: &Table) -> bool {
        let you = self.playing(table);
        you.is_some() && you == table.played().turn()
    }

    /// The same of a live game, once there is someone to keep waiting.
    pub fn is_your_turn(&self, table: &Table) -> bool {
        self.is_awaited(table) && self.has_company(table)
    }

    /// Whether you are playing a live game that someone else has joined.
    pub fn has_company(&self, table: &Table) -> bool {
        let others = table.rules().players() - 1;
        is_live(table)
            && self.pending.is_none()
            && self.playing(table).is_some()
            && self.free_seats(table).count() < others
            && !self.is_missing(table)
    }

    /// Whether the next move is yours, or would take a free seat.
    pub fn takes_move(&self, table: &Table) -> bool {
        let is_free = |turn| self.seats_on_offer(table).any(|it| it == turn);
        self.is_awaited(table) || table.played().turn().is_some_and(is_free)
    }

    /// A game that is over has none.
    pub(super) fn free_seats(&self, table: &Table) -> impl Iterator<Item = Player> {
        let game = self.snapshot().filter(|game| game.result.is_none());
        let seats = table
            .rules()
            .each_player()
            .zip(game.into_iter().flat_map(|game| &game.seats));
        seats.filter_map(|(player, &seat)| (seat == Presence::Free).then_some(player))
    }

    pub(super) fn seats_on_offer(&self, table: &Table) -> impl Iterator<Item = Player> {
        let may_join = table.entry().you().is_none() && !is_watch_only(table);
        self.free_seats(table).filter(move |_| may_join)
    }

    /// The key that came with the address, which would move a seat to this browser.
    pub(super) fn brought_key(&self) -> Option<&String> {
        self.live.as_ref()?.brought_key.as_ref()
    }

    /// Asks for a seat. A `first_move` asks for the one that is to move, and waits for it.
    pub(super) fn join(
        &mut self,
        first_move: Option<Cell>,
        table: &Table,
        library: &Library,
    ) -> Result<(), Problem> {
        let key = self.brought_key().filter(|_| first_move.is_none()).cloned();
        let name = read_name(&library.settings().name).map_err(Problem::Setup)?;
        let player = first_move.and(table.played().turn()).map(Player::number);
        self.wish(Wish::Join(Join { name, player, key }));
        if let Some(live) = &mut self.live {
            live.first_move = first_move.map(|cell| (table.timeline().ply(), cell));
        }
        Ok(())
    }
}

pub(super) fn is_watch_only(table: &Table) -> bool {
    table.id().len() == WATCH_ID_CHARS
}
