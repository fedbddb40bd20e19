//! What can go wrong with something that a person tried.

use inarow::tiles::TileError;
use inarow::{Foul, ReadError, RulesError, Unsupported};

use crate::stored::export::ImportError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// The move with this name.
    Forbidden(String, Foul),
    Link(ReadError),
    /// The address names a game that the library does not have.
    NoSuchGame,
    NoSuchTool(String),
    Record(ReadError),
    /// The browser cannot read the file with this name.
    File(String),
    Import(ImportError),
    /// So many parts of a library file are damaged.
    PartlyImported(usize),
    NotSaved(Unsupported),
    PartlySaved(Unsupported),
    NotCopied,
    /// This field of a form holds this text.
    NotANumber(&'static str, String),
    Rules(RulesError),
    Board(ReadError),
    TwoPlayersOnly,
    /// The hand with this number.
    Hand(usize, TileError),
    /// The worker's reason.
    Refused(String),
}
