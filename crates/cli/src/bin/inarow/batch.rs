//! Answers a position, or for `-` one on each line of standard input, in parallel.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, Write},
    iter, process,
    sync::{
        Mutex, OnceLock, PoisonError,
        atomic::{AtomicU64, Ordering},
        mpsc,
    },
    thread,
};

use inarow::{Form, Game, PartialRules, PositionError, ReadError, Record, Rules, limits};

use crate::{
    arguments::Positions,
    input, interrupt,
    outcome::{Failure, Outcome, complain},
    progress::Progress,
};

/// A line of output, and what it means for the exit status.
pub struct Answer {
    pub line: String,
    pub outcome: Outcome,
}

/// Answers one position after another.
pub trait Searcher: FnMut(&Game, &Progress) -> Result<Answer, Failure> {}

impl<F: FnMut(&Game, &Progress) -> Result<Answer, Failure>> Searcher for F {}

/// What came of a line, and how it was read. A blank one has no answer.
type Solved = Result<Option<(Answer, Vec<String>)>, Failure>;

/// `searcher` makes one that uses so many threads. A lone position gets all `threads`, and lines of
/// input get one each.
pub fn run<S: Searcher>(
    request: &Positions,
    threads: usize,
    searcher: &(impl Fn(usize) -> S + Sync),
) -> Result<Outcome, Failure> {
    let game = match request.board.as_deref().or(request.moves.as_deref()) {
        Some("-") => return each_line(request, threads, searcher),
        Some(text) => request.rules.game(text, request.moves.is_some())?,
        None => Game::new(request.rules.resolve()?),
    };
    let Answer { line, outcome } = searcher(threads)(&game, &Progress::new())?;
    writeln!(io::stdout(), "{line}")?;
    Ok(outcome)
}

fn each_line<S: Searcher>(
    request: &Positions,
    threads: usize,
    searcher: &(impl Fn(usize) -> S + Sync),
) -> Result<Outcome, Failure> {
    check_rules(request)?;
    let unreadable = |error: io::Error| Failure::input("standard input", error);
    let (lines, has_scores) = (Mutex::new((1..).zip(input::lines())), OnceLock::new());
    let (progress, last_begun) = (Progress::new(), AtomicU64::new(0));
    // Each of these takes whichever line is next, until the input ends or breaks, or Ctrl-C.
    let answers = || {
        let (mut search, mut is_broken) = (searcher(1), false);
        let (lines, has_scores, progress, last_begun) =
            (&lines, &has_scores, &progress, &last_begun);
        iter::from_fn(move || {
            let next = || lines.lock().unwrap_or_else(PoisonError::into_inner).next();
            let (number, line) = (!is_broken && !interrupt::has_come()).then(next)??;
            last_begun.fetch_max(number, Ordering::SeqCst);
            is_broken = line.is_err();
            let record = line.map_err(unreadable).and_then(|it| read(request, &it));
            if number == 1 {
                has_scores.get_or_init(|| matches!(&record, Ok(Some(it)) if has_score(it)));
            }
            let answer = |record: Record| {
                let answer = search(&record.tree.main_line(), progress)?;
                Ok((answer, input::notices(&record)))
            };
            let record = settled(record, has_scores);
            Some((number, record.and_then(|it| it.map(answer).transpose())))
        })
    };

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
fn check_rules(request: &Positions) -> Result<(), Failure> {
    let mut rules = PartialRules::from(request.rules);
    if request.moves.is_none() {
        if let Some(variant) = rules.variant.filter(|it| it.needs_moves()) {
            let cause = format!("{}, with --moves -", PositionError::NeedsMoves(variant));
            return Err(Failure::input("standard input", cause));
        }
        let side = rules.k.map_or(Rules::RENJU.k(), |_| limits::SIDE);
        rules.rows.get_or_insert(side);
        rules.cols.get_or_insert(side);
    }
    rules.resolve()?;
    Ok(())
}

/// The position on a line, unless it is blank.
fn read(request: &Positions, line: &[u8]) -> Result<Option<Record>, Failure> {
    let text = inarow::decode(line)?;
    if input::is_blank(&text) {
        return Ok(None);
    }
    let record = request.rules.read(&text, request.moves.is_some())?;
    // Four cells make a square, but are far more often a row of a 4×4 drawing.
    let given = PartialRules::from(request.rules);
    let is_shaped = request.moves.is_some() || given.rows.is_some() || text.contains('/');
    if !is_shaped && given.cols.is_none() && record.tree.game().rules().rows() == 2 {
        return Err(Failure::Row);
    }
    Ok(Some(record))
}

fn has_score(record: &Record) -> bool {
    record.form == Form::ScoredColumns
}

/// If the first line ended in a score, the input `has_scores`, and that settles an ambiguous line.
fn settled(
    read: Result<Option<Record>, Failure>,
    has_scores: &OnceLock<bool>,
) -> Result<Option<Record>, Failure> {
    match read {
        Err(Failure::Read(ReadError::Ambiguous(mut readings)))
            if has_score(&readings[0]) && *has_scores.wait() =>
        {
            Ok(Some(readings.swap_remove(0)))
        }
        read => read,
    }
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
