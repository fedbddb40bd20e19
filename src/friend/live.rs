//! The live game that the page listens to, and what becomes of the news of it.

use inarow::{Cell, Player};
use inarow_match::seat_index;
use inarow_protocol::Snapshot;

use super::address::seat_key;
use super::copy::{Followed, follow, match_of};
use super::{Friends, Pending, entry, is_live, open_rematch, play};
use crate::browser::server::{Call, News, Wish};
use crate::library::{Friend, Library, is_id};
use crate::table::Table;
use crate::words::{Happening, Problem};

#[derive(Default)]
pub(super) struct Live {
    pub id: String,
    snapshot: Option<Snapshot>,
    /// When that came, in milliseconds since 1970.
    pub heard_at: u64,
    /// Whether the socket has failed since it last said anything.
    pub is_lost: bool,
    /// Whether it has been opened again since then.
    is_reopened: bool,
    pub wish: Option<Wish>,
    /// Whether the last wish was to decline, so that the end of an offer is no refusal.
    has_declined: bool,
    /// The key of the words for what the others have refused, until the game goes on.
    pub refused: Option<&'static str>,
    /// A visitor's move, and the ply at which it was made. It waits for the seat.
    pub first_move: Option<(usize, Cell)>,
    /// The keys that move a seat to this browser, and from it.
    pub brought_key: Option<String>,
    pub given_key: Option<String>,
}

impl Live {
    /// The clocks stand where they were, since a server that is down charges nobody.
    fn lose(&mut self, now: u64) {
        self.is_lost = true;
        if let Some(clock) = self.snapshot.as_mut().and_then(|game| game.clock.as_mut())
            && let Some(player) = clock.running.take().and_then(Player::new)
            && let Some(ms) = clock.ms.get_mut(seat_index(player))
        {
            *ms = ms.saturating_sub(now.saturating_sub(self.heard_at));
        }
    }

    fn hear(&mut self, game: Snapshot, now: u64) {
        if let Some(before) = &self.snapshot
            && before.version != game.version
        {
            self.refused = refusal(before, &game).filter(|_| !self.has_declined);
        }
        if game.you.is_some() || game.result.is_some() && self.brought_key.is_none() {
            self.brought_key = None;
            self.wish.take_if(|it| matches!(it, Wish::Join(_)));
        }
        self.given_key.take_if(|_| game.you.is_none());
        (self.snapshot, self.heard_at, self.is_lost) = (Some(game), now, false);
        self.is_reopened = false;
    }
}

/// The key of the words for an offer of yours that has gone, if nothing came of it.
fn refusal(before: &Snapshot, now: &Snapshot) -> Option<&'static str> {
    let is_same = (&before.link, before.result, &before.next) == (&now.link, now.result, &now.next);
    let you = now.you.filter(|_| is_same)?;
    if now.offer.is_none() && before.offer.iter().any(|it| it.agreed.contains(&you)) {
        return Some("friend.declined");
    }
    (now.draw.is_empty() && before.draw.contains(&you)).then_some("draw.declined")
}

impl Friends {
    /// Shows the live game with this id, or else asks the server for it. That takes no seat.
    pub fn open(
        &mut self,
        id: &str,
        fragment: &str,
        table: &mut Table,
        library: &mut Library,
    ) -> Result<(), Problem> {
        match library.entry(id) {
            Some(entry) if matches!(entry.friend, Some(Friend::Live { .. })) => {
                *table = Table::open(entry, library);
            }
            // A visitor's game is not in the library.
            _ if table.id() == id && is_live(table) => {}
            _ if is_id(id) => self.pending = Some(Pending::Opening(id.to_owned())),
            _ => return Err(Problem::NoSuchLiveGame),
        }
        self.listen_to(Some(id));
        let has_seat = self.snapshot().is_some_and(|game| game.you.is_some());
        if let Some(live) = self.live.as_mut().filter(|_| !has_seat) {
            live.brought_key = seat_key(fragment).map(str::to_owned);
        }
        Ok(())
    }

    /// The id of the game that there should be a socket to.
    pub fn listened_to(&self) -> Option<&str> {
        Some(&self.live.as_ref()?.id)
    }

    fn listen_to(&mut self, id: Option<&str>) {
        if id != self.listened_to() {
            // A move that waits for this socket's word must now be settled by its call.
            self.call.take_if(|call| matches!(**call, Call::Move(..)));
            self.live = id.map(|id| Live {
                id: id.to_owned(),
                ..Live::default()
            });
        }
    }

    /// The server's latest word on that game.
    pub(super) fn snapshot(&self) -> Option<&Snapshot> {
        self.live.as_ref()?.snapshot.as_ref()
    }

    pub(super) fn is_lost(&self) -> bool {
        self.live.as_ref().is_some_and(|live| live.is_lost)
    }

    pub(super) fn is_connected(&self) -> bool {
        self.snapshot().is_some() && !self.is_lost()
    }

    fn awaits_first_game(&self) -> bool {
        !self.is_connected() || self.live.as_ref().is_some_and(|live| live.is_reopened)
    }

