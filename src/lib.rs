//! The inarow page.
//!
//! `state` is a pure reducer, `components` draw it in the `words` of the reader's language and send
//! it actions, and `app` keeps the `browser`'s address bar, storage and worker in step with it.
//!
//! It is built twice. The first build plays, and is all that loads before the first move. When
//! anything else is asked for, it downloads the build with the feature `tools` and hands over.

#[macro_use]
mod words;

mod app;
mod browser;
mod components;
mod look;
mod state;
mod stored;

pub use app::{start, take_over};

/// What depends on this is left out of the first build.
const HAS_TOOLS: bool = cfg!(feature = "tools");

/// Names the sources that this was built from. The two builds work only with each other.
pub const BUILD: &str = env!("INAROW_BUILD");
