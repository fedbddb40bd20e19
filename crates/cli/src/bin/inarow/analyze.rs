//! `inarow analyze`: a table of what each move leads to.

use std::io::{self, Write};
use std::time::Duration;

use inarow::{
    Game, Variant,
    analysis::{Analyzer, Value},
};

use crate::{
    arguments::AnalyzeRequest,
    input,
    outcome::{Failure, Outcome, complain},
    progress::Progress,
};

/// With more empty cells than this, or more than two players, every move is seldom proved.
const PROVABLE_CELLS: usize = 64;

/// The time that such a position gets, unless the user says.
const ESTIMATING_TIME: Duration = Duration::from_secs(5);

pub fn run(request: &AnalyzeRequest) -> Result<Outcome, Failure> {
    let read = |text: &str| request.rules.game(text, request.moves.is_some());
    let game = match request.board.as_deref().or(request.moves.as_deref()) {
        Some("-") => {
            let text = input::text()?;
            if request.moves.is_some() && text.trim().lines().count() > 1 {
                complain("the lines of standard input are read as one game");
            }
            read(&text)?
        }
        Some(text) => read(text)?,
        None => Game::new(request.rules.resolve()?),
    };
    let empty = game.rules().cells().filter(|&cell| game.at(cell).is_none());
    let has_fast_proofs = matches!(
        game.rules().variant(),
        Variant::Plain | Variant::Renju | Variant::Caro
    );
    let is_too_large =
        empty.count() > PROVABLE_CELLS || game.rules().players() > 2 || !has_fast_proofs;
    let time = request.time.or(is_too_large.then_some(ESTIMATING_TIME));
    let moves = Progress::new().search(time, |budget| {
        Analyzer::new().with_threads(request.threads).analyze(
            &game,
            request.top,
            budget,
            &mut |_| {},
        )
    });
    if moves.is_empty() {
        complain("the game is over");
    }
    let mut out = io::stdout().lock();
    writeln!(out, "move\tverdict\testimate\tline")?;
    for it in &moves {
        let estimate = match it.value {
            Some(Value::Estimate(score)) => format!("{score:.3}"),
            _ => String::new(),
        };
        let line: Vec<_> = it
            .line
            .iter()
            .map(|&cell| game.rules().move_name(cell))
            .collect();
        writeln!(
            out,
            "{}\t{}\t{estimate}\t{}",
            line[0],
            it.verdict,
            line.join(" ")
        )?;
    }
    Ok(Outcome::of(moves.iter().all(|it| it.verdict.is_settled())))
}