    /// Whether a call's answer tells what the socket should have, which may be dead without knowing.
    pub(super) fn is_news(&self, id: &str, game: &Snapshot) -> bool {
        self.listened_to() == Some(id)
            && !self.awaits_first_game()
            && self.snapshot().is_some_and(|it| it.version < game.version)
    }

    pub(super) fn wish(&mut self, wish: Wish) {
        if let Some(live) = &mut self.live {
            (live.has_declined, live.refused) = (wish == Wish::Decline, None);
            live.wish = Some(wish);
        }
    }

    /// Works out which game to listen to, and which call to make.
    pub fn plan(&mut self, table: &Table, library: &Library, shows_list: bool) {
        let id = match &self.pending {
            Some(Pending::Opening(id)) => Some(id.clone()),
            Some(Pending::Inviting(_)) => None,
            None => is_live(table).then(|| table.id().to_owned()),
        };
        self.listen_to(id.as_deref());
        self.plan_call(library, shows_list);
    }

    pub(super) fn take_news(
        &mut self,
        news: News,
        is_studying: bool,
        table: &mut Table,
        library: &mut Library,
    ) -> Result<Happening, Problem> {
        let is_first = self.awaits_first_game();
        let Some(live) = &mut self.live else {
            return Ok(Happening::Nothing);
        };
        let game = match news {
            News::Game(game) => *game,
            News::NoSuchGame => {
                let id = live.id.clone();
                return self.miss_game(&id);
            }
            News::Opened => {
                live.is_reopened = true;
                return Ok(Happening::Nothing);
            }
            News::Lost => {
                live.lose(library.now());
                return Ok(Happening::Nothing);
            }
        };
        self.missing.remove(&live.id);
        // Whoever comes to a game that has its rematch already has come to look at it.
        let is_waiting = live.snapshot.as_ref().is_some_and(|it| it.next.is_none());
        let follows = is_waiting && (game.you.is_some() || !is_studying);
        let next = game.next.clone().filter(|_| follows);
        let first_move = live.first_move.take_if(|_| game.you.is_some());
        live.hear(game, library.now());
        let happening = self.follow_server(is_first, table, library)?;
        if let Some(next) = next {
            open_rematch(next, table, library);
        } else if let Some((ply, cell)) = first_move
            && ply == table.played().game().history().len()
            && self.is_awaited(table)
        {
            return play(cell, table, library);
        }
        Ok(happening)
    }

    /// Makes the table agree with the latest snapshot, but for moves that are on their way.
    pub(super) fn follow_server(
        &mut self,
        is_first: bool,
        table: &mut Table,
        library: &mut Library,
    ) -> Result<Happening, Problem> {
        let Some(game) = self.snapshot().cloned() else {
            return Ok(Happening::Nothing);
        };
        if let Some(Pending::Opening(id)) = self.pending.take() {
            let mut opened = match library.entry(&id) {
                Some(known) => known,
                None => entry(id, match_of(&game)?, Friend::live(None)),
            };
            let mut friend = Friend::live(opened.friend.and_then(Friend::you));
            // A game that has gone on by link is ahead of every version that the server may have.
            let moves = opened.played.game().history();
            if let Friend::Live { version, .. } = &mut friend
                && !match_of(&game)?.game().history().starts_with(moves)
            {
                *version = u32::MAX;
            }
            opened.friend = Some(friend);
            *table = Table::open(opened, library);
        }
        let mut copy = table.entry().clone();
        let followed = follow(&mut copy, &game, is_first, library)?;
        if let Followed::Parted = followed {
            // A visitor has no copy to lose.
            let is_stored = library.game(table.id()).is_some();
            library.set_apart(table.id());
            *table = Table::open(copy, library);
            return (!is_stored)
                .then_some(Happening::Nothing)
                .ok_or(Problem::ServerIsBehind);
        }
        table.change(library, |entry| *entry = copy);
        match followed {
            Followed::Changed(happening) => {
                table.go_to(table.played().tree().main_end());
                return Ok(happening);
            }
            // The move is sent again, in case the server has answered it and then lost it.
            Followed::Unsent => self.call = None,
            Followed::Same | Followed::Parted => {}
        }
        Ok(Happening::Nothing)
    }

    /// The server does not have a game. It may again, so only a player can make that a game by link.
    pub(super) fn miss_game(&mut self, id: &str) -> Result<Happening, Problem> {
        self.missing.insert(id.to_owned());
        if let Some(live) = self.live.as_mut().filter(|live| live.id == id) {
            (live.snapshot, live.wish) = (None, None);
            if self.pending.take().is_some() {
                return Err(Problem::NoSuchLiveGame);
            }
        }
        Ok(Happening::Nothing)
    }

    /// Whether the server lacks the game at the table, and that is not over on both sides.
    pub(super) fn is_missing(&self, table: &Table) -> bool {
        let is_unsent = table.entry().friend.is_some_and(Friend::is_unsent);
        is_live(table)
            && self.missing.contains(table.id())
            && (table.is_playing_friend() || is_unsent)
    }
}
