//! What the page and the worker say to each other. The page sends an `Option<Request>`, which
//! replaces whatever the worker is doing.

use inarow::analysis::{Goal, Outcome, Reason, Review, Value};
use inarow::search::Verdict;
use inarow::{Cell, Game, Level, Player};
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
    /// Where there is a clock, the longest that the computer may think. It never lengthens a task.
    pub most_ms: Option<u32>,
}

/// What the worker can be asked about a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// Choose a move.
    Move(Level),
    /// Think on a person's time, which leaves the best level's next search less to do.
    Ponder,
    /// Place the stones that bring a Swap2 opening to its next choice.
    Swap2Stones,
    /// Make the choice that a Swap2 opening asks for.
    Swap2Side,
    /// Answer the offer of a draw for this player, whoever is to move.
    Draw(Player),
    /// Choose the best move, and say why.
    Hint,
    /// The same in a puzzle, where only a move that is proved to meet the goal will do.
    Solution(Goal),
    /// Find the verdict, and what each legal move leads to.
    Analyse {
        /// The longest that it may take.
        seconds: u32,
    },
    /// Find the mistakes.
    Review,
    /// Make a puzzle under the game's rules. Where there is none so long, it is shorter.
    Puzzle {
        /// The length of the win, as a verdict counts it.
        moves: u32,
        /// The same seed gives the same puzzle.
        seed: u64,
    },
    /// Make a puzzle of the game's own position.
    Pose,
    /// Judge whether the last move has met the goal that its player had.
    Judge(Goal),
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
    /// The pondering is over.
    Pondered,
    /// The stones of a Swap2 opening, in the order of play.
    Stones(Vec<Cell>),
    /// The colour taken, or `None` to add two stones.
    Side(Option<Player>),
    /// Whether the draw is accepted.
    Draw(bool),
    /// The best move, and why.
    Hint(Hint),
    /// What is known of a position.
    Analysed(Analysis),
    /// How the game went, and in the last answer more about each of its mistakes.
    Reviewed(Review, Vec<Explanation>),
    /// A position, and the moves in which it is won.
    Puzzle(Option<(Game, u32)>),
    /// Whether an attempt meets its goal.
    Judged(Attempt),
    /// How the games that follow each legal move end.
    Counted(Vec<(Cell, Endings)>),
    /// The address of a file to download.
    File(Listing, String),
    /// The task cannot be done with this game. The page asks for no such task.
    Refused,
}

/// A move, and what it does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// Who makes it.
    pub player: Player,
    /// The move.
    pub cell: Cell,
    /// Its plain point, if it has one.
    pub reason: Option<Reason>,
    /// What it is worth to its player, if that is proved.
    pub outcome: Option<Outcome>,
    /// The lines that it completes or threatens to.
    pub threats: Vec<Vec<Cell>>,
}

/// What has been proved about a mistake.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    /// Why it is one.
    pub cause: Option<Cause>,
    /// If its position makes a puzzle, what the better move achieves and the mistake does not.
    pub goal: Option<Goal>,
}

/// A move that is proved to win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// It could have been played in place of the mistake.
    Missed(Hint),
    /// The other player could answer with it.
    Allowed(Hint),
}

/// What is known of a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// What is proved of the position itself.
    pub verdict: Verdict,
    /// The moves that have a value, best first.
    pub moves: Vec<Valued>,
    /// Whether nothing is left to find.
    pub is_complete: bool,
}

/// A move, and what it is worth to its player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Valued {
    /// The move.
    pub cell: Cell,
    /// A proof or an estimate.
    pub value: Value,
    /// For the best few, the move and the best play after it.
    pub line: Vec<Cell>,
}

/// An attempt at a puzzle. It has no reply while its player's own turn goes on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attempt {
    /// It meets the goal, and this turn is the best reply.
    Right(Vec<Cell>),
    /// It does not, as this turn shows.
    Wrong(Vec<Hint>),
    /// The time ran out before either was proved.
    Unsettled,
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
