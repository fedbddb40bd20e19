//! One line from a Gomocup manager.

use std::str::FromStr;

use inarow::Cell;
use thiserror::Error;

/// The `time_left` by which the protocol says that a match has no limit.
const ENDLESS_MS: u64 = i32::MAX as u64;

/// Whose stone a line between `BOARD` and `DONE` gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Brain,
    Rival,
}

/// The settings that `INFO` can change. Times are in milliseconds, and `None` is no limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Info {
    TimeoutTurn(Option<u64>),
    TimeoutMatch(Option<u64>),
    TimeLeft(Option<u64>),
    MaxMemory(Option<u64>),
    /// Yixin's extension: the kibibytes for tables.
    HashSize(Option<u64>),
    /// Yixin's extension: the nodes for each move.
    MaxNode(Option<u64>),
    /// Yixin's extension: the threads for each move.
    ThreadNum(u64),
    /// Yixin's extension: whether to report on each search.
    ShowDetail(bool),
    Rule(u64),
    /// The protocol asks a brain to ignore keys that it does not know.
    Other,
}

/// What the lines up to `DONE` are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    /// `BOARD`, or Yixin's `YXBOARD`, which asks for no move.
    Board { wants_move: bool },
    /// `SWAP2BOARD`.
    Swap2,
    /// `YXQUERYDATABASEALL`, which Yixin-Board sends after every move.
    DatabaseQuery,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// `START` or `RECTSTART`.
    Start {
        rows: usize,
        cols: usize,
    },
    Restart,
    Begin,
    Turn(Cell),
    List(List),
    Stone(Cell, Owner),
    /// A stone of `SWAP2BOARD`, which has no owner yet.
    OpeningStone(Cell),
    Done,
    TakeBack(Cell),
    Info(Info),
    /// Yixin's `YXSHOWFORBID`.
    ShowForbidden,
    /// `YXSHOWINFO`, with which Yixin-Board opens.
    Yixin,
    /// Yixin's `YXHASHCLEAR`.
    Forget,
    /// Yixin's `YXBLOCKRESET` or `YXBLOCKPATHRESET`.
    Unblock,
    /// Yixin's `YXSTOP`.
    Stop,
    About,
    End,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum CommandError {
    #[error("command {0}")]
    Unknown(String),
    #[error("{command} takes {expected}, not {found}")]
    Arguments {
        command: &'static str,
        expected: &'static str,
        found: String,
    },
    /// Kept apart, because the manager reads no reply to `INFO`.
    #[error("INFO {key} takes a whole number, not {found}")]
    Info { key: String, found: String },
}

/// A line as it waits for its answer. It is small, however long the text was.
#[derive(Debug)]
pub struct Line {
    pub command: Result<Command, CommandError>,
    pub quoted: String,
}

impl Line {
    pub fn new(text: &str) -> Self {
        Self {
            command: text.parse(),
            quoted: quoted(text),
        }
    }

    pub fn is(&self, command: Command) -> bool {
        self.command == Ok(command)
    }
}

impl FromStr for Command {
    type Err = CommandError;

