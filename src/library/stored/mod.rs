//! What the page keeps between visits, and the text that holds it: format 2.
//!
//! This module depends on nothing else of the page, so that a fuzzer can include it.

pub mod export;
mod progress;
pub mod version_1;

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};

use inarow::{FlatTree, Game, Link, Player, Rules, Seat};
use inarow_match::{Score, State};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use progress::{Progress, SavedMistake};

/// Each format has keys of its own, so a tab of one release never misreads or replaces another's.
const PREFIX: &str = "inarow.2.";
const VERSION_1_KEY: &str = "inarow";

/// The last moment that JavaScript's `Date` can hold.
pub const LAST_DATE: u64 = 8_640_000_000_000_000;

/// The number of no running [`Series`].
pub const CLOSED: u32 = u32::MAX;

/// The name of one entry in storage.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Key {
    /// The [`SavedGame`] with this id.
    Game(String),
    /// The [`Series`] whose empty game has this link.
    Series(String),
    Settings,
    Progress,
    /// The short link to the game that was last shown.
    Last,
    /// Format 1's one entry.
    Version1,
    /// That entry, as it was when it was last migrated.
    Migrated,
}

impl Key {
    pub fn parse(name: &str) -> Option<Self> {
        if name == VERSION_1_KEY {
            return Some(Self::Version1);
        }
        let name = name.strip_prefix(PREFIX)?;
        Some(match name.split_once('.').unwrap_or((name, "")) {
            ("game", id) => Self::Game(id.to_owned()),
            ("series", link) => Self::Series(link.to_owned()),
            ("settings", "") => Self::Settings,
            ("progress", "") => Self::Progress,
            ("last", "") => Self::Last,
            ("migrated", "") => Self::Migrated,
            _ => return None,
        })
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(id) => write!(f, "{PREFIX}game.{id}"),
            Self::Series(link) => write!(f, "{PREFIX}series.{link}"),
            Self::Settings => write!(f, "{PREFIX}settings"),
            Self::Progress => write!(f, "{PREFIX}progress"),
            Self::Last => write!(f, "{PREFIX}last"),
            Self::Version1 => f.write_str(VERSION_1_KEY),
            Self::Migrated => write!(f, "{PREFIX}migrated"),
        }
    }
}

/// A game in the library.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    pub id: String,
    /// Read these through [`Self::played_by`].
    pub seats: Vec<Seat>,
    /// The seats and the number of the [`Series`] that a finished game counts for. It has none if it
    /// did not end here. Until the end, [`CLOSED`] says that it will count for none.
    pub series: Option<(Vec<Seat>, u32)>,
    /// Whether it was opened from a record. That is someone else's game, so Undo takes nothing back.
    pub record: bool,
    /// When it was added, and when its match last changed, in milliseconds since 1970.
    pub created: u64,
    pub updated: u64,
    pub tree: FlatTree,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub friend: Option<Friend>,
    #[serde(rename = "match", default, skip_serializing_if = "is_default")]
    pub state: State,
    /// How often its comments or variations have been edited. A tab's copy with fewer edits is outdated.
    #[serde(default, skip_serializing_if = "is_default")]
    pub edits: u32,
}

