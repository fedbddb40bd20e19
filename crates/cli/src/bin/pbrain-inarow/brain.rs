//! Answers a manager's commands.

use std::time::Instant;

use inarow::opponent::{Opponent, PrincipalVariation};
use inarow::{Cell, Game, Level, Player, Status};

use crate::command::{Command, CommandError, Info, Line, List, Owner};
use crate::limits::{Interruption, Turn};
use crate::refusal::Refusal;
use crate::reply::Reply;
use crate::settings::Settings;
use crate::stones::Stones;

/// Tells a search what the manager has sent since it asked for the move.
type Listen<'a> = &'a dyn Fn() -> Option<Interruption>;

/// A list that has not come to its `DONE`.
struct Incoming {
    list: List,
    /// The stones so far, or the first refusal among them.
    stones: Result<Stones, Refusal>,
}

#[derive(Default)]
pub struct Brain {
    settings: Settings,
    opponent: Opponent,
    stones: Option<Stones>,
    incoming: Option<Incoming>,
    /// An `INFO` that could not be read. The manager hears of it when it next asks for a move.
    bad_info: Option<CommandError>,
}

impl Brain {
    pub fn answer(&mut self, line: Line, listen: Listen) -> Reply {
        let reply = match line.command {
            Ok(Command::Done) if self.incoming.is_some() => self.close_list(listen),
            _ if self.incoming.is_some() && !line.is(Command::Stop) => {
                self.add_to_list(line);
                Ok(Reply::Nothing)
            }
            Ok(command) => self.obey(command, line.quoted, listen),
            Err(CommandError::Unknown(quoted)) => Ok(Reply::Unknown(quoted)),
            Err(error @ CommandError::Info { .. }) => {
                self.bad_info = Some(error);
                Ok(Reply::Nothing)
            }
            Err(error) => Err(error.into()),
        };
        reply.unwrap_or_else(Reply::Error)
    }

