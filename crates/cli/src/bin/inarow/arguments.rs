//! The command line. These comments are the text of `--help`.

use std::{path::PathBuf, time::Duration};

use clap::{Args, Parser, ValueEnum, builder::RangedU64ValueParser};
use inarow::{Game, Level, PartialRules, ReadError, Record, Rules, Variant, limits, tiles::Hand};

use crate::{input, outcome::complain};

/// Tic-tac-toe on any board, Connect Four and Gomoku: solve positions, list games, read records.
#[derive(Parser)]
#[command(
    name = "inarow",
    version,
    after_help = "Exit status: 2 for bad input, else 3 if a verdict holds a ?, else 0.\nCtrl-C ends a search, prints its answer so far, and gives status 130."
)]
pub enum Command {
    /// Prove who wins a position, and in how many moves
    ///
    /// X3: X wins within 3 more moves of its own, and not within fewer. X0: X has won.
    /// D: nobody can force a win. X?: X wins, but the shortest length is not proved.
    /// ?: not settled in time. In misère, the number counts the moves of the loser.
    #[command(verbatim_doc_comment)]
    Solve(SolveRequest),
    /// Print the computer's move
    ///
    /// A move is one cell, so a turn of Connect6 takes two calls. With -, each line is answered
    /// as it comes. In a list of moves, a line with only - is the empty board.
    #[command(verbatim_doc_comment)]
    Move(MoveRequest),
    /// Value every legal move, best first
    ///
    /// Prints move, verdict, estimate and line, split by tabs. The verdict is that of the
    /// position after the move. The estimate is the mover's expected score, from 0 to 1, and
    /// is given only where nothing is proved.
    #[command(verbatim_doc_comment)]
    Analyze(AnalyzeRequest),
    /// Print the mistakes of a game for two, one a line
    Review(ReviewRequest),
    /// List every finished game
    Games {
        /// How to write the list
        #[arg(long, value_enum, default_value_t = ListFormat::Csv, ignore_case = true)]
        format: ListFormat,
        #[command(flatten)]
        rules: RuleFlags,
    },
    /// Count the games, positions and final boards without listing them
    Count {
        #[command(flatten)]
        rules: RuleFlags,
    },
    /// List every reachable position as CSV, with its verdict and best moves
    Positions(PositionsRequest),
    /// Print the final board and result of each game in a record, and its rules if it gives none
    Show(ShowRequest),
    /// Play Winning Tile: print 1 or 2 for the hand with the highest tile, or 0 for a tie
    Tiles {
        /// Tiles split by commas: 1 to 10, or 2 to 9 with A = 1, B = 10 and C = 11
        hand_a: Hand,
        /// The other hand
        hand_b: Hand,
    },
    /// Print times and node counts for a fixed suite of positions
    Bench,
}

/// A position, or one on each line of standard input.
#[derive(Args)]
pub struct Positions {
    /// A board such as X-O------; - reads one from each line of standard input [default: empty]
    #[arg(allow_hyphen_values = true, value_parser = board)]
    pub board: Option<String>,
    /// Moves such as h8i9 or 4453; - reads a list from each line of standard input
    #[arg(long, conflicts_with = "board")]
    pub moves: Option<String>,
    #[command(flatten)]
    pub rules: RuleFlags,
}

#[derive(Args)]
pub struct ShowRequest {
    /// A file with a record, a link, a board or moves; - reads standard input
    pub file: PathBuf,
    /// Print a picture of one game's final board, as SVG
    #[arg(long)]
    pub svg: bool,
    /// Give each piece of the picture its move's number
    #[arg(long, requires = "svg")]
    pub numbers: bool,
    /// Name the picture's rows and columns
    #[arg(long, requires = "svg")]
    pub coordinates: bool,
    /// The picture's colours [default: light]
    #[arg(long, value_enum, requires = "svg", ignore_case = true)]
    pub theme: Option<Theme>,
    #[command(flatten)]
    pub rules: RuleFlags,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Theme {
    Light,
    Dark,
}

#[derive(Args)]
pub struct SolveRequest {
    /// Limit the time for each position [default: no limit]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub time: Option<Duration>,
    /// Add a tab and every optimal move; a last ? means that time ran out before the list was whole
    #[arg(long)]
    pub best: bool,
    /// Put this many threads on the lines of standard input, or on one freestyle board of up to 128 cells [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Let the table grow to at most this size; for standard input, each thread has one
    #[arg(long, value_name = "MIB", default_value_t = 64, value_parser = clap::value_parser!(u32).range(1..))]
    pub table: u32,
    #[command(flatten)]
    pub positions: Positions,
}

#[derive(Args)]
pub struct MoveRequest {
    /// From 1 to 10, or easy, medium, hard or best
    #[arg(long, default_value_t = Level::Best)]
    pub level: Level,
    /// Limit the time for each move
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true, default_value = "1")]
    pub time: Duration,
    /// Chooses between equal moves, and what a low level overlooks [default: random for each move]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub positions: Positions,
}

