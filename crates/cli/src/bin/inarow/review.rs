//! `inarow review`: the mistakes of a recorded game.

use std::{
    io::{self, Write},
    time::Duration,
};

use inarow::{
    Game, Record,
    analysis::{Analyzer, Outcome, Value},
};

use crate::{
    arguments::ReviewRequest,
    input,
    outcome::{self, Failure, complain},
    progress::Progress,
};

pub fn run(request: &ReviewRequest) -> Result<outcome::Outcome, Failure> {
    let act = |record: &Record| {
        input::rules_of_pasted(record).iter().for_each(complain);
        review(&record.tree.main_line(), request.time)
    };
    match (&request.file, request.moves.as_deref()) {
        (Some(path), _) => input::each_game(path, request.rules, act),
        (None, Some("-")) => input::each_list(request.rules, act),
        (None, moves) => {
            let game = request.rules.game(moves.unwrap_or_default(), true)?;
            review(&game, request.time).map(|()| outcome::Outcome::Done)
        }
    }
}

fn review(game: &Game, time: Duration) -> Result<(), Failure> {
    let review = Progress::new().search(Some(time), |budget| {
        Analyzer::new().review(game, budget, &mut |_| {})
    })?;
    let name = |cell| game.rules().move_name(cell);
    for mistake in review.mistakes {
        writeln!(
            io::stdout(),
            "Move {}: {} played {}, which {}. Better is {}, which {}.",
            mistake.ply + 1,
            mistake.player,
            name(game.history()[mistake.ply]),
            result(mistake.value),
            name(mistake.better),
            result(mistake.better_value),
        )?;
    }
    if review.unsettled > 0 {
        complain(format!(
            "moves that could only be estimated in the time: {}",
            review.unsettled
        ));
    }
    Ok(())
}

fn result(value: Value) -> String {
    match value {
        Value::Proved(Outcome::Win(Some(moves))) => format!("wins in {moves}"),
        Value::Proved(Outcome::Win(None)) => "wins".to_owned(),
        Value::Proved(Outcome::Draw) => "draws".to_owned(),
        Value::Proved(Outcome::Loss(Some(moves))) => format!("loses in {moves}"),
        Value::Proved(Outcome::Loss(None)) => "loses".to_owned(),
        Value::Estimate(score) => format!("scores an estimated {score:.2}"),
    }
}
