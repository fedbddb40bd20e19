//! What the page and the worker say to each other. The page sends an `Option<Request>`, which
//! replaces whatever the worker is doing.

use inarow::analysis::{Review, Value};
use inarow::search::Verdict;
use inarow::{Cell, Game, Level};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A message as it is sent.
///
/// # Panics
///
/// If it holds a sequence of unknown length, which none of these types does.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("every sequence has a length")
}

/// A message that was sent.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// A job for the worker, which takes one at a time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// Comes back with each answer, so that a stale one can be dropped.
    pub id: u32,
    /// What to do.
    pub task: Task,
    /// The game to do it with.
    pub game: Game,
}

/// What the worker can be asked about a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// Choose a move.
    Move(Level),
    /// Find what each legal move leads to.
    Analyse,
    /// Find the mistakes.
    Review,
    /// Find the verdict, and a line of best play.
    Solve,
    /// Count the games that follow each legal move.
    Count,
    /// List every game of tic-tac-toe, whatever the game.
    List(Listing),
}

/// A form of the list of all games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Listing {
    /// CSV.
    Csv,
    /// An SQL script.
    Sql,
}

/// A message from the worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Message {
    /// The worker has ended a slice, and has no news.
    Alive,
    /// All that is known so far in answer to the request with this id.
    Partial(u32, Answer),
    /// The last answer to that request.
    Done(u32, Answer),
}

/// The result of a [`Task`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// The move chosen.
    Move(Cell),
    /// The moves that have a value, best first.
    Analysed(Vec<Valued>),
    /// How the game went.
    Reviewed(Review),
    /// The verdict on a position.
    Solved(Solved),
    /// How the games that follow each legal move end.
    Counted(Vec<(Cell, Endings)>),
    /// The address of a file to download.
    File(Listing, String),
    /// Why the task cannot be done.
    Refused(String),
}

/// A move, and what it is worth to its player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Valued {
    /// The move.
    pub cell: Cell,
    /// A proof or an estimate.
    pub value: Value,
}

/// A solved position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solved {
    /// What was proved in time.
    pub verdict: Verdict,
    /// Best play by both sides, as far as it was found in time.
    pub line: Vec<Cell>,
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
