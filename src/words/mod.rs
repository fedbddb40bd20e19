//! How the page puts things into words. The words themselves are in static/locales.

mod errors;
mod game;
mod happening;
mod opening;
mod problem;
mod reasons;
mod turn;
mod values;

pub use errors::read_error;
pub use game::*;
pub use happening::{Happening, happening};
pub use opening::opening;
pub use problem::{Problem, problem, refusal, refused_move};
pub use reasons::*;
pub use turn::*;
pub use values::*;
