//! The search for Connect6. It is an alpha-beta search, stone by stone, that looks for a win by
//! double threats wherever a turn begins.
//!
//! It pays in `bench/cloudict`.

mod evaluation;
mod search;
mod turn;

pub(super) use self::search::root;
pub(super) use self::turn::{blocks, full_blocks, wins};
