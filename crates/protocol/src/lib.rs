//! The JSON that the page and `inarow-server` exchange. docs/server.md has the calls.
//!
//! Players are numbered from 1, and a ply is the number of moves before a position.

mod outcome;

use inarow_match::Choice;
use serde::{Deserialize, Serialize};

pub use outcome::{Outcome, Reason};

/// The first characters of a game's id. They show the game, and take no call that changes it.
pub const WATCH_ID_CHARS: usize = 11;

/// How often an open socket gets an empty message, by which a client knows that it still works.
pub const HEARTBEAT_SECONDS: u32 = 10;

/// A socket that has been silent for so long is dead, and either end drops it.
pub const SILENCE_SECONDS: u32 = 25;

/// The answer to `GET api/server`. A static host has a file in its place.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Host {
    /// Whether it has live games.
    pub live: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewGame {
    pub link: String,
    /// The maker's seat, if it is not the first. Under Swap2 it always is.
    pub player: Option<u8>,
    pub name: Option<String>,
}

/// Asks for a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Join {
    pub name: Option<String>,
    /// The seat, if not the first free one.
    pub player: Option<u8>,
    /// The key of a [`Handover`], which gives that seat in place of a free one.
    pub key: Option<String>,
}

/// Lets whoever first brings this secret take over the caller's seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handover {
    pub key: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Swap {
    pub choice: Choice,
}

/// A seat in a game, and the proof of it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Seated {
    pub id: String,
    pub player: u8,
    pub token: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub ply: usize,
    #[serde(rename = "move")]
    pub name: String,
    /// The game's version when the move was made. With it, a move that arrives again after it
    /// was taken back is refused.
    pub version: Option<u32>,
}

/// Asks to go back to a ply, or agrees to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Takeback {
    pub ply: usize,
}

/// A game as it stands, for one visitor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub link: String,
    /// How many of its moves were on the board before the match.
    pub start: usize,
    /// It rises with every change that is stored.
    pub version: u32,
    /// The visitor's own player.
    pub you: Option<u8>,
    /// One for each player.
    pub seats: Vec<Presence>,
    pub names: Vec<Option<String>>,
    pub watchers: usize,
    /// Who must move or choose now.
    pub turn: Option<u8>,
    pub clock: Option<ClockReading>,
    pub result: Option<Outcome>,
    /// The last player who resigned, forfeited or called it off.
    pub resigned: Option<u8>,
    pub offer: Option<Offer>,
    /// Those who want a draw. Whoever offered it comes first.
    pub draw: Vec<u8>,
    /// The milliseconds until the visitor may end the game as abandoned, if that will come.
    pub abandon: Option<u64>,
    /// The draws and then each player's wins, in this game and those that it is a rematch of.
    pub score: Vec<u32>,
    /// The id of the rematch.
    pub next: Option<String>,
}

/// A clock as the message is sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClockReading {
    /// What each player has left.
    pub ms: Vec<u64>,
    pub running: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Presence {
    Free,
    Away,
    Connected,
}

/// What happens once everyone who has a seat agrees.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub proposal: Proposal,
    /// Whoever asked comes first.
    pub agreed: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Proposal {
    Takeback(Takeback),
    Rematch,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refusal {
    /// One of [`code`], or the engine's code for a bad link or move.
    pub code: String,
    pub message: String,
}

/// The server's own codes.
pub mod code {
    pub const BAD_REQUEST: &str = "BAD_REQUEST";
    pub const NO_TOKEN: &str = "NO_TOKEN";
    pub const WRONG_TOKEN: &str = "WRONG_TOKEN";
    pub const NOT_FOUND: &str = "NOT_FOUND";
    pub const SEATS_TAKEN: &str = "SEATS_TAKEN";
    pub const OUT_OF_TURN: &str = "OUT_OF_TURN";
    pub const STALE: &str = "STALE";
    pub const NOT_OVER: &str = "NOT_OVER";
    /// The game does not allow this now, such as a choice that is not due.
    pub const NOT_NOW: &str = "NOT_NOW";
    pub const TOO_MANY_CALLS: &str = "TOO_MANY_CALLS";
    pub const TOO_MANY_GAMES: &str = "TOO_MANY_GAMES";
    pub const TOO_MANY_CONNECTIONS: &str = "TOO_MANY_CONNECTIONS";
    pub const DISK_FULL: &str = "DISK_FULL";
    pub const INTERNAL: &str = "INTERNAL";
}

/// What a socket sends, other than its heartbeat. A refusal is its last message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Push {
    Game(Box<Snapshot>),
    Refusal(Refusal),
}
