//! A match with friends elsewhere: live through the server, or by link.
//!
//! While it goes on, its moves change only by one's own move and by news from the others, and there
//! are no variations to try. Afterwards it is studied like any other game.

mod address;
mod by_link;
mod calls;
mod copy;
mod invitation;
mod live;
mod seats;
#[cfg(test)]
mod tests;
pub mod view;

use std::collections::HashSet;
use std::rc::Rc;

use inarow::{Cell, Link, Player, Seat};
use inarow_match::{Choice, Match};
use inarow_protocol::{Proposal, Takeback};

pub use address::{LIVE_GAME, live_id, without_stop};
pub use by_link::open_by_link;
pub use invitation::{invitation_like, is_set_up_as, lacks_name};

use crate::browser::server::{Call, News, Reply, Wish};
use crate::library::{Ending, Entry, Friend, Library, Rematch};
use crate::table::{Setup, Table};
use crate::words::{Happening, Problem};
use live::Live;

#[derive(Default)]
pub struct Friends {
    pending: Option<Pending>,
    live: Option<Live>,
    /// The ids of the games that the server last said it does not have.
    missing: HashSet<String>,
    /// While My games is shown, the ids of those that the server has yet to be asked about.
    to_look_up: Option<Vec<String>>,
    /// What should be asked of the server now.
    call: Option<Rc<Call>>,
    /// Why that call is being made again.
    delay: Option<Reply>,
}

/// A game that cannot be shown until the server has answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pending {
    Inviting(Box<Setup>),
    Opening(String),
}

#[derive(Clone)]
pub enum Action {
    Invite(Box<Setup>),
    /// Stop waiting for the server.
    Cancel,
    /// What a visitor has typed as their name.
    Name(String),
    /// Take the seat that is on offer, or give yours the name that it lacks.
    Join,
    Move(Cell),
    Choose(Choice),
    /// Ask for your last turn back.
    Undo,
    End(Ending),
    Rematch,
    /// Leave the server, which no longer has the game.
    GoOnByLink,
    /// Take a link's word that you made its moves.
    Trust(Box<Link>),
    /// Anything else that only the server can do.
    Ask(Wish),
    /// From the socket, and from the call.
    Hear(News),
    Reply(Reply),
}

impl Friends {
    /// A watcher who `is_studying` the game does not follow the players to their rematch.
    pub fn apply(
        &mut self,
        action: Action,
        is_studying: bool,
        table: &mut Table,
        library: &mut Library,
    ) -> Result<Happening, Problem> {
        match action {
            Action::Invite(setup) => self.pending = Some(Pending::Inviting(setup)),
            Action::Cancel => self.pending = None,
            Action::Name(name) => library.change_settings(|it| it.name = name),
            Action::Join if is_live(table) => self.join(None, table, library)?,
            Action::Join => by_link::change_seat(table, library),
            Action::Move(cell) if self.seat(table).is_none() => {
                let tried = table.played().clone().play(cell);
                if tried.is_err() {
                    return Happening::of_move(table.rules(), cell, tried);
                }
                self.join(Some(cell), table, library)?;
            }
            Action::Move(cell) => return play(cell, table, library),
            Action::Choose(choice) if is_live(table) => self.wish(Wish::Choose(choice)),
            Action::Choose(choice) => by_link::choose(choice, table, library)?,
            Action::Undo => match self.takeback_ply(table) {
                Some(ply) if is_live(table) => {
                    self.wish(Wish::Agree(Proposal::Takeback(Takeback { ply })));
                }
                Some(ply) => {
                    let moves = table.timeline().ply() - ply;
                    _ = table.change(library, |entry| entry.played.take_back(ply));
                    return Ok(Happening::Undone(moves));
                }
                None => {}
            },
            Action::End(how) => table.change(library, |entry| set_ending(entry, Some(how))),
            Action::Rematch => match self.snapshot().and_then(|it| it.next.clone()) {
                Some(next) => open_rematch(next, table, library),
                None if is_live(table) => {
                    self.wish(Wish::Agree(Proposal::Rematch));
                    table.change(library, |entry| {
                        if let Some(Friend::Live { rematch, .. }) = &mut entry.friend {
                            *rematch = Some(Rematch::Asked);
                        }
                    });
                }
                None => open_rematch(library.new_id(), table, library),
            },
            Action::GoOnByLink => table.change(library, by_link::leave_server),
            Action::Trust(link) => open_by_link(&link, true, table, library)?,
            Action::Ask(wish) => self.wish(wish),
            Action::Hear(news) => return self.take_news(news, is_studying, table, library),
            Action::Reply(reply) => return self.take_reply(reply, table, library),
        }
        Ok(Happening::Nothing)
    }

    pub fn pending(&self) -> Option<&Pending> {
        self.pending.as_ref()
    }

    pub fn cancel(&mut self) {
        self.pending = None;
    }

    /// The ply at which your last turn began, if you may ask to have it back. By link, only a turn
    /// that nobody has answered can be.
    pub fn takeback_ply(&self, table: &Table) -> Option<usize> {
        let (you, played) = (self.playing(table)?, table.played());
        let may_ask = match table.entry().friend? {
            Friend::Live { is_unsent, .. } => {
                // One request at a time, so that Accept means what it did a moment ago.
                let has_no_offer = self.snapshot().is_some_and(|game| game.draw.is_empty());
                !is_unsent && self.is_connected() && has_no_offer
            }
            Friend::Link { .. } => has_last_word(table),
        };
        let ply = played.last_ply_of(you)?;
        (may_ask && played.has_moved(you) && table.is_at_main_end()).then_some(ply)
    }
}

fn is_live(table: &Table) -> bool {
    matches!(table.entry().friend, Some(Friend::Live { .. }))
}

/// Whether you made the last move.
fn has_last_word(table: &Table) -> bool {
    let last = table.played().movers().next_back();
    last.is_some() && last == table.entry().you()
}

fn play(cell: Cell, table: &mut Table, library: &mut Library) -> Result<Happening, Problem> {
    let tried = table.change(library, |entry| {
        entry.played.play(cell).map(|()| match &mut entry.friend {
            Some(Friend::Link { is_tentative, .. }) => *is_tentative = false,
            Some(live) => live.set_unsent_moves(live.unsent_moves() + 1),
            None => {}
        })
    });
    Happening::of_move(table.rules(), cell, tried)
}

fn set_ending(entry: &mut Entry, how: Option<Ending>) {
    if let Some(Friend::Live { ending, .. }) = &mut entry.friend {
        *ending = how;
    }
}

fn entry(id: String, played: Match<Seat>, friend: Friend) -> Entry {
    let mut entry = Entry::of(id, played);
    entry.friend = Some(friend);
    entry
}

/// The game of this id, which follows the one `before`.
fn rematch(id: String, before: &Entry, library: &mut Library) -> Entry {
    let you = before.you().map(|it| before.played.seat_in_rematch(it));
    let friend = match (before.friend, you) {
        (Some(Friend::Link { .. }), Some(you)) => Friend::link(you.number()),
        _ => Friend::live(you.map(Player::number)),
    };
    let known = library.entry(&id);
    known.unwrap_or_else(|| entry(id, before.played.rematch(), friend))
}

fn open_rematch(id: String, table: &mut Table, library: &mut Library) {
    *table = Table::open(rematch(id, table.entry(), library), library);
}
