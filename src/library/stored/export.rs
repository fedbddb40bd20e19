//! The whole library as one file.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Header, Progress, SavedGame, Series};

const VERSION: u64 = 2;

#[derive(Serialize)]
struct Written<'a> {
    version: u64,
    games: Vec<&'a SavedGame>,
    series: Vec<&'a Series>,
    progress: &'a Progress,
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
    #[serde(borrow)]
    progress: Option<&'a RawValue>,
    #[serde(default)]
    damaged: Vec<(String, String)>,
}

pub struct Export {
    pub games: Vec<SavedGame>,
    pub series: Vec<Series>,
    pub progress: Progress,
    /// The text of each part that could not be read, here or where it was exported.
    pub damaged: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    NotALibrary,
    /// A later release wrote it.
    Newer,
}

pub fn write(
    games: Vec<&SavedGame>,
    series: Vec<&Series>,
    progress: &Progress,
    damaged: Vec<(String, &str)>,
) -> String {
    let written = Written {
        version: VERSION,
        games,
        series,
        progress,
        damaged,
    };
    serde_json::to_string(&written).expect("numbers and strings can always be written")
}

/// Whether a file is meant to be a library, and not a record: it is a JSON object.
pub fn is_meant(file: &str) -> bool {
    without_margin(file).starts_with('{')
}

fn without_margin(file: &str) -> &str {
    file.trim_start_matches('\u{feff}').trim_start()
}

pub fn read(file: &str) -> Result<Export, ImportError> {
    let text = without_margin(file);
    let parts: Parts = match super::read(text) {
        Some(Header { version: VERSION }) => serde_json::from_str(text).ok(),
        Some(Header { version }) if version > VERSION => return Err(ImportError::Newer),
        _ => None,
    }
    .ok_or(ImportError::NotALibrary)?;
    let (mut games, mut series, mut damaged) = (Vec::new(), Vec::new(), Vec::new());
    let parts_text = parts.games.iter().chain(&parts.series).map(|it| it.get());
    // Someone may have mended an entry that was exported as damaged.
    for text in parts_text.chain(parts.damaged.iter().map(|(_, text)| text.as_str())) {
        if let Some(game) = SavedGame::read(text).filter(|game| game.tree.to_tree().is_some()) {
            games.push(game);
        } else if let Some(sound) = Series::read(text) {
            series.push(sound);
        } else {
            damaged.push(text.to_owned());
        }
    }
    let progress = parts.progress.map_or("{}", RawValue::get);
    let progress = super::read(progress).unwrap_or_else(|| {
        damaged.push(progress.to_owned());
        Progress::default()
    });
    Ok(Export {
        games,
        series,
        progress,
        damaged,
    })
}
