//! A game as versions 1 and 2 of the data file have it.

use inarow::{GameTree, Link};
use inarow_match::{Match, Score, seat_index};
use inarow_protocol::{Offer, Outcome, Reason};
use serde::Deserialize;

use super::{LiveGame, Seat};
use crate::error::Error;
use crate::secret::TokenHash;

#[derive(Deserialize)]
struct OldGame {
    link: String,
    version: u32,
    taken_back: u32,
    seats: Vec<Option<TokenHash>>,
    resigned: Option<u8>,
    offer: Option<Offer>,
    score: Score,
    next: Option<String>,
}

impl LiveGame {
    pub fn from_version_2(json: &str) -> Result<Self, Error> {
        let old: OldGame = serde_json::from_str(json).map_err(Error::database)?;
        let game = Link::from_stored(&old.link)?.game;
        let token = |player| old.seats.get(seat_index(player)).cloned().flatten();
        let mut current = Match::new(GameTree::new(&game), |it| token(it).map(Seat::of));
        // The start was not kept. Moves of a seat that nobody has taken must have come with it.
        if current.has_begun() && old.seats.contains(&None) {
            current.set_start(game.history().len());
        }
        let mut new = Self {
            version: old.version,
            taken_back: old.taken_back,
            resigned: old.resigned,
            offer: old.offer,
            next: old.next,
            ..Self::at(&current, old.score)
        };
        if let Some(loser) = old.resigned {
            // Among more than two, a resignation ended the game with no winner, and was scored so.
            let winner = match (game.rules().players(), loser) {
                (2, 1) => 2,
                (2, _) => 1,
                _ => 0,
            };
            let reason = Reason::Resignation;
            (new.written.result, new.written.turn) = (Some(Outcome { winner, reason }), None);
        }
        Ok(new)
    }
}