    fn obey(&mut self, command: Command, quoted: String, listen: Listen) -> Result<Reply, Refusal> {
        match command {
            Command::Start { rows, cols } => Ok(self.start(Stones::new(rows, cols)?)),
            Command::Restart => Ok(self.start(self.stones()?.cleared())),
            Command::Begin => self.think(Self::play, self.stones()?.clone(), listen),
            Command::Turn(cell) => {
                let mut stones = self.stones()?.clone();
                stones.place(cell, Owner::Rival)?;
                self.think(Self::play, stones, listen)
            }
            Command::List(list) => {
                let stones = self.stones().map(Stones::cleared);
                self.incoming = Some(Incoming { list, stones });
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
                let game = stones.game(self.settings.rule())?;
                Ok(Reply::Forbidden(
                    game.forbidden_moves()
                        .into_iter()
                        .map(|(cell, _)| cell)
                        .collect(),
                ))
            }
            Command::Yixin => {
                self.settings.speak_yixin();
                Ok(Reply::Nothing)
            }
            Command::Forget => {
                self.renew_opponent();
                Ok(Reply::Nothing)
            }
            Command::About => Ok(Reply::About),
            // No cell can be blocked, and the inbox has done all that the other two ask.
            Command::Unblock | Command::Stop | Command::End => Ok(Reply::Nothing),
            Command::Stone(..) | Command::OpeningStone(_) | Command::Done => {
                Ok(Reply::Unknown(quoted))
            }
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

    fn add_to_list(&mut self, line: Line) {
        if let Some(Incoming { list, stones }) = &mut self.incoming
            && let Ok(so_far) = stones
            && let Err(refusal) = match (list, line.command) {
                (List::Swap2, Ok(Command::OpeningStone(cell))) => so_far.open_with(cell),
                (List::Swap2, _) => Err(Refusal::OpeningStone(line.quoted)),
                (_, Ok(Command::Stone(cell, owner))) => so_far.place(cell, owner),
                _ => Err(Refusal::Stone(line.quoted)),
            }
        {
            *stones = Err(refusal);
        }
    }

    fn close_list(&mut self, listen: Listen) -> Result<Reply, Refusal> {
        let Some(Incoming { list, stones }) = self.incoming.take() else {
            return Ok(Reply::Nothing);
        };
        match list {
            List::Board { wants_move: true } => return self.think(Self::play, stones?, listen),
            List::Swap2 => return self.think(Self::open, stones?, listen),
            List::Board { wants_move: false } => self.stones = Some(stones?),
            // The brain has no database, and so nothing to answer.
            List::DatabaseQuery => {}
        }
        Ok(Reply::Nothing)
    }

    fn inform(&mut self, info: Info) {
        let resources = |settings: &Settings| (settings.opponent_memory(), settings.threads());
        let before = resources(&self.settings);
        self.settings.apply(info);
        if resources(&self.settings) != before {
            self.renew_opponent();
        }
    }

    fn renew_opponent(&mut self) {
        self.opponent = Opponent::with_memory(self.settings.opponent_memory())
            .with_threads(self.settings.threads());
    }

    /// Runs `decide` on the brain's clock. The stones, with any that it adds, then become the board.
    fn think(
        &mut self,
        decide: fn(&mut Self, &mut Stones, &Turn) -> Result<Reply, Refusal>,
        mut stones: Stones,
        listen: Listen,
    ) -> Result<Reply, Refusal> {
        let (start, limits) = (Instant::now(), self.settings.limits());
        let clock = &|| start.elapsed();
        let stop = &|| listen().is_some_and(|interruption| limits.yield_to(interruption, clock()));
        if let Some(error) = self.bad_info.take() {
            return Err(error.into());
        }
        self.settings.check_memory()?;
        let reply = decide(
            self,
            &mut stones,
            &Turn {
                limits,
                clock,
                stop,
            },
        )?;
        self.stones = Some(stones);
        self.settings.spend(clock());
        Ok(reply)
    }

    fn play(&mut self, stones: &mut Stones, turn: &Turn) -> Result<Reply, Refusal> {
        let budget = &mut turn.budget();
        stones.put_in_turn(Owner::Brain)?;
        let game = stones.game(self.settings.rule())?;
        let cell = self
            .opponent
            .best_move(&game, Level::Best, turn.limits.seed(), budget)
            .map_err(|_| match game.status() {
                Status::Draw if !stones.is_full() => Refusal::NoLegalMove,
                _ => Refusal::GameOver,
            })?;
        stones.place(cell, Owner::Brain)?;
        Ok(Reply::Move(cell, self.report(&game, cell)))
    }

    /// Answers `SWAP2BOARD`.
    fn open(&mut self, stones: &mut Stones, turn: &Turn) -> Result<Reply, Refusal> {
        match stones.count() {
            0 => return self.propose(stones, turn),
            3 | 5 => {}
            count => return Err(Refusal::OpeningLength(count)),
        }
        let limits = turn.limits.halved();
        let half = &Turn { limits, ..*turn };
        let budget = &mut half.budget();
        let game = stones.game(self.settings.rule())?;
        match self.opponent.swap2_side(&game, budget) {
            Some(Player::X) => Ok(Reply::Swap),
            Some(_) => {
                stones.change_sides();
                self.play(stones, half)
            }
            None => self.propose(stones, half),
        }
    }

    fn propose(&mut self, stones: &mut Stones, turn: &Turn) -> Result<Reply, Refusal> {
        let budget = &mut turn.budget();
        let game = stones.game(self.settings.rule())?;
        let cells = (self.opponent).swap2_stones(&game, turn.limits.seed(), budget);
        cells.iter().try_for_each(|&cell| stones.open_with(cell))?;
        Ok(Reply::Stones(cells))
    }

    /// The line behind `cell`. A move that was forced or proved may not be the search's choice.
    fn report(&self, game: &Game, cell: Cell) -> Option<PrincipalVariation> {
        if !self.settings.shows_detail() {
            return None;
        }
        self.opponent
            .principal_variation(game)
            .filter(|variation| variation.depth > 0 && variation.line.first() == Some(&cell))
    }
}
