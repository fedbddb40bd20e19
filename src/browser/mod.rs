//! The page's dealings with the browser, other than drawing.

pub mod address;
pub mod catalogue;
pub mod files;
pub mod focus;
pub mod searcher;
pub mod server;
pub mod sharing;
pub mod sound;
pub mod storage;
pub mod theme;
pub mod tools;
