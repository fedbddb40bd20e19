//! Gomoku in the Smart Game Format, where `aa` is the top left and Black is X.

mod collection;
mod go;
mod read;
mod syntax;
mod write;

pub(super) use self::collection::{Entry, entries};
pub(super) use self::syntax::start;
pub(super) use self::write::write;
use crate::game::WinReason;

/// The letters of rows and columns.
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The letters of X and O.
const COLOURS: [char; 2] = ['B', 'W'];

/// What follows the `+` of a result.
const REASONS: [(char, WinReason); 3] = [
    ('R', WinReason::Resignation),
    ('T', WinReason::Time),
    ('F', WinReason::Forfeit),
];
