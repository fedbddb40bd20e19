//! What the page and the worker say to each other, as JSON text.

use inarow::Cell;
use inarow::analysis::Outcome;
use serde::{Deserialize, Serialize};

/// A cell as `(row, col)`.
pub type At = (usize, usize);

/// A cell, as it is sent.
pub fn at(cell: Cell) -> At {
    (cell.row, cell.col)
}

/// A cell that was sent.
pub fn cell((row, col): At) -> Cell {
    Cell::new(row, col)
}

/// A job for the worker, which takes one at a time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// Comes back with each answer, so that a stale one can be dropped.
    pub id: u32,
    /// The game and its seats, as a link.
    pub position: String,
    /// What to do with the game.
    pub task: Task,
}

/// What the worker can be asked about a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// Choose a move at the level of the seat to move, or the best one for a person.
    Move,
    /// Find what each legal move leads to.
    Analyse,
    /// Find the mistakes.
    Review,
    /// Find the verdict, and a line of best play.
    Solve,
    /// Count the games that follow each legal move.
    Count,
    /// List every game under these rules as CSV.
    ListCsv,
    /// List every game under these rules as an SQL script.
    ListSql,
}

/// A message from the worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    /// The worker has started, and this is its [`BUILD`](crate::BUILD).
    Ready(String),
    /// The worker is still searching.
    Alive,
    /// An answer to the request with this id.
    Answer(u32, Answer),
}

/// All or part of the result of a [`Task`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// The move chosen.
    Move(At),
    /// Part of an analysis: moves whose value has been proved.
    Proved(Vec<(At, Value)>),
    /// Part of an analysis: the moves that look best, best first. These are estimates.
    Candidates(Vec<At>),
    /// Part of a review: all that has been found so far.
    Reviewed(Reviewed),
    /// The end of an analysis or a review.
    Done,
    /// The verdict on a position.
    Solved(Solved),
    /// How the games that follow each legal move end.
    Counted(Vec<(At, Endings)>),
    /// The address of a file to download.
    File(String),
    /// Why the task cannot be done.
    Refused(String),
}

impl Answer {
    /// Whether the task ends with this answer.
    pub fn is_last(&self) -> bool {
        !matches!(
            self,
            Self::Proved(_) | Self::Candidates(_) | Self::Reviewed(_)
        )
    }
}

/// The proved result of best play for one player. A number counts the winner's own moves, and is
/// missing when the shortest win is not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Value {
    /// The player wins.
    Win(Option<u32>),
    /// Nobody wins.
    Draw,
    /// The other player wins.
    Loss(Option<u32>),
}

impl From<Outcome> for Value {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win(moves) => Self::Win(moves),
            Outcome::Draw => Self::Draw,
            Outcome::Loss(moves) => Self::Loss(moves),
        }
    }
}

/// What a review has found.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reviewed {
    /// In the order of play.
    pub mistakes: Vec<Mistake>,
    /// The number of other moves that are not proved to keep the result.
    pub unsettled: usize,
}

/// A move that made the game worse. Unless both its values are proved, that is an estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// How many moves came before it.
    pub ply: usize,
    /// What it left the mover with, if that is proved.
    pub led_to: Option<Value>,
    /// What the better move is worth, if that is proved.
    pub had: Option<Value>,
    /// The better move.
    pub better: At,
}

impl Mistake {
    /// Whether it is certainly a mistake.
    pub fn is_proved(&self) -> bool {
        self.had.and(self.led_to).is_some()
    }
}

/// A solved position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solved {
    /// The verdict as it is written: `X3`.
    pub verdict: String,
    /// What the position is worth to X, if that was settled.
    pub for_x: Option<Value>,
    /// Best play by both sides, as far as it was found in time.
    pub line: Vec<At>,
}

/// Numbers of games, by how they end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Endings {
    /// Games that X wins.
    pub x_wins: u32,
    /// Games that O wins.
    pub o_wins: u32,
    /// Drawn games.
    pub draws: u32,
}
