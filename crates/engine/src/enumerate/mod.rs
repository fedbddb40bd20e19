//! Every finished game: list them with [`games`] or [`write_games`], or [`count`] them.
//!
//! A game is a sequence of moves, so bad play counts, and so do different orders, rotations and
//! reflections. All of this is for two players.
//!
//! ```
//! use inarow::{Game, Rules, enumerate};
//!
//! let rules = Rules::TIC_TAC_TOE;
//! assert_eq!(enumerate::games(rules)?.count(), 255_168);
//! assert_eq!(enumerate::count(&Game::new(rules))?.games, 255_168);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod count;
mod forecast;
mod layer;
mod list;
mod packing;
mod positions;
mod walk;
mod write;

pub use count::{CountError, Counts, count};
pub use list::{FinishedGame, Games, games};
pub use positions::{positions, sample};
pub use write::{Format, WriteError, write_games};

use crate::rules::{Rules, Unsupported, UnsupportedKind};

fn check_two_players(rules: Rules) -> Result<(), Unsupported> {
    match rules.players() {
        2 => Ok(()),
        players => Err(Unsupported::new(UnsupportedKind::Listing { players })),
    }
}
