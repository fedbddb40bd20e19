//! The live game that the page listens to, and what becomes of the news of it.

use inarow::{GameTree, Link, Player, Seat};
use inarow_match::Match;
use inarow_protocol::{Presence, Snapshot};

use super::{Friends, Pending, among_people, begin, is_live, open_rematch};
use crate::browser::server::{News, Wish};
use crate::library::{Friend, Library};
use crate::table::Table;
use crate::words::{Happening, Problem};

#[derive(Default)]
pub(super) struct Live {
    pub id: String,
    snapshot: Option<Snapshot>,
    /// Whether the socket has failed since it last said anything.
    pub is_lost: bool,
    pub wish: Option<Wish>,
}

impl Friends {
    /// The id of the game that there should be a socket to.
    pub fn listened_to(&self) -> Option<&str> {
        Some(&self.live.as_ref()?.id)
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

    pub(super) fn free_seats(&self) -> usize {
        let seats = self.snapshot().into_iter().flat_map(|game| &game.seats);
        seats.filter(|&&seat| seat == Presence::Free).count()
    }

    pub(super) fn has_seat_to_take(&self) -> bool {
        self.free_seats() > 0 && self.snapshot().is_some_and(|game| game.you.is_none())
    }

    pub(super) fn wish(&mut self, wish: Wish) {
        self.live.iter_mut().for_each(|live| live.wish = Some(wish));
    }

    /// Works out which game to listen to, and which call to make.
    pub fn plan(&mut self, table: &Table, library: &Library) {
        let id = match &self.pending {
            Some(Pending::Joining(id)) => Some(id.as_str()),
            Some(Pending::Inviting(_)) => None,
            None => is_live(table).then_some(table.id()),
        };
        if id != self.live.as_ref().map(|live| live.id.as_str()) {
            self.live = id.map(|id| Live {
                id: id.to_owned(),
                ..Live::default()
            });
        }
        self.plan_call(library);
    }

    pub(super) fn take_news(
        &mut self,
        news: News,
        is_studying: bool,
        table: &mut Table,
        library: &mut Library,
    ) -> Result<Happening, Problem> {
        let is_first = !self.is_connected();
        let Some(live) = &mut self.live else {
            return Ok(Happening::Nothing);
        };
        let snapshot = match news {
            News::Game(snapshot) => *snapshot,
            News::NoSuchGame => {
                let id = live.id.clone();
                return self.miss_game(&id);
            }
            News::Lost => {
                live.is_lost = true;
                return Ok(Happening::Nothing);
            }
        };
        self.missing.remove(&live.id);
        // Whoever comes to a game that has its rematch already has come to look at it.
        let is_waiting = live.snapshot.as_ref().is_some_and(|it| it.next.is_none());
        let follows = is_waiting && (snapshot.you.is_some() || !is_studying);
        let next = snapshot.next.clone().filter(|_| follows);
        (live.snapshot, live.is_lost) = (Some(snapshot), false);
        let happening = self.follow_server(is_first, table, library)?;
        if let Some(next) = next {
            open_rematch(next, table, library);
        }
        Ok(happening)
    }

    /// Makes the table agree with the latest snapshot, but for moves that are on their way. Another
    /// tab may have stored a later one, so only a socket's first can take the game back.
    pub(super) fn follow_server(
        &mut self,
        is_first: bool,
        table: &mut Table,
        library: &mut Library,
    ) -> Result<Happening, Problem> {
        // A board that is shown takes moves, so it waits for the seat.
        let must_wait = self.pending.is_some() && self.has_seat_to_take();
        let Some(snapshot) = self.snapshot().filter(|_| !must_wait).cloned() else {
            return Ok(Happening::Nothing);
        };
        let mut theirs = match_of(&snapshot)?;
        if let Some(Pending::Joining(id)) = self.pending.take() {
            *table = match library.entry(&id) {
                Some(known) => Table::open(known, library),
                None => begin(id, theirs.clone(), Friend::live(None), library),
            };
        }
        let (ours, friend) = (table.played(), table.entry().friend);
        let (before, now) = (ours.game().history(), theirs.game().history());
        let unsent = friend.map_or(0, Friend::unsent_moves);
        let (is_unsent, lacks) = (unsent > 0, before.strip_prefix(now).map_or(0, <[_]>::len));
        if (1..=unsent).contains(&lacks) && !theirs.is_over() {
            if lacks < unsent {
                let mut friend = Friend::live_at(snapshot.you, snapshot.version);
                friend.set_unsent_moves(lacks);
                table.change(library, |entry| entry.friend = Some(friend));
            }
            // It is sent again, in case the server has answered it and then lost it.
            self.call = None;
            return Ok(Happening::Nothing);
        }
        let is_behind =
            matches!(friend, Some(Friend::Live { version, .. }) if version > snapshot.version);
        if is_behind && !is_first {
            return Ok(Happening::Nothing);
        }
        let is_news = (before, ours.result()) != (now, theirs.result());
        let happening = match before.len().checked_sub(now.len()) {
            None => Happening::Played,
            Some(0) => Happening::Nothing,
            Some(moves) => Happening::Undone(moves),
        };
        // A finished game stays yours in a browser that the server does not know.
        let had = friend.and_then(Friend::you).filter(|_| ours.is_over());
        let you = snapshot.you.or(had.filter(|_| theirs.is_over()));
        let friend = Friend::live_at(you, snapshot.version);
        // A server that was restored from a backup may lack moves, or a game's end.
        let has_lost = is_news && (is_behind || ours.is_over() && !is_unsent);
        if !theirs.add_variations(ours.tree()) || has_lost {
            library.set_apart(table.id());
            *table = begin(table.id().to_owned(), theirs, friend, library);
            return Err(Problem::ServerIsBehind);
        }
        table.change(library, |entry| {
            (entry.played, entry.friend) = (theirs, Some(friend));
        });
        if is_news {
            table.go_to(table.played().tree().main_end());
        }
        Ok(happening)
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

fn match_of(snapshot: &Snapshot) -> Result<Match<Seat>, Problem> {
    let game = Link::from_stored(&snapshot.link)
        .map_err(Problem::Link)?
        .game;
    let mut played = among_people(GameTree::new(&game));
    if let Some(loser) = snapshot.resigned.and_then(Player::new) {
        _ = played.lose(loser, inarow::WinReason::Resignation);
    }
    Ok(played)
}
