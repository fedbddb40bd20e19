//! What there is to see in a room: its game, and who is connected to it.

use std::collections::HashMap;

use inarow_protocol::{Snapshot, WATCH_ID_CHARS};

use crate::error::Error;
use crate::file_time::Ms;
use crate::game::{LiveGame, Moment};
use crate::limits::{SOCKETS_PER_SEAT, WATCHERS};
use crate::secret::TokenHash;

/// Whom a game is shown to.
pub enum Visitor {
    /// Someone with its whole id, who is a player if the token has a seat.
    Token(TokenHash),
    /// Someone with its whole id and no token.
    Stranger,
    /// Someone with only the start of its id, who must not learn more of any id.
    WatchOnly,
}

impl Visitor {
    pub fn token(&self) -> Option<&TokenHash> {
        match self {
            Self::Token(token) => Some(token),
            Self::Stranger | Self::WatchOnly => None,
        }
    }
}

#[derive(Default)]
pub struct View {
    /// `None` until it has been read.
    pub game: Option<LiveGame>,
    /// When the turn began, or its player last called or had a socket.
    pub seen: Ms,
    sockets: HashMap<TokenHash, Sockets>,
    pub all_sockets: usize,
}

/// Those that are open with one token.
#[derive(Default)]
struct Sockets {
    count: usize,
    /// The milliseconds of the latest round trip.
    delay: u64,
}

impl View {
    pub fn moment(&self, now: Ms) -> Moment {
        let sockets = self.awaited().and_then(|token| self.sockets.get(token));
        Moment {
            now,
            delay: sockets.map_or(0, |it| it.delay),
            gone: sockets.is_none().then_some(now - self.seen),
        }
    }

    pub fn snapshot(&self, visitor: &Visitor, now: Ms) -> Result<Snapshot, Error> {
        let game = self.game.as_ref().ok_or(Error::NoSuchGame)?;
        let (sockets, at) = (|token: &TokenHash| self.count(token), self.moment(now));
        let mut snapshot = game.snapshot(visitor.token(), sockets, self.all_sockets, at);
        if let (Visitor::WatchOnly, Some(next)) = (visitor, &mut snapshot.next) {
            next.truncate(WATCH_ID_CHARS);
        }
        Ok(snapshot)
    }

    /// Notes a sign of life, and returns whether that changes what the others are told.
    pub fn see(&mut self, token: Option<&TokenHash>, now: Ms) -> bool {
        let minds = self.game.as_ref().is_some_and(LiveGame::minds_absence);
        let was_gone = minds && token == self.awaited() && self.moment(now).gone.is_some();
        if was_gone {
            self.seen = now;
        }
        was_gone
    }

    pub fn is_full_for(&self, visitor: &Visitor, now: Ms) -> Result<bool, Error> {
        let game = self.snapshot(visitor, now)?;
        Ok(match visitor.token().filter(|_| game.you.is_some()) {
            Some(token) => self.count(token) >= SOCKETS_PER_SEAT,
            None => game.watchers >= WATCHERS,
        })
    }

    pub fn connect(&mut self, visitor: &Visitor) {
        self.all_sockets += 1;
        if let Some(token) = visitor.token() {
            self.sockets.entry(token.clone()).or_default().count += 1;
        }
    }

    pub fn disconnect(&mut self, visitor: &Visitor, now: Ms) {
        self.all_sockets -= 1;
        if let Some(sockets) = visitor.token().and_then(|it| self.sockets.get_mut(it)) {
            sockets.count -= 1;
            self.sockets.retain(|_, sockets| sockets.count > 0);
        }
        self.see(visitor.token(), now);
    }

    pub fn set_delay(&mut self, visitor: &Visitor, delay: u64) {
        if let Some(sockets) = visitor.token().and_then(|it| self.sockets.get_mut(it)) {
            sockets.delay = delay;
        }
    }

    fn awaited(&self) -> Option<&TokenHash> {
        self.game.as_ref()?.awaited()
    }

    fn count(&self, token: &TokenHash) -> usize {
        self.sockets.get(token).map_or(0, |it| it.count)
    }
}