/// How a game is shared with players who are somewhere else. `you` is this browser's player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Friend {
    /// The server has it, under the same id. A watcher has no player.
    Live {
        you: Option<u8>,
        /// The server's version that this copy comes from.
        version: u32,
        /// Whether the last move has yet to show in the server's copy.
        #[serde(rename = "unsent")]
        is_unsent: bool,
        /// So have this many moves before it, where a turn has several.
        #[serde(default, skip_serializing_if = "is_default")]
        queued: u8,
        /// An end that this player has asked for, and that has yet to reach the server.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        ending: Option<Ending>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        rematch: Option<Rematch>,
    },
    /// The players send each other links.
    Link {
        you: u8,
        /// Whether a link gave the seat and nothing has been played in it, so another link may.
        #[serde(rename = "tentative", default, skip_serializing_if = "is_default")]
        is_tentative: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Resign,
    Abandon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rematch {
    /// This player has asked for it, and waits for the others.
    Asked,
    Accepted,
}

impl Friend {
    /// A live game that has just begun.
    pub fn live(you: Option<u8>) -> Self {
        Self::Live {
            you,
            version: 0,
            is_unsent: false,
            queued: 0,
            ending: None,
            rematch: None,
        }
    }

    /// A game by link, in a seat that is settled.
    pub fn link(you: u8) -> Self {
        let is_tentative = false;
        Self::Link { you, is_tentative }
    }

    pub fn ending(self) -> Option<Ending> {
        match self {
            Self::Live { ending, .. } => ending,
            Self::Link { .. } => None,
        }
    }

    /// Whether one copy of a game has an unsent move that the other knows nothing of.
    pub fn is_ahead(one: Option<Self>, other: Option<Self>) -> bool {
        matches!(
            (one, other),
            (Some(Self::Live { version, is_unsent: true, .. }), Some(Self::Live { version: earlier, is_unsent: false, .. }))
                if earlier <= version
        )
    }

    pub fn is_unsent(self) -> bool {
        matches!(self, Self::Live { is_unsent, .. } if is_unsent)
    }

    /// How many of the last moves have yet to show in the server's copy.
    pub fn unsent_moves(self) -> usize {
        match self {
            Self::Live {
                is_unsent: true,
                queued,
                ..
            } => usize::from(queued) + 1,
            _ => 0,
        }
    }

    pub fn set_unsent_moves(&mut self, moves: usize) {
        if let Self::Live {
            is_unsent, queued, ..
        } = self
        {
            (*is_unsent, *queued) = (moves > 0, moves.saturating_sub(1) as u8);
        }
    }

    pub fn you(self) -> Option<u8> {
        match self {
            Self::Live { you, .. } => you,
            Self::Link { you, .. } => Some(you),
        }
    }

    /// The same seat without the server. A watcher has none.
    pub fn by_link(self) -> Option<Self> {
        match self {
            Self::Live { you, .. } => you.map(Self::link),
            Self::Link { .. } => Some(self),
        }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl SavedGame {
    /// The game in `text`. Its moves are checked only when it is opened.
    pub fn read(text: &str) -> Option<Self> {
        read(text).filter(|game: &Self| {
            let players = game.tree.rules().players();
            is_id(&game.id)
                && game.seats.len() == players
                && game.played_by().len() == players
                && (game.friend.and_then(Friend::you))
                    .is_none_or(|you| (1..=players).contains(&you.into()))
                && game.created.max(game.updated) <= LAST_DATE
        })
    }

    /// Who played it. Stored with a finished game, `seats` may be those chosen for the next one.
    pub fn played_by(&self) -> &[Seat] {
        match &self.series {
            Some((seats, _)) if self.tree.result().is_some() => seats,
            _ => &self.seats,
        }
    }

    /// Whose win or loss a finished game is.
    pub fn you(&self) -> Option<Player> {
        you(self.friend, self.played_by(), self.series.is_some())
    }
}

/// This browser's seat among friends, or in a game that `is_yours` the one person among computers.
pub fn you(friend: Option<Friend>, seats: &[Seat], is_yours: bool) -> Option<Player> {
    let mut people = (1..).zip(seats).filter(|(_, seat)| **seat == Seat::Person);
    match (friend, people.next(), people.next()) {
        (Some(friend), ..) => Player::new(friend.you()?),
        (None, Some((number, _)), None) if is_yours => Player::new(number),
        _ => None,
    }
}

/// An id that follows from a value, so that every tab makes the same.
pub fn id_from(value: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:x}", hasher.finish())
}

/// Whether `text` can be a game's id, which goes into keys and addresses as it is.
pub fn is_id(text: &str) -> bool {
    (1..=32).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// The games with these rules and seats since their score was last reset.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    /// Whoever starts.
    pub rules: Rules,
    pub seats: Vec<Seat>,
    /// How often the score has been reset.
    pub number: u32,
    /// The score in format 1, which kept no games.
    pub carried: Score,
}

impl Series {
    pub fn read(text: &str) -> Option<Self> {
        read(text).filter(|series: &Self| {
            let players = series.rules.players();
            series.seats.len() == players && series.carried.0.len() == players + 1
        })
    }

    pub fn key(&self) -> Key {
        Key::Series(Link::new(Game::new(self.rules), &self.seats).to_string())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Settings {
    /// The theme and the language that were chosen over the system's. The loader reads them too.
    pub theme: Option<Theme>,
    pub language: Option<String>,
    /// What you last called yourself.
    pub name: String,
    /// Whether the analysis is open.
    pub analysis: bool,
    pub counts: bool,
    /// Whether stones show their moves' numbers.
    pub numbers: bool,
    pub muted: bool,
    /// What [`Progress::puzzles`] begins with, where that is not stored yet.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub puzzles: Vec<(String, u8)>,
    /// Steps above or below the size at which a board fits.
    pub zoom: i8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Light,
    Dark,
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str(text).ok()
}
