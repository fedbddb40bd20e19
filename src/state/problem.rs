//! What can go wrong with something that a person tried.

use inarow::tiles::TileError;
use inarow::{Cell, Foul, MoveError, ReadError, Rules, RulesError, RulesErrorKind, Unsupported};
use inarow_protocol::Refusal;

use crate::stored::export::ImportError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// The move with this name.
    Forbidden(String, Foul),
    Link(ReadError),
    /// The address names a game that the library does not have.
    NoSuchGame,
    NoSuchTool(String),
    NoSuchLiveGame,
    /// The server no longer has the game that is being played.
    LiveGameRemoved,
    /// It did not answer, so the game is by link.
    NoServer,
    Server(Refusal),
    /// A friend's link parts from the moves that this browser has.
    OtherMoves,
    Record(ReadError),
    /// The browser cannot read the file with this name.
    File(String),
    Import(ImportError),
    /// So many parts of a library file are damaged.
    PartlyImported(usize),
    NotSaved(Unsupported),
    PartlySaved(Unsupported),
    NotCopied,
    Language,
    /// This field of the rules holds no whole number.
    NotANumber(&'static str),
    Rules(RulesError),
    Board(ReadError),
    TwoPlayersOnly,
    /// The hand with this number.
    Hand(usize, TileError),
}

impl Problem {
    /// The problem with a move that was refused. Anyone can see why a taken cell takes no move.
    pub(super) fn of_move(rules: Rules, cell: Cell, error: MoveError) -> Result<(), Self> {
        match error {
            MoveError::Forbidden(foul) => Err(Self::Forbidden(rules.cell_name(cell), foul)),
            _ => Ok(()),
        }
    }

    /// The field of the rules that it lies in, by its name in a link.
    pub fn field(&self) -> Option<&'static str> {
        match self {
            Self::NotANumber(field) => Some(field),
            Self::Rules(error) => match error.kind() {
                RulesErrorKind::OutOfRange { field, .. }
                | RulesErrorKind::VariantNeeds { field, .. }
                | RulesErrorKind::VariantExcludes { field, .. } => Some(field),
                _ => None,
            },
            _ => None,
        }
    }
}
