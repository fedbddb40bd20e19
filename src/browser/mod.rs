//! The page's dealings with the browser, other than drawing.

pub mod address;
pub mod dates;
pub mod files;
pub mod searcher;
pub mod storage;
pub mod theme;
