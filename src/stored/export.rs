//! The whole library as one file.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Header, SavedGame, Series};

const VERSION: u64 = 2;

/// The largest file that is read. Browsers store a tenth of this or less.
pub const MAX_BYTES: usize = 64 << 20;

#[derive(Serialize)]
struct Written<'a> {
    version: u64,
    games: Vec<&'a SavedGame>,
    series: &'a [Series],
    /// The key and the text of each entry that could not be read, for someone to mend.
    damaged: Vec<(String, &'a str)>,
}

/// Each part is read alone, so that a damaged one does not spoil the rest.
#[derive(Deserialize)]
struct Parts<'a> {
    #[serde(borrow)]
    games: Vec<&'a RawValue>,
    #[serde(borrow)]
    series: Vec<&'a RawValue>,
}

pub struct Export {
    pub games: Vec<SavedGame>,
    pub series: Vec<Series>,
    /// How many parts could not be read.
    pub damaged: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    NotALibrary,
    /// A later release wrote it.
    Newer,
    TooLarge,
}

pub fn write(games: Vec<&SavedGame>, series: &[Series], damaged: Vec<(String, &str)>) -> String {
    super::write(&Written {
        version: VERSION,
        games,
        series,
        damaged,
    })
}

/// Whether a file is meant to be a library, and not a record: it is a JSON object.
pub fn is_meant(file: &[u8]) -> bool {
    file.trim_ascii_start().starts_with(b"{")
}

pub fn read(file: &[u8]) -> Result<Export, ImportError> {
    if file.len() > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    let text = str::from_utf8(file).map_err(|_| ImportError::NotALibrary)?;
    let parts: Parts = match super::read(text) {
        Some(Header { version: VERSION }) => serde_json::from_str(text).ok(),
        Some(Header { version }) if version > VERSION => return Err(ImportError::Newer),
        _ => None,
    }
    .ok_or(ImportError::NotALibrary)?;
    let games = parts
        .games
        .iter()
        .filter_map(|part| SavedGame::read(part.get()));
    let games: Vec<_> = games.filter(|game| game.tree.to_tree().is_some()).collect();
    let series: Vec<_> = parts
        .series
        .iter()
        .filter_map(|part| Series::read(part.get()))
        .collect();
    let damaged = parts.games.len() + parts.series.len() - games.len() - series.len();
    Ok(Export {
        games,
        series,
        damaged,
    })
}
