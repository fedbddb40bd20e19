//! Format 1: one game, a tally and the settings, in one entry.

use inarow::Link;
use serde::Deserialize;

use super::Settings;

pub struct Version1 {
    /// The rules, the seats and every move, including those that were undone.
    pub link: Link,
    /// How many of the moves are on the board.
    pub ply: usize,
    pub score: Score,
    pub settings: Settings,
}

/// A result is the winner's number, or 0 for a draw.
#[derive(Deserialize)]
pub struct Score {
    /// How many earlier games had each result.
    pub earlier: Vec<u32>,
    /// The result of this game, unless it was taken back.
    pub current: Option<usize>,
}

#[derive(Deserialize)]
struct Entry {
    version: u64,
    link: String,
    ply: usize,
    score: Score,
    settings: Settings,
}

pub fn read(text: &str) -> Option<Version1> {
    let Entry {
        version,
        link,
        ply,
        score,
        settings,
    } = super::read(text)?;
    let link = Link::from_stored(&link).ok()?;
    let players = link.game.rules().players();
    let agrees = version == 1
        && ply <= link.game.history().len()
        && score.earlier.len() == players + 1
        && score.current <= Some(players);
    agrees.then_some(Version1 {
        link,
        ply,
        score,
        settings,
    })
}
