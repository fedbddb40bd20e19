//! Answers a manager's commands.

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

use inarow::opponent::Opponent;
use inarow::search::Budget;
use inarow::{Cell, Level, Status};

use crate::command::{Command, CommandError, Info, Owner, quoted};
use crate::refusal::Refusal;
use crate::settings::Settings;
use crate::stones::Stones;

/// What the program needs besides the opponent's tables.
const OWN_MEMORY: u64 = 4 << 20;
/// That, and the least that the opponent needs.
const LEAST_MEMORY: u64 = OWN_MEMORY + (4 << 20);

#[derive(Debug)]
pub enum Reply {
    Nothing,
    Ok,
    Move(Cell),
    Forbidden(Vec<Cell>),
    About,
    Unknown(String),
    Error(Refusal),
    /// The manager wants the program to end.
    End,
}

impl fmt::Display for Reply {
    /// The reply's line, if it has one.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nothing | Self::End => Ok(()),
            Self::Ok => writeln!(f, "OK"),
            Self::Move(cell) => writeln!(f, "{},{}", cell.col, cell.row),
            Self::Forbidden(cells) => {
                f.write_str("FORBID ")?;
                cells
                    .iter()
                    .try_for_each(|cell| write!(f, "{:02}{:02}", cell.col, cell.row))?;
                writeln!(f, ".")
            }
            Self::About => writeln!(
                f,
                r#"name="inarow", version="{}""#,
                env!("CARGO_PKG_VERSION")
            ),
            Self::Unknown(line) => writeln!(f, "UNKNOWN command {line}"),
            Self::Error(refusal) => writeln!(f, "ERROR {refusal}"),
        }
    }
}

#[derive(Default)]
pub struct Brain {
    settings: Settings,
    opponent: Opponent,
    stones: Option<Stones>,
    /// Between `BOARD` and `DONE`: the stones so far, or the first refusal among them.
    incoming: Option<Result<Stones, Refusal>>,
    /// Whether that `DONE` asks for a move.
    wants_move: bool,
    /// An `INFO` that could not be read. The manager hears of it when it next asks for a move.
    bad_info: Option<CommandError>,
}

impl Brain {
    pub fn answer(&mut self, line: &str) -> Reply {
        if line.trim().is_empty() {
            return Reply::Nothing;
        }
        let reply = match (line.parse(), self.incoming.take()) {
            (Ok(Command::End), _) => Ok(Reply::End),
            (Ok(Command::Done), Some(stones)) => stones.and_then(|stones| self.set_up(stones)),
            (command, Some(stones)) => {
                self.incoming = Some(stones.and_then(|mut stones| match command {
                    Ok(Command::Stone(cell, owner)) => stones.place(cell, owner).map(|()| stones),
                    _ => Err(Refusal::Stone(quoted(line))),
                }));
                Ok(Reply::Nothing)
            }
            (Ok(command), None) => self.obey(command, line),
            (Err(CommandError::Unknown(line)), None) => Ok(Reply::Unknown(line)),
            (Err(error @ CommandError::Info { .. }), None) => {
                self.bad_info = Some(error);
                Ok(Reply::Nothing)
            }
            (Err(error), None) => Err(error.into()),
        };
        reply.unwrap_or_else(Reply::Error)
    }

    fn obey(&mut self, command: Command, line: &str) -> Result<Reply, Refusal> {
        match command {
            Command::Start { rows, cols } => Ok(self.start(Stones::new(rows, cols)?)),
            Command::Restart => Ok(self.start(self.stones()?.cleared())),
            Command::Begin => self.play(self.stones()?.clone()),
            Command::Turn(cell) => {
                let mut stones = self.stones()?.clone();
                stones.place(cell, Owner::Rival)?;
                self.play(stones)
            }
            Command::Board { wants_move } => {
                self.wants_move = wants_move;
                self.incoming = Some(self.stones().map(Stones::cleared));
                Ok(Reply::Nothing)
            }
            Command::TakeBack(cell) => {
                self.stones
                    .as_mut()
                    .ok_or(Refusal::NotStarted)?
                    .remove(cell)?;
                Ok(Reply::Ok)
            }
            Command::Info(info) => {
                self.inform(info);
                Ok(Reply::Nothing)
            }
            Command::ShowForbidden => {
                let mut stones = self.stones()?.clone();
                stones.put_in_turn(stones.to_move())?;
                let game = stones.game(self.settings.rule)?;
                Ok(Reply::Forbidden(
                    game.forbidden_moves()
                        .into_iter()
                        .map(|(cell, _)| cell)
                        .collect(),
                ))
            }
            Command::About => Ok(Reply::About),
            Command::End => Ok(Reply::End),
            Command::Stone(..) | Command::Done => Ok(Reply::Unknown(quoted(line))),
        }
    }

    fn stones(&self) -> Result<&Stones, Refusal> {
        self.stones.as_ref().ok_or(Refusal::NotStarted)
    }

    fn start(&mut self, stones: Stones) -> Reply {
        self.stones = Some(stones);
        self.settings.start_match();
        self.renew_opponent();
        Reply::Ok
    }

    fn set_up(&mut self, stones: Stones) -> Result<Reply, Refusal> {
        if self.wants_move {
            return self.play(stones);
        }
        self.stones = Some(stones);
        Ok(Reply::Nothing)
    }

    fn inform(&mut self, info: Info) {
        let memory = self.settings.max_memory;
        self.settings.apply(info);
        if self.settings.max_memory != memory {
            self.renew_opponent();
        }
    }

    fn renew_opponent(&mut self) {
        let bytes = self
            .settings
            .max_memory
            .unwrap_or(u64::MAX)
            .saturating_sub(OWN_MEMORY);
        self.opponent = Opponent::with_memory(usize::try_from(bytes).unwrap_or(usize::MAX));
    }

    /// Adds the brain's move to `stones`, which then become the board.
    fn play(&mut self, mut stones: Stones) -> Result<Reply, Refusal> {
        let start = Instant::now();
        let clock = || start.elapsed();
        let mut budget = Budget::unlimited().with_time(self.settings.thinking_time(), &clock);
        if let Some(error) = self.bad_info.take() {
            return Err(error.into());
        }
        if let Some(bytes) = self
            .settings
            .max_memory
            .filter(|&bytes| bytes < LEAST_MEMORY)
        {
            return Err(Refusal::Memory {
                given: bytes,
                least: LEAST_MEMORY,
            });
        }
        stones.put_in_turn(Owner::Brain)?;
        let game = stones.game(self.settings.rule)?;
        // A node limit asks for games that repeat. Otherwise they vary.
        let mut seed = RandomState::new().hash_one(());
        if let Some(nodes) = self.settings.max_node {
            (budget, seed) = (budget.with_nodes(nodes), nodes);
        }
        let cell = self
            .opponent
            .best_move(&game, Level::Best, seed, &mut budget)
            .map_err(|_| match game.status() {
                Status::Draw if !stones.is_full() => Refusal::NoLegalMove,
                _ => Refusal::GameOver,
            })?;
        stones.place(cell, Owner::Brain)?;
        self.stones = Some(stones);
        self.settings.spend(clock());
        Ok(Reply::Move(cell))
    }
}
