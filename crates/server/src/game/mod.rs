//! One game between devices: whose call may do what to its match, and what they have to agree on.
//!
//! The match has the rules. A change rebuilds it, asks it, and writes down what it then says, so
//! that showing a game takes no engine. A change that is asked for twice in a row is made once.

mod clock;
mod ending;
mod moves;
mod offers;
mod seats;
mod version_2;
mod written;

use inarow::{Link, Player};
use inarow_match::{Match, Score, read_name};
use inarow_protocol::{NewGame, Offer, Presence, Snapshot};
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::file_time::Ms;
use crate::limits::LINK_BYTES_PER_CALL;
use crate::secret::TokenHash;

use seats::Seat;
use written::Written;

type Current = Match<Option<Seat>>;

/// It is stored as JSON, so a change to its fields needs a migration.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LiveGame {
    #[serde(rename = "match")]
    written: Written,
    pub version: u32,
    /// The version in which moves were last taken back.
    taken_back: u32,
    /// The time up to which the clock has been charged.
    charged: Ms,
    /// The last player who resigned, forfeited or called the game off.
    resigned: Option<u8>,
    offer: Option<Offer>,
    /// In this game and those that it is a rematch of.
    score: Score,
    next: Option<String>,
}

/// When a call is judged, and what is known then of the player whose turn it is.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub now: Ms,
    /// The round trip to that player.
    pub delay: u64,
    /// How long that player has been awaited without a call, unless they have a socket.
    pub gone: Option<Ms>,
}

impl LiveGame {
    /// The game of the link, and the maker's seat in it. The link's computers are ignored.
    pub fn new(call: &NewGame, maker: TokenHash) -> Result<(Self, u8), Error> {
        let name = read_name(call.name.as_deref().unwrap_or_default())?;
        let link: Link = call.link.parse()?;
        if link.swap.is_some() || link.game.departures().next().is_some() {
            return Err(Error::UsedLink);
        }
        let current = Match::from_link(&link, |_| None)?;
        let mut game = Self::at(&current, Score::nil(current.seats().len()));
        let wanted = game.player(call.player.unwrap_or(1))?;
        let player = if current.terms().swap2 {
            Player::X
        } else {
            wanted
        };
        game.sit(player, maker, name);
        Ok((game, player.number()))
    }

    fn at(current: &Current, score: Score) -> Self {
        Self {
            written: Written::of(current),
            version: 0,
            taken_back: 0,
            charged: 0,
            resigned: None,
            offer: None,
            score,
            next: None,
        }
    }

    pub fn to_json(&self) -> Result<String, Error> {
        serde_json::to_string(self).map_err(Error::database)
    }

    /// How many calls its length is worth.
    pub fn extra_calls(&self) -> u32 {
        (self.written.link.len() / LINK_BYTES_PER_CALL) as u32
    }

    /// Whether a move, a takeback or the like has begun a new wait since the game was `before`.
    pub fn is_new_turn(&self, before: &Self) -> bool {
        self.written.link != before.written.link || self.awaited() != before.awaited()
    }

    /// The game as `visitor` sees it, while so many sockets are open with each token.
    pub fn snapshot(
        &self,
        visitor: Option<&TokenHash>,
        sockets: impl Fn(&TokenHash) -> usize,
        all_sockets: usize,
        at: Moment,
    ) -> Snapshot {
        let (written, you) = (&self.written, visitor.and_then(|it| self.player_of(it)));
        let sockets = |seat: &Seat| sockets(&seat.token);
        let presence = |seat: &Option<Seat>| match seat.as_ref().map(sockets) {
            None => Presence::Free,
            Some(0) => Presence::Away,
            Some(_) => Presence::Connected,
        };
        Snapshot {
            link: written.link.clone(),
            start: written.state.start(),
            version: self.version,
            you: you.map(Player::number),
            seats: written.seats.iter().map(presence).collect(),
            names: written.names.clone(),
            watchers: all_sockets - written.seats.iter().flatten().map(sockets).sum::<usize>(),
            turn: written.turn,
            clock: self.clock_reading(at.now),
            result: written.result,
            resigned: self.resigned,
            offer: self.offer.clone(),
            draw: written.state.draw_offers().to_vec(),
            abandon: you.and_then(|you| self.until_abandoned(you, at)),
            score: self.score.0.clone(),
            next: self.next.clone(),
        }
    }

    /// Writes down a match that was [charged](Self::match_at) and has then changed. That ends any
    /// offer of a takeback.
    fn record(&mut self, current: &Current, at: Moment) {
        (self.written, self.charged, self.offer) = (Written::of(current), at.now, None);
        if let Some(result) = current.result() {
            self.score.add(result);
        }
    }

    fn turn(&self) -> Option<Player> {
        self.written.turn.and_then(Player::new)
    }

    /// Whether the player is out of a game that the others go on with.
    fn is_out(&self, player: Player) -> bool {
        self.written.result.is_none() && self.written.left.contains(&player.number())
    }

    /// A new game whose maker has the token `x`.
    #[cfg(test)]
    pub fn example(link: &str) -> Self {
        let (link, player, name) = (link.to_owned(), None, None);
        let made = Self::new(&NewGame { link, player, name }, TokenHash::of("x"));
        made.unwrap().0
    }
}
