//! `inarow solve -`: a position on each line of standard input, solved in parallel.

use std::{
    collections::BTreeMap,
    io::{self, BufReader, Write},
    num::NonZero,
    process,
    sync::{Mutex, PoisonError, mpsc},
    thread,
};

use inarow::{PartialRules, Rules, limits, search::Solver};

use crate::{
    arguments::SolveRequest,
    input::Lines,
    outcome::{Failure, Outcome, complain},
    progress::Progress,
    solve::{self, Answer},
};

/// What came of a line. A blank one has no answer.
type Solved = Result<Option<Answer>, Failure>;

pub fn run(request: &SolveRequest) -> Result<Outcome, Failure> {
    check_rules(request)?;
    let unreadable = |error| Failure::input("standard input", error);
    let lines = Lines::new(BufReader::new(io::stdin())).map_err(unreadable)?;
    let lines = Mutex::new((1..).zip(lines));
    let all_cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let progress = Progress::new();

    thread::scope(|scope| {
        let (sender, results) = mpsc::sync_channel(1024);
        for _ in 0..request.threads.map_or_else(all_cores, usize::from) {
            let (sender, lines, progress) = (sender.clone(), &lines, &progress);
            scope.spawn(move || {
                let mut solver = Solver::new();
                let next = || lines.lock().unwrap_or_else(PoisonError::into_inner).next();
                while let Some((number, line)) = next() {
                    let broken = line.is_err();
                    let result = line
                        .map_err(unreadable)
                        .and_then(|line| solve_line(request, &line, &mut solver, progress));
                    if sender.send((number, result)).is_err() || broken {
                        break;
                    }
                }
            });
        }
        drop(sender);
        // Waiting for the other threads could take for ever, so a closed pipe ends them all.
        print_in_order(results, &progress)
            .or_else(|error| process::exit(Failure::Output(error).report().into()))
    })
}

/// Bad rules are one error, not one a line. A board brings its own shape, so where that is left
/// open, one is assumed that suits any `k` and any variant.
fn check_rules(request: &SolveRequest) -> Result<(), Failure> {
    let mut rules = PartialRules::from(request.rules);
    if request.moves.is_none() {
        let side = rules.k.map_or(Rules::RENJU.k(), |_| limits::SIDE);
        rules.rows.get_or_insert(side);
        rules.cols.get_or_insert(side);
    }
    rules.resolve()?;
    Ok(())
}

fn solve_line(
    request: &SolveRequest,
    line: &[u8],
    solver: &mut Solver,
    progress: &Progress,
) -> Solved {
    let text = inarow::decode(line)?;
    if text.chars().all(|c| c.is_whitespace() || c == '\u{feff}') {
        return Ok(None);
    }
    let game = request.rules.read(&text, request.moves.is_some())?;
    solve::answer(request, &game, solver, progress).map(Some)
}

fn print_in_order(
    results: mpsc::Receiver<(u64, Solved)>,
    progress: &Progress,
) -> io::Result<Outcome> {
    let mut waiting = BTreeMap::new();
    let mut due = 1;
    let mut worst = Outcome::Done;
    for (number, result) in results {
        waiting.insert(number, result);
        while let Some(result) = waiting.remove(&due) {
            worst = worst.max(progress.hidden(|| print(due, result))?);
            due += 1;
        }
    }
    Ok(worst)
}

fn print(number: u64, result: Solved) -> io::Result<Outcome> {
    match result {
        Ok(None) => Ok(Outcome::Done),
        Ok(Some(Answer { line, outcome })) => writeln!(io::stdout(), "{line}").map(|()| outcome),
        Err(failure) => {
            complain(format!("line {number}: {failure}"));
            writeln!(io::stdout(), "error").map(|()| Outcome::BadInput)
        }
    }
}
