//! Turns a request into calls on the engine.

use std::error::Error;
use std::time::Duration;

use inarow::analysis::{self, Analyzer};
use inarow::enumerate::{self, Format};
use inarow::opponent::Opponent;
use inarow::search::Budget;
use inarow::{Cell, Game, Level, Link, Player, Seat, Status};

use crate::{Answer, Endings, Message, Request, Solved, Task, at};

/// The time for a computer's move or a hint.
const MOVE_TIME: Duration = Duration::from_secs(1);
/// The time for a verdict.
const SOLVE_TIME: Duration = Duration::from_secs(20);
/// The time for all the later moves of the line that shows it.
const LINE_TIME: Duration = Duration::from_secs(10);

/// What a search needs from the world outside.
pub trait Host {
    /// The time since any fixed moment.
    fn now(&self) -> Duration;
    /// A number that makes one game differ from the next.
    fn seed(&self) -> u64;
    /// Sends a message to the page.
    fn send(&self, message: Message);
    /// Makes a file available, and returns its address.
    fn publish(&self, file: &[u8]) -> String;
}

/// Answers requests, and keeps its search tables from one to the next.
#[derive(Default)]
pub struct Analyst {
    analyzer: Analyzer,
    opponent: Opponent,
}

pub(crate) type Outcome<T> = Result<T, Box<dyn Error>>;

/// One request, being answered.
pub(crate) struct Job<'a> {
    pub analyzer: &'a mut Analyzer,
    pub opponent: &'a mut Opponent,
    pub clock: &'a dyn Fn() -> Duration,
    /// Sends a part of the answer.
    pub report: &'a dyn Fn(Answer),
}

impl Analyst {
    /// Does what `request` asks, and sends each answer through `host`.
    pub fn answer(&mut self, request: &Request, host: &dyn Host) {
        let report = |answer| host.send(Message::Answer(request.id, answer));
        let mut job = Job {
            analyzer: &mut self.analyzer,
            opponent: &mut self.opponent,
            clock: &|| host.now(),
            report: &report,
        };
        let last = job.run(request, host);
        report(last.unwrap_or_else(|error| Answer::Refused(error.to_string())));
    }
}

impl<'a> Job<'a> {
    fn run(&mut self, request: &Request, host: &dyn Host) -> Outcome<Answer> {
        let Link { game, seats, .. } = request.position.parse()?;
        match request.task {
            Task::Move => self.choose(&game, &seats, host.seed()),
            Task::Analyse => Ok(self.analyse(&game)),
            Task::Review => self.review(&game),
            Task::Solve => self.solve(&game),
            Task::Count => count(&game),
            Task::ListCsv => list(&game, Format::Csv, host),
            Task::ListSql => list(&game, Format::Sql, host),
        }
    }

    pub fn budget(&self, time: Duration) -> Budget<'a> {
        Budget::unlimited().with_time(time, self.clock)
    }

    fn choose(&mut self, game: &Game, seats: &[Seat], seed: u64) -> Outcome<Answer> {
        let level = match seats[usize::from(to_move(game)?.number()) - 1] {
            Seat::Computer(level) => level,
            Seat::Person => Level::Best,
        };
        let budget = &mut self.budget(MOVE_TIME);
        let cell = self.opponent.best_move(game, level, seed, budget)?;
        Ok(Answer::Move(at(cell)))
    }

    fn solve(&mut self, game: &Game) -> Outcome<Answer> {
        let budget = &mut self.budget(SOLVE_TIME);
        let solution = self.analyzer.solver().solve(game, budget)?;
        let mut line = Vec::from_iter(solution.best);
        if let Some(cell) = solution.best {
            let budget = &mut self.budget(LINE_TIME);
            line.extend(
                self.analyzer
                    .solver()
                    .best_line(&after(game, cell)?, budget)?,
            );
        }
        Ok(Answer::Solved(Solved {
            verdict: solution.verdict.to_string(),
            for_x: analysis::Outcome::of(solution.verdict, Player::X).map(Into::into),
            line: line.into_iter().map(at).collect(),
        }))
    }
}

fn count(game: &Game) -> Outcome<Answer> {
    let endings = |cell| -> Outcome<_> {
        let counts = enumerate::count(&after(game, cell)?)?;
        let endings = Endings {
            x_wins: counts.x_wins.try_into()?,
            o_wins: counts.o_wins.try_into()?,
            draws: counts.draws.try_into()?,
        };
        Ok((at(cell), endings))
    };
    let counts = game.legal_moves().into_iter().map(endings);
    counts.collect::<Outcome<_>>().map(Answer::Counted)
}

fn list(game: &Game, format: Format, host: &dyn Host) -> Outcome<Answer> {
    let mut file = Vec::new();
    enumerate::write_games(game.rules(), format, &mut file)?;
    Ok(Answer::File(host.publish(&file)))
}

fn to_move(game: &Game) -> Outcome<Player> {
    match game.status() {
        Status::Turn { player, .. } => Ok(player),
        _ => Err("the game is over".into()),
    }
}

fn after(game: &Game, cell: Cell) -> Outcome<Game> {
    let mut game = game.clone();
    game.play(cell)?;
    Ok(game)
}
