//! The inarow page, and its board as a custom element.
//!
//! Each feature is a folder with its own state, actions, views and tests. State is changed only by
//! actions, which touch nothing of the browser but its storage, so the tests run natively.
//!
//! A module uses only those above it, and the features do not use each other, except that `learn`
//! shows what `analysis` finds. `tests/layers.rs` checks both.

/// The message with a key, filled in with named values.
macro_rules! t {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::browser::catalogue::translate($key, &[$((stringify!($name), &$value)),*])
    };
}

// What the features share.
mod preset;

mod browser;

mod words;

mod controls;

mod board;

mod library;

mod table;

// The features.
mod play;

mod friend;

mod analysis;

mod learn;

// The shell, which alone knows them all.
mod app;

// The board alone, for other sites.
mod element;

pub use app::start;
pub use element::Element;
