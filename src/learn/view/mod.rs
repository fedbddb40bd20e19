//! The views.

mod about;
mod overview;
mod puzzles;
mod tiles;

use yew::Callback;

pub use about::about;
pub use overview::overview;
pub use puzzles::puzzles;
pub use tiles::tiles;

use super::{Action, Learn};
use crate::analysis::Findings;
use crate::library::Library;

/// What the views draw from, and how they act.
pub struct Page<'a> {
    pub learn: &'a Learn,
    pub library: &'a Library,
    /// What the engine has found of the position shown.
    pub findings: &'a Findings,
    /// Whether there is no worker, so that nothing more will be found.
    pub is_down: bool,
    pub on: Callback<Action>,
}
