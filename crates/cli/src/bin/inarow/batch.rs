//! `inarow solve -`: a position on each line of standard input, solved in parallel.

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
    io::{self, Write},
    iter,
    num::NonZero,
    process,
    sync::{
        Mutex, OnceLock, PoisonError,
        atomic::{AtomicU64, Ordering},
        mpsc,
    },
    thread,
};

use inarow::{Form, PartialRules, ReadError, Rules, limits, search::Solver};

use crate::{
    arguments::SolveRequest,
    input, interrupt,
    outcome::{Failure, Outcome, complain},
    progress::Progress,
    solve::{self, Answer},
};

/// What came of a line, and how it was read. A blank one has no answer.
type Solved = Result<Option<(Answer, Vec<String>)>, Failure>;

pub fn run(request: &SolveRequest) -> Result<Outcome, Failure> {
    check_rules(request)?;
    let unreadable = |error: io::Error| Failure::input("standard input", error);
    let mut has_scores = None;
    let lines = input::lines().map(move |line| {
        let line = line?;
        Ok((
            *has_scores.get_or_insert_with(|| has_score(request, &line)),
            line,
        ))
    });
    let lines = Mutex::new((1..).zip(lines));
    let (progress, last_begun) = (Progress::new(), AtomicU64::new(0));
    // Each of these takes whichever line is next, until the input ends or breaks, or Ctrl-C.
    let answers = || {
        let (mut solver, mut is_broken) = (Solver::new(), false);
        let (lines, progress, last_begun) = (&lines, &progress, &last_begun);
        iter::from_fn(move || {
            let next = || lines.lock().unwrap_or_else(PoisonError::into_inner).next();
            let (number, line) = (!is_broken && !interrupt::has_come()).then(next)??;
            last_begun.fetch_max(number, Ordering::SeqCst);
            is_broken = line.is_err();
            let solve = |(has_scores, line): (_, Vec<u8>)| {
                solve_line(request, &line, has_scores, &mut solver, progress)
            };
            Some((number, line.map_err(unreadable).and_then(solve)))
        })
    };
    let all_cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let threads = request.threads.map_or_else(all_cores, usize::from);

    // A system that refuses a thread is short of something, so then none of them begins.
    let have_started = OnceLock::new();
    let in_parallel = thread::scope(|scope| {
        let (sender, results) = mpsc::sync_channel(1024);
        let started = (0..threads).try_for_each(|_| {
            let (sender, have_started, answers) = (sender.clone(), &have_started, &answers);
            let work = move || *have_started.wait() && answers().all(|it| sender.send(it).is_ok());
            thread::Builder::new().spawn_scoped(scope, work).map(drop)
        });
        have_started.get_or_init(|| started.is_ok());
        drop(sender);
        // Waiting for the other threads could take for ever, so a closed pipe ends them all.
        let exit = |error| process::exit(Failure::Output(error).report().into());
        started.map(|()| print_in_order(results, &progress, &last_begun).unwrap_or_else(exit))
    });
    in_parallel.or_else(|error| {
        complain(format!(
            "cannot start {threads} threads, so one does it all: {error}"
        ));
        Ok(print_in_order(answers(), &progress, &last_begun)?)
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

fn has_score(request: &SolveRequest, line: &[u8]) -> bool {
    let read = |text: Cow<str>| request.rules.read(&text, request.moves.is_some());
    let record = inarow::decode(line).and_then(read);
    record.is_ok_and(|it| it.form == Form::ScoredColumns)
}

/// If the first line ended in a score, the input `has_scores`, and that settles an ambiguous line.
fn solve_line(
    request: &SolveRequest,
    line: &[u8],
    has_scores: bool,
    solver: &mut Solver,
    progress: &Progress,
) -> Solved {
    let text = inarow::decode(line)?;
    if text.chars().all(|c| c.is_whitespace() || c == '\u{feff}') {
        return Ok(None);
    }
    let record = match request.rules.read(&text, request.moves.is_some()) {
        Err(ReadError::Ambiguous(mut readings))
            if has_scores && readings[0].form == Form::ScoredColumns =>
        {
            readings.swap_remove(0)
        }
        read => read?,
    };
    let answer = solve::answer(request, &record.tree.main_line(), solver, progress)?;
    Ok(Some((answer, input::notices(&record))))
}

fn print_in_order(
    results: impl IntoIterator<Item = (u64, Solved)>,
    progress: &Progress,
    last_begun: &AtomicU64,
) -> io::Result<Outcome> {
    let mut waiting = BTreeMap::new();
    let mut said = BTreeSet::new();
    let mut due = 1;
    let mut worst = Outcome::Done;
    for (number, result) in results {
        waiting.insert(number, result);
        while let Some(result) = waiting.remove(&due) {
            worst = worst.max(progress.hidden(|| print(due, result, &mut said))?);
            due += 1;
        }
        // Another thread may be waiting for input that never comes.
        if interrupt::has_come() && due > last_begun.load(Ordering::SeqCst) {
            progress.clear();
            process::exit(worst.exit_status().into());
        }
    }
    Ok(worst)
}

/// Each notice is given once, at the first line that has it.
fn print(number: u64, result: Solved, said: &mut BTreeSet<String>) -> io::Result<Outcome> {
    match result {
        Ok(None) => Ok(Outcome::Done),
        Ok(Some((Answer { line, outcome }, notices))) => {
            for notice in notices.into_iter().filter(|it| said.insert(it.clone())) {
                complain(format!("line {number}: {notice}"));
            }
            writeln!(io::stdout(), "{line}").map(|()| outcome)
        }
        Err(failure) => {
            complain(format!("line {number}: {failure}"));
            writeln!(io::stdout(), "error").map(|()| Outcome::BadInput)
        }
    }
}
