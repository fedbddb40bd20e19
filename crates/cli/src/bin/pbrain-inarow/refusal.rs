use inarow::{Cell, limits};
use thiserror::Error;

use crate::command::CommandError;

/// Why a known command cannot be carried out. The board stays as it was.
#[derive(Debug, Error)]
pub enum Refusal {
    #[error(transparent)]
    Command(#[from] CommandError),
    #[error(
        "unsupported size: a side may be from 1 to {}, and the longer one must be at least 5",
        limits::SIDE
    )]
    Size,
    #[error("there is no board: send START first")]
    NotStarted,
    #[error("{},{} is off the board", .0.col, .0.row)]
    OffBoard(Cell),
    #[error("{},{} is occupied", .0.col, .0.row)]
    Occupied(Cell),
    #[error("{},{} has no stone", .0.col, .0.row)]
    Empty(Cell),
    #[error("a line of BOARD is x,y,1 or x,y,2, not {0}")]
    Stone(String),
    #[error("a line of SWAP2BOARD is x,y, not {0}")]
    OpeningStone(String),
    #[error("SWAP2BOARD takes 0, 3 or 5 stones, not {0}")]
    OpeningLength(usize),
    #[error("it cannot be my turn when I have {own} stones and my opponent has {rival}")]
    OutOfTurn { own: usize, rival: usize },
    #[error("the game is over")]
    GameOver,
    #[error("the game is drawn: every empty cell is forbidden to me")]
    NoLegalMove,
    #[error(
        "unsupported rule {0}: use 0 (freestyle), 1 (exactly five), 4 or 5 (Renju), 8 or 9 (Caro)"
    )]
    Rule(u64),
    #[error("max_memory {given} is too small: I need {least} bytes")]
    Memory { given: u64, least: u64 },
}
