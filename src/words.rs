//! How the page puts the game into words.

use inarow::{Foul, Game, GameResult, Player, Record, Rules, Status, Variant, WinReason};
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

/// `9×9, 4 in a row`, or `19×19, Renju`.
pub fn rules(rules: Rules) -> String {
    let (size, k) = (format!("{}×{}", rules.rows(), rules.cols()), rules.k());
    match rules.variant() {
        Variant::Plain => format!("{size}, {k} in a row"),
        variant => format!("{size}, {}", capitalised(variant.to_string())),
    }
}

/// What it takes to win.
pub fn goal(rules: Rules) -> String {
    let exactly = if rules.exact() { "Exactly " } else { "" };
    let but = match rules.variant() {
        Variant::Renju => ", but X has forbidden moves",
        Variant::Caro => ", if an end is open",
        _ => "",
    };
    format!("{exactly}{} in a row wins{but}", rules.k())
}

/// What a variant changes.
pub fn variant(variant: Variant) -> Option<&'static str> {
    match variant {
        Variant::Renju => Some(
            "X wins only with exactly five, and may not make two open threes, two fours, \
             or six in a row. O has no limits.",
        ),
        Variant::Caro => Some(
            "A run of just the length needed does not win if the other player has both its ends.",
        ),
        _ => None,
    }
}

/// What a forbidden move makes.
pub fn foul(foul: Foul) -> String {
    match foul {
        Foul::DoubleThree => "two open threes".to_owned(),
        Foul::DoubleFour => "two fours".to_owned(),
        Foul::Overline => "six or more in a row".to_owned(),
        other => other.to_string(),
    }
}

/// Why the cells that are marked on the board are forbidden, if any are.
pub fn forbidden_cells(game: &Game) -> Option<String> {
    Some(match game.forbidden_moves()[..] {
        [] => return None,
        [(cell, made)] => format!(
            "{} is forbidden: it makes {}",
            game.rules().cell_name(cell),
            foul(made)
        ),
        ref cells => format!("{} cells are forbidden. Choose one to see why", cells.len()),
    })
}

/// Why a move was not played.
pub fn forbidden_move(name: &str, made: Foul) -> String {
    format!(
        "{name} is forbidden. In Renju, X may not make {}, except with a move that makes five.",
        foul(made)
    )
}

/// The result of a record that the board does not show: `O wins`, and how.
pub fn result(result: GameResult, rules: Rules) -> (String, String) {
    let GameResult::Win { player, by } = result else {
        return ("Draw".to_owned(), "As the record says".to_owned());
    };
    let how = match by {
        WinReason::Foul(cell, made) => format!(
            "X lost by the forbidden move {}: {}",
            rules.cell_name(cell),
            foul(made)
        ),
        WinReason::Resignation => "By resignation".to_owned(),
        WinReason::Time => "On time".to_owned(),
        WinReason::Forfeit => "By forfeit".to_owned(),
        _ => "As the record says".to_owned(),
    };
    (format!("{player} wins"), how)
}

/// `Person`, `Renju`.
pub fn capitalised(mut name: String) -> String {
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
    let did = match (mistake.had, mistake.led_to) {
        (Some(Value::Win(_)), Some(_)) => "threw away a win",
        (Some(_), Some(_)) => "threw away a draw",
        (None, Some(Value::Loss(_))) => "allowed a forced loss",
        _ => "seems to have gone wrong",
    };
    let why = mistake.had.map_or_else(
        || "by estimate".to_owned(),
        |had| format!("which {}", value(had)),
    );
    format!(
        "Move {}: {mover} {did} with {played}. Better is {}, {why}.",
        mistake.ply + 1,
        rules.move_name(cell(mistake.better)),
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
    let skipped = record
        .skipped
        .iter()
        .map(|reason| format!("Part of the record is left out: {reason}"));
    names.chain(comments).chain(skipped).collect()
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
