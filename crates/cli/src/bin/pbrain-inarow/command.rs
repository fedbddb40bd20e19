//! One line from a Gomocup manager.

use std::str::FromStr;

use inarow::Cell;
use thiserror::Error;

/// Whose stone a line between `BOARD` and `DONE` gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Brain,
    Rival,
}

/// The settings that `INFO` can change. Times are in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Info {
    TimeoutTurn(u64),
    TimeoutMatch(u64),
    TimeLeft(u64),
    MaxMemory(u64),
    /// Yixin's extension: the nodes for each move.
    MaxNode(u64),
    Rule(u64),
    /// The protocol asks a brain to ignore keys that it does not know.
    Other,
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
    /// `BOARD`, or Yixin's `YXBOARD`, which asks for no move.
    Board {
        wants_move: bool,
    },
    Stone(Cell, Owner),
    Done,
    TakeBack(Cell),
    Info(Info),
    /// Yixin's `YXSHOWFORBID`.
    ShowForbidden,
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
            "START" => numbers(rest)
                .map(|[size]| Self::Start {
                    rows: size,
                    cols: size,
                })
                .ok_or_else(|| wrong("START", "a size")),
            "RECTSTART" => numbers(rest)
                .map(|[cols, rows]| Self::Start { rows, cols })
                .ok_or_else(|| wrong("RECTSTART", "width,height")),
            "RESTART" => Ok(Self::Restart),
            "BEGIN" => Ok(Self::Begin),
            "TURN" => cell("TURN").map(Self::Turn),
            "BOARD" => Ok(Self::Board { wants_move: true }),
            "YXBOARD" => Ok(Self::Board { wants_move: false }),
            "YXSHOWFORBID" => Ok(Self::ShowForbidden),
            "DONE" => Ok(Self::Done),
            "TAKEBACK" => cell("TAKEBACK").map(Self::TakeBack),
            "INFO" => info(rest).map(Self::Info),
            "ABOUT" => Ok(Self::About),
            "END" => Ok(Self::End),
            _ => match numbers(line) {
                Some([x, y, 1]) => Ok(Self::Stone(Cell::new(y, x), Owner::Brain)),
                Some([x, y, 2]) => Ok(Self::Stone(Cell::new(y, x), Owner::Rival)),
                _ => Err(CommandError::Unknown(quoted(line))),
            },
        }
    }
}

fn info(text: &str) -> Result<Info, CommandError> {
    let (key, value) = first_word(text);
    let key = key.to_ascii_lowercase();
    let setting = match key.as_str() {
        "timeout_turn" => Info::TimeoutTurn,
        "timeout_match" => Info::TimeoutMatch,
        // A brain that has overrun is told a negative time.
        "time_left" if value.parse::<i64>().is_ok_and(i64::is_negative) => {
            return Ok(Info::TimeLeft(0));
        }
        "time_left" => Info::TimeLeft,
        "max_memory" => Info::MaxMemory,
        "max_node" => Info::MaxNode,
        "rule" => Info::Rule,
        _ => return Ok(Info::Other),
    };
    value.parse().map(setting).map_err(|_| CommandError::Info {
        key,
        found: quoted(value),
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
pub fn quoted(text: &str) -> String {
    format!("{:?}", text.trim().chars().take(40).collect::<String>())
}
