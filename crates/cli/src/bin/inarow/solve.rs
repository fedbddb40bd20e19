//! `inarow solve`, for one position.

use std::io::{self, Write};

use inarow::{
    Game,
    search::{BestMoves, Budget, Solver},
};

use crate::{
    arguments::SolveRequest,
    outcome::{Failure, Outcome},
    progress::Progress,
};

/// A line of output, and what it means for the exit status.
pub struct Answer {
    pub line: String,
    pub outcome: Outcome,
}

pub fn run(request: &SolveRequest) -> Result<Outcome, Failure> {
    let game = match request.position() {
        Some(text) => request.rules.game(text, request.moves.is_some())?,
        None => Game::new(request.rules.resolve()?),
    };
    let progress = Progress::new();
    let answer = answer(request, &game, &mut Solver::new(), &progress);
    drop(progress);
    let Answer { line, outcome } = answer?;
    writeln!(io::stdout(), "{line}")?;
    Ok(outcome)
}

pub fn answer(
    request: &SolveRequest,
    game: &Game,
    solver: &mut Solver,
    progress: &Progress,
) -> Result<Answer, Failure> {
    progress.search(request.time, |budget| search(request, game, solver, budget))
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
