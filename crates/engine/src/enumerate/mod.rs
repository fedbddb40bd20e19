//! Every finished game: list them with [`games`] or [`write_games`], or [`count`] them.
//!
//! A game is a sequence of moves, so bad play counts, and so do different orders, rotations and
//! reflections. All of this is for two players, and none of it for vanishing marks. The games of
//! Ultimate can be listed, but not counted.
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

use crate::rules::{Rules, Unsupported, UnsupportedKind, Variant};

/// Refuses rules whose games cannot be listed.
fn check_games(rules: Rules) -> Result<(), Unsupported> {
    let (variant, players) = (rules.variant(), rules.players());
    let refusal = match variant {
        _ if players > 2 => UnsupportedKind::Listing { players },
        Variant::Vanishing => UnsupportedKind::ListingRepeats,
        // Marks stay, so a game ends by the time that the board is full.
        Variant::Plain
        | Variant::Renju
        | Variant::Caro
        | Variant::Misere
        | Variant::Ultimate
        | Variant::Connect6 => return Ok(()),
    };
    Err(Unsupported::new(refusal))
}

/// Also refuses rules under which a board cannot stand for a position.
fn check_boards(rules: Rules) -> Result<(), Unsupported> {
    let variant = rules.variant();
    if variant.needs_moves() {
        return Err(Unsupported::new(UnsupportedKind::Counting { variant }));
    }
    check_games(rules)
}
