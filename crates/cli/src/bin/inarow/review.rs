//! `inarow review`: the mistakes of a recorded game.

use std::{
    io::{self, Write},
    path::Path,
    time::Duration,
};

use inarow::{
    Record,
    analysis::{Analyzer, Outcome, Value},
};

use crate::{
    arguments::RuleFlags,
    input,
    outcome::{self, Failure, complain},
    progress::Progress,
};

pub fn run(path: &Path, time: Duration, rules: RuleFlags) -> Result<outcome::Outcome, Failure> {
    input::each_game(path, rules, |record| review(record, time))
}

fn review(record: &Record, time: Duration) -> Result<(), Failure> {
    if let Some(rules) = input::rules_of_pasted(record) {
        complain(rules);
    }
    let game = record.tree.main_line();
    let review = Progress::new().search(Some(time), |budget| {
        Analyzer::new().review(&game, budget, &mut |_| {})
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
