//! A match with friends elsewhere: live through the server, or by link.
//!
//! While it goes on, its moves change only by one's own move and by news from the others, and there
//! are no variations to try. Afterwards it is studied like any other game.

mod calls;
mod invitation;
mod link;
mod live;
mod qr_code;
mod remark;
#[cfg(test)]
mod tests;
pub mod view;

use std::collections::HashSet;
use std::rc::Rc;

use inarow::{Cell, Player, Rules, Seat};
use inarow_match::Match;
use inarow_protocol::{Proposal, Takeback};

pub use link::{LIVE_GAME, invitation_link, live_id, open_by_link};

use crate::browser::server::{Call, News, Reply, Wish};
use crate::library::{Entry, Friend, Library, is_id};
use crate::table::Table;
use crate::words::{Happening, Problem};
use live::Live;

#[derive(Default)]
pub struct Friends {
    pending: Option<Pending>,
    live: Option<Live>,
    /// The ids of the games that the server last said it does not have.
    missing: HashSet<String>,
    /// What should be asked of the server now.
    call: Option<Rc<Call>>,
    /// Why that call is being made again.
    delay: Option<Reply>,
}

/// A game that cannot be shown until the server has answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pending {
    Inviting(Rules),
    Joining(String),
}

pub enum Action {
    Invite(Rules),
    /// Stop waiting for the server.
    Cancel,
    Move(Cell),
    /// Ask for your last turn back.
    Undo,
    Rematch,
    /// Leave the server, which no longer has the game.
    GoOnByLink,
    /// Resign a live game, or answer an offer.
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
            Action::Invite(rules) => self.pending = Some(Pending::Inviting(rules)),
            Action::Cancel => self.pending = None,
            Action::Move(cell) => {
                let tried = table.change(library, |entry| {
                    entry.played.play(cell).map(|()| set_unsent(entry))
                });
                return Happening::of_move(table.rules(), cell, tried);
            }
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
            Action::Rematch => match self.snapshot().and_then(|it| it.next.clone()) {
                Some(next) => open_rematch(next, table, library),
                None if is_live(table) => self.wish(Wish::Agree(Proposal::Rematch)),
                None => open_rematch(library.new_id(), table, library),
            },
            Action::GoOnByLink => table.change(library, |entry| {
                entry.friend = entry.friend.and_then(Friend::by_link);
            }),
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

    /// Shows the live game with this id, or else asks the server for it.
    pub fn join(
        &mut self,
        id: &str,
        table: &mut Table,
        library: &mut Library,
    ) -> Result<(), Problem> {
        match library.entry(id) {
            Some(entry) if matches!(entry.friend, Some(Friend::Live { .. })) => {
                *table = Table::open(entry, library);
            }
            _ if is_id(id) => self.pending = Some(Pending::Joining(id.to_owned())),
            _ => return Err(Problem::NoSuchLiveGame),
        }
        Ok(())
    }

    /// Whether the game is live, and waits for this browser's move.
    pub fn is_your_turn(&self, table: &Table) -> bool {
        let has_begun = !table.played().game().history().is_empty() || self.free_seats() == 0;
        is_live(table) && has_begun && is_awaited(table)
    }

    /// The ply at which your last turn began, if you may ask to have it back. By link, only a turn
    /// that nobody has answered can be.
    pub fn takeback_ply(&self, table: &Table) -> Option<usize> {
        let ply = table.played().last_ply_of(table.entry().you()?)?;
        let may_ask = match table.entry().friend? {
            Friend::Live { is_unsent, .. } => !is_unsent && self.is_connected(),
            Friend::Link { .. } => has_last_word(table),
        };
        (may_ask && table.is_playing_friend() && table.is_at_main_end()).then_some(ply)
    }
}

/// Whether the match waits for this browser's move.
pub fn is_awaited(table: &Table) -> bool {
    table
        .played()
        .turn()
        .is_some_and(|it| Some(it) == table.entry().you())
}

fn is_live(table: &Table) -> bool {
    matches!(table.entry().friend, Some(Friend::Live { .. }))
}

/// Whether you made the last move.
fn has_last_word(table: &Table) -> bool {
    let last = table.played().game().movers().next_back();
    last.is_some() && last == table.entry().you()
}

fn set_unsent(entry: &mut Entry) {
    if let Some(friend) = &mut entry.friend {
        friend.set_unsent_moves(friend.unsent_moves() + 1);
    }
}

fn begin(id: String, played: Match<Seat>, friend: Friend, library: &mut Library) -> Table {
    let mut entry = Entry::of(id, played);
    entry.friend = Some(friend);
    Table::open(entry, library)
}

/// Every seat is a person's.
fn among_people(tree: inarow::GameTree) -> Match<Seat> {
    Match::new(tree, |_| Seat::Person)
}

fn open_rematch(id: String, table: &mut Table, library: &mut Library) {
    let you = table.entry().you();
    let you = you
        .map(|it| table.played().seat_in_rematch(it))
        .map(Player::number);
    let friend = match you {
        Some(you) if !is_live(table) => Friend::Link { you },
        _ => Friend::live(you),
    };
    *table = match library.entry(&id) {
        Some(known) => Table::open(known, library),
        None => begin(id, table.played().rematch(), friend, library),
    };
}
