//! What the page keeps between visits, and the JSON text that holds it.
//!
//! This file depends only on serde and the engine, so that a fuzzer can include it.

use inarow::Link;
use serde::{Deserialize, Serialize};

/// Goes up when a page that reads today's text could misread the new one.
const VERSION: u64 = 1;

/// The longest stored text, in bytes. A full 100×100 board takes about 40,000.
const MAX_LENGTH: usize = 1 << 20;

pub struct Stored {
    pub game: StoredGame,
    pub settings: Settings,
}

pub struct StoredGame {
    /// The rules, the seats and every move, including those that were undone.
    pub link: Link,
    /// How many of the moves are on the board.
    pub ply: usize,
    pub score: Score,
}

/// Games won by each player, and games drawn. Results are named by the winner's number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// How many earlier games had each result.
    earlier: Vec<u32>,
    /// The result of this game, which undo can still take back.
    current: Option<u8>,
}

impl Score {
    /// The result of a drawn game.
    pub const NOBODY: u8 = 0;

    pub fn new(players: usize) -> Self {
        Self {
            earlier: vec![0; players + 1],
            current: None,
        }
    }

    /// How many games had this result.
    pub fn of(&self, result: u8) -> u32 {
        let earlier = self.earlier.get(usize::from(result)).copied().unwrap_or(0);
        earlier.saturating_add(u32::from(self.current == Some(result)))
    }

    /// Sets the result of this game.
    pub fn count(&mut self, result: Option<u8>) {
        self.current = result;
    }

    /// Makes the result of this game final.
    pub fn keep(&mut self) {
        if let Some(result) = self.current {
            self.earlier[usize::from(result)] = self.of(result);
            self.current = None;
        }
    }

    fn fits(&self, players: usize) -> bool {
        self.earlier.len() == players + 1 && self.current.map(usize::from) <= Some(players)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// The theme that was chosen over the system's.
    pub theme: Option<Theme>,
    pub analysis: bool,
    pub counts: bool,
    /// Steps above or below the size at which a board fits.
    pub zoom: i8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// A later release wrote it.
    Newer,
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct Version1 {
    version: u64,
    link: String,
    ply: usize,
    score: Score,
    settings: Settings,
}

pub fn read(text: &str) -> Result<Stored, Unreadable> {
    if text.len() > MAX_LENGTH {
        return Err(Unreadable::Damaged);
    }
    match serde_json::from_str(text) {
        Ok(Header { version: VERSION }) => read_version_1(text).ok_or(Unreadable::Damaged),
        Ok(Header { version }) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

fn read_version_1(text: &str) -> Option<Stored> {
    let Version1 {
        link,
        ply,
        score,
        settings,
        ..
    } = serde_json::from_str(text).ok()?;
    let link: Link = link.parse().ok()?;
    let agrees = ply <= link.game.history().len() && score.fits(link.game.rules().players());
    let game = StoredGame { link, ply, score };
    agrees.then_some(Stored { game, settings })
}

pub fn write(stored: Stored) -> String {
    let text = Version1 {
        version: VERSION,
        link: stored.game.link.to_string(),
        ply: stored.game.ply,
        score: stored.game.score,
        settings: stored.settings,
    };
    serde_json::to_string(&text).expect("numbers and strings can always be written")
}
