//! The searches that the page asks for, and the messages that carry them.
//!
//! The page uses only the messages, so none of the search ends up in its own download.

#![deny(missing_docs)]

mod analysis;
mod analyst;
mod messages;
mod review;

pub use analyst::{Analyst, Host};
pub use messages::{
    Answer, At, Endings, Message, Mistake, Request, Reviewed, Solved, Task, Value, at, cell,
};

/// Names the sources that this was built from. A page works only with a worker of its own build.
pub const BUILD: &str = env!("INAROW_BUILD");
