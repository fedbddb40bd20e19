//! The searches that the page asks for, and the messages that carry them.
//!
//! The page uses only the messages, so none of the search ends up in its own download.

#![deny(missing_docs)]

mod analysing;
mod analyst;
mod hints;
mod job;
mod messages;
mod puzzles;
mod reviewing;

pub use analyst::{Analyst, Host};
pub use messages::{
    Analysis, Answer, Attempt, Cause, Endings, Explanation, Hint, Listing, Message, Request, Task,
    Valued, decode, encode,
};

/// Names the sources that this was built from. A page works only with a worker of its own build, so
/// this string is the worker's first message.
pub const BUILD: &str = env!("INAROW_BUILD");
