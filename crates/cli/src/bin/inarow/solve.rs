//! `inarow solve`: a verdict, and the moves that keep it.

use std::{num::NonZero, thread};

use inarow::{
    Game,
    search::{BestMoves, Budget, Solver},
};

use crate::{
    arguments::SolveRequest,
    batch::{self, Answer},
    outcome::{Failure, Outcome},
    progress::Progress,
};

pub fn run(request: &SolveRequest) -> Result<Outcome, Failure> {
    let all_cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let threads = request.threads.map_or_else(all_cores, usize::from);
    let bytes = (request.table as usize).saturating_mul(1 << 20);
    batch::run(&request.positions, threads, &|threads| {
        let mut solver = Solver::new().with_table_bytes(bytes).with_threads(threads);
        move |game: &Game, progress: &Progress| {
            progress.search(request.time, |budget| {
                search(request, game, &mut solver, budget)
            })
        }
    })
}

fn search(
    request: &SolveRequest,
    game: &Game,
    solver: &mut Solver,
    budget: &mut Budget,
) -> Result<Answer, Failure> {
    let (line, outcome) = if request.best {
        let best = solver.best_moves(game, budget)?;
        let (moves, outcome) = best_moves(game, &best);
        (format!("{}\t{}", best.verdict, moves.join(",")), outcome)
    } else {
        let verdict = solver.verdict(game, budget)?;
        (verdict.to_string(), Outcome::of(verdict.is_settled()))
    };
    Ok(Answer { line, outcome })
}

/// The moves' names, with a last `?` if there may be more.
pub fn best_moves(game: &Game, best: &BestMoves) -> (Vec<String>, Outcome) {
    let names = best.moves.iter().map(|&cell| game.rules().move_name(cell));
    let is_settled = best.verdict.is_settled();
    let more = (is_settled && !best.complete).then(|| "?".to_owned());
    (
        names.chain(more).collect(),
        Outcome::of(is_settled && best.complete),
    )
}