    /// Reads a line in any case, with any white space around its words and numbers.
    fn from_str(line: &str) -> Result<Self, CommandError> {
        let (word, rest) = first_word(line);
        let wrong = |command, expected| CommandError::Arguments {
            command,
            expected,
            found: quoted(rest),
        };
        let cell = |command| {
            numbers(rest)
                .map(|[x, y]| Cell::new(y, x))
                .ok_or_else(|| wrong(command, "x,y"))
        };
        match word.to_ascii_uppercase().as_str() {
            "START" => {
                // Yixin-Board gives its width and height, but writes a cell with the row first.
                // So its height is the range of our x.
                let (first, second) = first_word(rest);
                let second = if second.is_empty() { first } else { second };
                match (first.parse(), second.parse()) {
                    (Ok(rows), Ok(cols)) => Ok(Self::Start { rows, cols }),
                    _ => Err(wrong("START", "a size")),
                }
            }
            "RECTSTART" => numbers(rest)
                .map(|[cols, rows]| Self::Start { rows, cols })
                .ok_or_else(|| wrong("RECTSTART", "width,height")),
            "RESTART" => Ok(Self::Restart),
            "BEGIN" => Ok(Self::Begin),
            "TURN" => cell("TURN").map(Self::Turn),
            "BOARD" => Ok(Self::List(List::Board { wants_move: true })),
            "SWAP2BOARD" => Ok(Self::List(List::Swap2)),
            "YXBOARD" => Ok(Self::List(List::Board { wants_move: false })),
            "YXQUERYDATABASEALL" => Ok(Self::List(List::DatabaseQuery)),
            "YXSHOWINFO" => Ok(Self::Yixin),
            "YXHASHCLEAR" => Ok(Self::Forget),
            "YXBLOCKRESET" | "YXBLOCKPATHRESET" => Ok(Self::Unblock),
            "YXSTOP" => Ok(Self::Stop),
            "YXSHOWFORBID" => Ok(Self::ShowForbidden),
            "DONE" => Ok(Self::Done),
            "TAKEBACK" => cell("TAKEBACK").map(Self::TakeBack),
            "INFO" => info(rest).map(Self::Info),
            "ABOUT" => Ok(Self::About),
            "END" => Ok(Self::End),
            _ => match numbers(line) {
                Some([x, y, 1]) => Ok(Self::Stone(Cell::new(y, x), Owner::Brain)),
                Some([x, y, 2]) => Ok(Self::Stone(Cell::new(y, x), Owner::Rival)),
                _ => numbers(line)
                    .map(|[x, y]| Self::OpeningStone(Cell::new(y, x)))
                    .ok_or_else(|| CommandError::Unknown(quoted(line))),
            },
        }
    }
}

fn info(text: &str) -> Result<Info, CommandError> {
    let (key, value) = first_word(text);
    let key = key.to_ascii_lowercase();
    let number = || {
        value.parse::<u64>().map_err(|_| CommandError::Info {
            key: key.clone(),
            found: quoted(value),
        })
    };
    // A manager that prints -1 as an unsigned number means the same.
    let limit = || match value {
        "-1" => Ok(None),
        _ => number().map(|limit| (limit < u64::MAX).then_some(limit)),
    };
    let unless_zero = |limit: Option<u64>| limit.filter(|&limit| limit > 0);
    Ok(match key.as_str() {
        "timeout_turn" => Info::TimeoutTurn(limit()?),
        "timeout_match" => Info::TimeoutMatch(unless_zero(limit()?)),
        // A brain that has overrun is told a negative time.
        "time_left" if value.parse::<i64>().is_ok_and(i64::is_negative) => Info::TimeLeft(Some(0)),
        "time_left" => Info::TimeLeft(limit()?.filter(|&ms| ms < ENDLESS_MS)),
        "max_memory" => Info::MaxMemory(unless_zero(limit()?)),
        "hash_size" => Info::HashSize(limit()?),
        "max_node" => Info::MaxNode(unless_zero(limit()?)),
        "thread_num" => Info::ThreadNum(limit()?.unwrap_or(0)),
        "show_detail" => Info::ShowDetail(number()? > 0),
        "rule" => Info::Rule(number()?),
        _ => Info::Other,
    })
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

/// Exactly `N` numbers, split by commas.
fn numbers<const N: usize>(text: &str) -> Option<[usize; N]> {
    let numbers: Option<Vec<_>> = text
        .split(',')
        .map(|number| number.trim().parse().ok())
        .collect();
    numbers?.try_into().ok()
}

/// The start of `text`, escaped so that a reply stays one short line.
fn quoted(text: &str) -> String {
    format!("{:?}", text.trim().chars().take(40).collect::<String>())
}
