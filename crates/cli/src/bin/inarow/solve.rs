//! `inarow solve`, for one position.

use std::{
    io::{self, Write},
    time::Instant,
};

use inarow::{
    Game, ReadError,
    search::{Budget, Solver},
};
use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    arguments::SolveRequest,
    outcome::{Failure, Outcome},
};

/// A line of output, and what it means for the exit status.
pub struct Answer {
    pub line: String,
    pub outcome: Outcome,
}

pub fn run(request: &SolveRequest) -> Result<Outcome, Failure> {
    let game = match request.position() {
        Some(text) => read(request, text)?,
        None => Game::new(request.rules.resolve()?),
    };
    let progress = Progress::new();
    let answer = answer(request, &game, &mut Solver::new(), &progress);
    drop(progress);
    let Answer { line, outcome } = answer?;
    writeln!(io::stdout(), "{line}")?;
    Ok(outcome)
}

/// The position in `text`, which is a board unless the request has `--moves`.
pub fn read(request: &SolveRequest, text: &str) -> Result<Game, ReadError> {
    if request.moves.is_some() {
        Game::from_moves(text, request.rules.resolve()?)
    } else {
        Game::from_board(text, request.rules)
    }
}

pub fn answer(
    request: &SolveRequest,
    game: &Game,
    solver: &mut Solver,
    progress: &Progress,
) -> Result<Answer, Failure> {
    let start = Instant::now();
    let clock = || start.elapsed();
    let mut reported = 0;
    let mut report =
        |nodes: u64| progress.add(nodes.saturating_sub(std::mem::replace(&mut reported, nodes)));
    let mut budget = Budget::unlimited().with_progress(&mut report);
    if let Some(limit) = request.time {
        budget = budget.with_time(limit, &clock);
    }

    let (line, settled) = if request.best {
        let best = solver.best_moves(game, &mut budget)?;
        let mut moves: Vec<_> = best
            .moves
            .iter()
            .map(|&cell| game.rules().move_name(cell))
            .collect();
        if best.verdict.is_settled() && !best.complete {
            moves.push("?".to_owned());
        }
        (
            format!("{}\t{}", best.verdict, moves.join(",")),
            best.verdict.is_settled() && best.complete,
        )
    } else {
        let verdict = solver.verdict(game, &mut budget)?;
        (verdict.to_string(), verdict.is_settled())
    };
    Ok(Answer {
        line,
        outcome: if settled {
            Outcome::Done
        } else {
            Outcome::Unsettled
        },
    })
}

/// A count of searched positions on standard error, if that is a terminal.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn new() -> Self {
        let style =
            ProgressStyle::with_template("{spinner} {elapsed}: searched {human_pos} positions");
        Self(
            ProgressBar::no_length()
                .with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner())),
        )
    }

    fn add(&self, nodes: u64) {
        self.0.inc(nodes);
    }

    /// Keeps the count off the screen while `print` runs.
    pub fn hidden<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