#[derive(Args)]
pub struct ReviewRequest {
    /// A file with a record, a link, a board or moves; - reads standard input
    #[arg(required_unless_present = "moves")]
    pub file: Option<PathBuf>,
    /// Moves such as h8i9 or 4453; - reads a list from each line of standard input
    #[arg(long, conflicts_with = "file")]
    pub moves: Option<String>,
    /// Limit the time for each game
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true, default_value = "5")]
    pub time: Duration,
    #[command(flatten)]
    pub rules: RuleFlags,
}

#[derive(Args)]
pub struct AnalyzeRequest {
    /// A board such as X-O------; - reads it from standard input [default: empty]
    #[arg(allow_hyphen_values = true, value_parser = board)]
    pub board: Option<String>,
    /// Moves such as h8i9 or 4453; - reads them from standard input
    #[arg(long, conflicts_with = "board")]
    pub moves: Option<String>,
    /// Limit the time [default: no limit for plain, renju or caro with 2 players and up to 64 empty
    /// cells, and otherwise 5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub time: Option<Duration>,
    /// Estimate this many of the moves that are not proved
    #[arg(long, value_name = "N", default_value_t = 3)]
    pub top: usize,
    /// Search for estimates on this many threads
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = RangedU64ValueParser::<usize>::from(1..=limits::THREADS as u64))]
    pub threads: usize,
    #[command(flatten)]
    pub rules: RuleFlags,
}

#[derive(Args)]
pub struct PositionsRequest {
    /// List only this many, from games of random moves
    #[arg(long, value_name = "N")]
    pub sample: Option<usize>,
    /// The same seed gives the same sample
    #[arg(long, value_name = "S", default_value_t = 0, requires = "sample")]
    pub seed: u64,
    /// Limit the time for each position [default: 10 in a sample, and otherwise no limit]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub time: Option<Duration>,
    #[command(flatten)]
    pub rules: RuleFlags,
}

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Rules")]
pub struct RuleFlags {
    /// The board's height, 1 to 100 [default: 3]
    #[arg(long, value_name = "N")]
    rows: Option<usize>,
    /// The board's width, 1 to 100 [default: its height]
    #[arg(long, value_name = "N")]
    cols: Option<usize>,
    /// The marks in a row that make a line [default: the shorter side, but a BOARD of 6×7 is Connect Four,
    /// and one of 15×15, 19×19 or 20×20 has 5]
    #[arg(short, value_name = "N")]
    k: Option<usize>,
    /// The number of players; solving, listing and counting need 2 [default: 2]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// A mark falls to the lowest free cell, as in Connect Four
    #[arg(long)]
    gravity: bool,
    /// A run longer than k does not win, as in standard Gomoku
    #[arg(long)]
    exact: bool,
    /// plain, renju, caro, misere, vanishing, ultimate or connect6. Without --rows, --cols and -k,
    /// a variant has its own board [default: plain]
    #[arg(long, value_name = "NAME")]
    variant: Option<Variant>,
    /// The number of the player who moves first: 1 is X and 2 is O [default: 1]
    #[arg(long, value_name = "N")]
    first: Option<usize>,
}

impl RuleFlags {
    /// The rules of an empty board. Those that the flags leave open are said on standard error.
    pub fn resolve(self) -> Result<Rules, ReadError> {
        Ok(self.game("", true)?.rules())
    }

    /// The position in `text`, which is a board unless it `is_moves`.
    pub fn read(self, text: &str, is_moves: bool) -> Result<Record, ReadError> {
        if is_moves {
            Record::from_moves(text, self.into())
        } else {
            Record::from_board(text, self.into())
        }
    }

    /// The same, after saying on standard error how it was read.
    pub fn game(self, text: &str, is_moves: bool) -> Result<Game, ReadError> {
        let record = self.read(text, is_moves)?;
        input::notices(&record).iter().for_each(complain);
        Ok(record.tree.main_line())
    }
}

impl From<RuleFlags> for PartialRules {
    fn from(flags: RuleFlags) -> Self {
        let mut rules = Self::default();
        rules.rows = flags.rows;
        rules.cols = flags.cols;
        rules.k = flags.k;
        rules.players = flags.players;
        rules.gravity = flags.gravity.then_some(true);
        rules.exact = flags.exact.then_some(true);
        rules.variant = flags.variant;
        rules.first = flags.first;
        rules
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ListFormat {
    /// MOVES,BOARD,WINNER under that header
    Csv,
    /// A script for SQLite that creates and fills the table TICTACTOE
    Sql,
}

/// A board may begin with hyphens, so a mistyped option arrives here too.
fn board(text: &str) -> Result<String, &'static str> {
    let in_no_board = |c: char| c.is_ascii_lowercase() && !"xotsrpha".contains(c);
    let like_option = text
        .trim_start_matches('-')
        .starts_with(|c: char| c.is_ascii_lowercase());
    if text.starts_with('-') && like_option && text.contains(in_no_board) {
        Err("it is neither a board nor an option of this command")
    } else {
        Ok(text.to_owned())
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 10 or 0.5")
}
