//! The live game that the page listens to, and what becomes of the news of it.

use std::rc::Rc;

use inarow::{Link, Player};
use inarow_protocol::{Presence, Snapshot};

use super::calls::is_unsent;
use super::{Happening, Pending, Problem, State, Table, Wish};
use crate::stored::Friend;

#[derive(Clone, Default)]
pub struct Live {
    pub id: String,
    snapshot: Option<Rc<Snapshot>>,
    /// Whether the socket has failed since it last said anything.
    pub is_lost: bool,
    /// Whether the server has removed the game, so that there is nothing to listen to.
    pub is_removed: bool,
    pub(super) wish: Option<Wish>,
}

/// What comes of the socket.
#[derive(Clone, Debug)]
pub enum News {
    Game(Snapshot),
    /// It has failed, and will be opened again.
    Lost,
    NoSuchGame,
}

impl Live {
    pub(super) fn has_seat_to_take(&self) -> bool {
        let is_open = |game: &Snapshot| game.you.is_none() && free_seats(game) > 0;
        self.snapshot.as_deref().is_some_and(is_open)
    }
}

impl State {
    /// The server's latest word on the game that is shown.
    pub fn snapshot(&self) -> Option<&Snapshot> {
        let live = self.live.as_ref().filter(|live| live.id == self.table.id)?;
        live.snapshot.as_deref()
    }

    pub fn is_connected(&self) -> bool {
        self.snapshot().is_some() && self.live.as_ref().is_some_and(|live| !live.is_lost)
    }

    pub fn free_seats(&self) -> usize {
        self.snapshot().map_or(0, free_seats)
    }

    pub(super) fn wish(&mut self, wish: Wish) {
        self.live.iter_mut().for_each(|live| live.wish = Some(wish));
    }

    pub(super) fn plan_listening(&mut self) {
        let id = match &self.pending {
            Some(Pending::Joining(id)) => Some(id),
            Some(Pending::Inviting(_)) => None,
            None => self.table.is_live().then_some(&self.table.id),
        };
        if id != self.live.as_ref().map(|live| &live.id) {
            self.live = id.cloned().map(|id| Live {
                id,
                ..Live::default()
            });
        }
    }

    pub(super) fn take_news(&mut self, news: News) -> Result<(), Problem> {
        let Some(live) = &mut self.live else {
            return Ok(());
        };
        let id = live.id.clone();
        let snapshot = match news {
            News::Game(snapshot) => snapshot,
            News::NoSuchGame => return self.lose_game(&id),
            News::Lost => {
                live.is_lost = true;
                return Ok(());
            }
        };
        // Whoever comes to a game that has its rematch already has come to look at it.
        let is_waiting = live.snapshot.as_ref().is_some_and(|it| it.next.is_none());
        let is_reviewing = snapshot.you.is_none() && self.tool.is_some();
        let next = snapshot
            .next
            .clone()
            .filter(|_| is_waiting && !is_reviewing);
        let is_back = live.is_lost || live.snapshot.is_none();
        (live.snapshot, live.is_lost) = (Some(snapshot.into()), false);
        if is_back {
            self.keep_if_server_went_back();
        }
        self.follow_server()?;
        if let Some(next) = next {
            self.open_rematch(next);
        }
        Ok(())
    }

    /// Makes the table agree with the latest snapshot, but for a move that is on its way.
    pub(super) fn follow_server(&mut self) -> Result<(), Problem> {
        let Some(live) = self.live.clone() else {
            return Ok(());
        };
        // A board that is shown takes moves, so it waits for the seat.
        let must_wait = self.pending.is_some() && live.has_seat_to_take();
        let Some(snapshot) = live.snapshot.filter(|_| !must_wait) else {
            return Ok(());
        };
        let is_new = self.pending.take().is_some();
        let game = snapshot.link.parse::<Link>().map_err(Problem::Link)?.game;
        if is_new {
            self.table = Table::with_friend(live.id, &game, Friend::live(None));
        }
        let is_ahead = is_unsent(self.table.friend) && self.table.is_one_move_past(&game);
        if is_ahead && snapshot.resigned.is_none() {
            // It is sent again, in case the server has answered it and then lost it.
            self.call = None;
            return Ok(());
        }
        let before = self.table.timeline().tree().main_line().history().len();
        self.table.friend = Some(Friend::Live {
            you: snapshot.you,
            version: snapshot.version,
            is_unsent: false,
        });
        if self.table.take_live(&game, snapshot.resigned) {
            self.announce(match before.checked_sub(game.history().len()) {
                None => Happening::Played,
                Some(0) => Happening::Nothing,
                Some(moves) => Happening::Undone(moves),
            });
        }
        self.keep_table();
        Ok(())
    }

    /// A server that was restored from a backup may lack a game's end. That is then kept apart.
    fn keep_if_server_went_back(&mut self) {
        let Some(Friend::Live { version, .. }) = self.table.friend else {
            return;
        };
        if !self.table.is_playing_friend() && self.snapshot().is_some_and(|it| it.version < version)
        {
            let mut copy = self.table.clone();
            (copy.id, copy.friend) = (self.new_id(), None);
            self.keep(copy.to_saved(None, self.now));
        }
    }

    /// The server has removed a game. Its players have their copies, and can go on by link.
    pub(super) fn lose_game(&mut self, id: &str) -> Result<(), Problem> {
        if let Some(live) = self.live.as_mut().filter(|live| live.id == id) {
            (live.is_removed, live.snapshot, live.wish) = (true, None, None);
            if self.pending.take().is_some() {
                return Err(Problem::NoSuchLiveGame);
            }
        }
        let is_open = |table: Table| table.is_playing_friend() || is_unsent(table.friend);
        if !self.table_of(id).is_some_and(is_open) {
            return Ok(());
        }
        self.change_game(id, |table| {
            table.friend = table
                .you()
                .map(Player::number)
                .map(|you| Friend::Link { you });
        });
        (self.table.id == id)
            .then_some(Problem::LiveGameRemoved)
            .map_or(Ok(()), Err)
    }
}

fn free_seats(snapshot: &Snapshot) -> usize {
    let seats = snapshot.seats.iter();
    seats.filter(|&&seat| seat == Presence::Free).count()
}
