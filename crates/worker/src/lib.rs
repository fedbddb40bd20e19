//! The searches that the page asks for, and the messages that carry them.
//!
//! The page uses only the messages, so none of the search ends up in its own download.

#![deny(missing_docs)]

mod analyst;
mod job;
mod messages;

pub use analyst::{Analyst, Host};
pub use messages::{
    Answer, Endings, Listing, Message, Request, Solved, Task, Valued, decode, encode,
};

/// Names the sources that this was built from. A page works only with a worker of its own build.
pub const BUILD: &str = env!("INAROW_BUILD");

/// What a worker says first, as text. Pages of every release read its build from this form.
pub const GREETING: &str = concat!(r#"{"Ready":""#, env!("INAROW_BUILD"), r#""}"#);
