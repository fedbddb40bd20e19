//! `inarow positions`: a table of positions, with their verdicts and best moves.

use std::io::{self, Write};
use std::time::Duration;

use inarow::{Game, enumerate, search::Solver};

use crate::{
    arguments::PositionsRequest,
    interrupt,
    outcome::{Failure, Outcome, complain},
    progress::Progress,
    solve,
};

/// A large game has positions that no search settles.
const SAMPLE_TIME: Duration = Duration::from_secs(10);

pub fn run(request: &PositionsRequest) -> Result<Outcome, Failure> {
    let rules = request.rules.resolve()?;
    let Some(size) = request.sample else {
        let all = enumerate::positions(rules).map_err(|error| match error {
            enumerate::CountError::Unsupported(error) => Failure::from(error),
            _ => Failure::input(
                "positions",
                "this game has too many to list: use --sample N",
            ),
        })?;
        return write(all, request.time);
    };
    let mut found = 0;
    let sample = enumerate::sample(rules, request.seed)?.take(size);
    let outcome = write(
        sample.inspect(|_| found += 1),
        request.time.or(Some(SAMPLE_TIME)),
    )?;
    if found < size && !interrupt::has_come() {
        complain(format!("only {found} different positions were found"));
    }
    Ok(outcome)
}

fn write(games: impl Iterator<Item = Game>, time: Option<Duration>) -> Result<Outcome, Failure> {
    let (mut solver, progress, mut worst) = (Solver::new(), Progress::new(), Outcome::Done);
    writeln!(io::stdout(), "BOARD,VERDICT,BEST")?;
    for game in games {
        let best = progress.search(time, |budget| solver.best_moves(&game, budget))?;
        let (moves, outcome) = solve::best_moves(&game, &best);
        let board = game.board().replace('/', "");
        progress
            .hidden(|| writeln!(io::stdout(), "{board},{},{}", best.verdict, moves.join(" ")))?;
        worst = worst.max(outcome);
        if interrupt::has_come() {
            break;
        }
    }
    Ok(worst)
}
