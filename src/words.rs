//! How the page puts the game into words.

use inarow::{Game, Player, Record, Rules, Seat, Status};
use inarow_worker::{Mistake, Value, cell};

pub fn status(game: &Game) -> String {
    match game.status() {
        Status::Turn { player, .. } => format!("{player} to move"),
        Status::Won { player, .. } => format!("{player} wins"),
        Status::Draw => "Draw".to_owned(),
    }
}

/// The last move, for a screen reader.
pub fn last_move(game: &Game) -> Option<String> {
    let &cell = game.history().last()?;
    let name = game.rules().cell_name(cell);
    Some(format!("{} played {name}.", game.at(cell)?))
}

/// What it takes to win.
pub fn goal(rules: Rules) -> String {
    let exactly = if rules.exact() { "Exactly " } else { "" };
    format!("{exactly}{} in a row wins", rules.k())
}

/// `Person`, `Easy`.
pub fn seat(seat: Seat) -> String {
    let mut name = seat.to_string();
    name[..1].make_ascii_uppercase();
    name
}

/// What a move leads to: `wins in 3`.
pub fn value(value: Value) -> String {
    match value {
        Value::Win(Some(moves)) => format!("wins in {moves}"),
        Value::Win(None) => "wins".to_owned(),
        Value::Draw => "draws".to_owned(),
        Value::Loss(Some(moves)) => format!("loses in {moves}"),
        Value::Loss(None) => "loses".to_owned(),
    }
}

/// The same, for a small cell: `W3`.
pub fn short_value(value: Value) -> String {
    match value {
        Value::Win(Some(moves)) => format!("W{moves}"),
        Value::Win(None) => "W".to_owned(),
        Value::Draw => "D".to_owned(),
        Value::Loss(Some(moves)) => format!("L{moves}"),
        Value::Loss(None) => "L".to_owned(),
    }
}

/// The verdict on a position that is worth `for_x` to X.
pub fn verdict(for_x: Option<Value>) -> String {
    let (winner, moves) = match for_x {
        None => return "Not settled in time".to_owned(),
        Some(Value::Draw) => return "A draw with best play".to_owned(),
        Some(Value::Win(moves)) => (Player::X, moves),
        Some(Value::Loss(moves)) => (Player::O, moves),
    };
    match moves {
        None => format!("{winner} can force a win"),
        Some(0) => format!("{winner} has already won"),
        Some(moves) => format!("{winner} wins in {}", count(moves as usize, "move")),
    }
}

/// What `mover` threw away by playing `played`, and the better move.
pub fn mistake(mistake: &Mistake, mover: Player, played: &str, rules: Rules) -> String {
    let lost = match mistake.had {
        Value::Win(_) => "a win",
        _ => "a draw",
    };
    format!(
        "Move {}: {mover} threw away {lost} with {played}. Better is {}, which {}.",
        mistake.ply + 1,
        rules.move_name(cell(mistake.better)),
        value(mistake.had),
    )
}

/// A record's names and comments, a line each.
pub fn notes(record: &Record) -> Vec<String> {
    let names = [Player::X, Player::O].into_iter().zip(&record.names);
    let names = names.filter_map(|(player, name)| Some(format!("{player}: {}", name.as_ref()?)));
    let comments = record.comments.iter().map(|comment| match comment.after {
        0 => comment.text.clone(),
        number => format!("Move {number}: {}", comment.text),
    });
    names.chain(comments).collect()
}

/// `1 move`, `2 moves`.
pub fn count(number: usize, noun: &str) -> String {
    let ending = if number == 1 { "" } else { "s" };
    format!("{number} {noun}{ending}")
}

/// `255,168`.
pub fn thousands(number: u32) -> String {
    match number / 1000 {
        0 => number.to_string(),
        higher => format!("{},{:03}", thousands(higher), number % 1000),
    }
}
