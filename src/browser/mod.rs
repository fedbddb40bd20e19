//! The page's dealings with the browser, other than drawing.

pub mod catalogue;
pub mod files;
pub mod focus;
pub mod history;
pub mod searcher;
pub mod server;
pub mod sharing;
pub mod sound;
pub mod storage;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub fn from_json<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str(text).ok()
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("numbers and strings can always be written")
}
