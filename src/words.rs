//! How the page puts the game into words.

use inarow::analysis::{Mistake, Outcome as Value};
use inarow::{
    Foul, Game, GameResult, Player, ReadError, Rules, RulesError, Status, Variant, WinReason,
};

use crate::state::{Problem, Timeline};
use crate::stored::export::ImportError;

pub fn presets() -> [(&'static str, Rules); 8] {
    let presets = || -> Result<_, RulesError> {
        Ok([
            ("Tic-tac-toe", Rules::TIC_TAC_TOE),
            ("4×4", Rules::new(4, 4, 4)?),
            ("Connect Four", Rules::CONNECT_FOUR),
            ("Gomoku", Rules::GOMOKU),
            ("Standard Gomoku", Rules::GOMOKU.with_exact(true)),
            ("Renju", Rules::RENJU),
            ("Caro", Rules::CARO),
            ("Three players", Rules::new(6, 6, 4)?.with_players(3)?),
        ])
    };
    presets().expect("the presets are within the limits")
}

pub fn game(of: Rules) -> String {
    let preset = presets().into_iter().find(|&(_, preset)| preset == of);
    preset.map_or_else(|| rules(of), |(name, _)| name.to_owned())
}

pub fn problem(problem: &Problem) -> String {
    match problem {
        Problem::Forbidden(name, foul) => forbidden_move(name, *foul),
        Problem::Link(error) => format!("This link cannot be opened: {error}"),
        Problem::NoSuchGame => "That game is not in this browser's library.".to_owned(),
        Problem::NoSuchTool(name) => {
            format!("This link asks to show {name}, which the page does not have.")
        }
        Problem::Record(error) => format!("This record cannot be opened: {error}"),
        Problem::File(name) => format!("{name} cannot be read."),
        Problem::Import(ImportError::NotALibrary) => {
            "This file is not a whole export of My games.".to_owned()
        }
        Problem::Import(ImportError::Newer) => {
            "This file comes from a newer version of inarow.".to_owned()
        }
        Problem::Import(ImportError::TooLarge) => "This file is larger than 64 MiB.".to_owned(),
        Problem::PartlyImported(parts) => {
            format!("Left out as damaged: {}.", count(*parts, "game"))
        }
        Problem::NotSaved(reason) => format!("This game cannot be saved that way: {reason}"),
        Problem::PartlySaved(reason) => format!("The game is saved, but {reason}"),
        Problem::NotCopied => {
            "The browser would not copy the link. Select it and copy it yourself.".to_owned()
        }
        Problem::NotANumber(field, text) if text.is_empty() => format!("{field} needs a number."),
        Problem::NotANumber(field, text) => format!("{field} cannot be {text}."),
        Problem::Rules(error) => format!("These rules cannot be played: {error}"),
        Problem::Board(error) => format!("This board cannot be solved: {error}"),
        Problem::TwoPlayersOnly => "Only games for two players can be solved.".to_owned(),
        Problem::Hand(number, error) => format!("Hand {number}: {error}"),
        Problem::Refused(reason) => reason.clone(),
    }
}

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
    let did = match (mistake.better_value.outcome(), mistake.value.outcome()) {
        (Some(Value::Win(_)), Some(_)) => "threw away a win",
        (Some(_), Some(_)) => "threw away a draw",
        (None, Some(Value::Loss(_))) => "allowed a forced loss",
        _ => "seems to have gone wrong",
    };
    let why = mistake.better_value.outcome().map_or_else(
        || "by estimate".to_owned(),
        |had| format!("which {}", value(had)),
    );
    format!(
        "Move {}: {mover} {did} with {played}. Better is {}, {why}.",
        mistake.ply + 1,
        rules.move_name(mistake.better),
    )
}

/// A record's names, its comments on the position shown, and what was left out of it.
pub fn notes(timeline: &Timeline, skipped: &[ReadError]) -> Vec<String> {
    let names = [Player::X, Player::O]
        .into_iter()
        .zip(timeline.tree().names());
    let names = names.filter_map(|(player, name)| Some(format!("{player}: {}", name.as_ref()?)));
    let comments = timeline
        .tree()
        .comments()
        .iter()
        .map(|text| match timeline.ply() {
            0 => text.clone(),
            number => format!("Move {number}: {text}"),
        });
    let skipped = skipped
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
