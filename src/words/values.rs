//! What moves and positions are worth. A proof and an estimate never share words.

use inarow::Rules;
use inarow::analysis::{Outcome, Value};
use inarow::search::Verdict;

use super::player;

/// What the length of a win counts.
#[derive(Clone, Copy)]
pub enum Counted {
    Moves,
    /// Where a turn has several, "moves" would be taken for turns.
    Stones,
    LosersMoves,
}

impl Counted {
    pub fn under(rules: Rules) -> Self {
        if rules.line_loses() {
            Self::LosersMoves
        } else if rules.moves_per_turn() > 1 {
            Self::Stones
        } else {
            Self::Moves
        }
    }
}

/// An expected score, in hundredths.
pub fn percent(score: f64) -> u8 {
    (score * 100.0).round() as u8
}

/// What a move leads to: `wins in 3`, or `estimate 54%`.
pub fn value(value: Value) -> String {
    match value {
        Value::Proved(Outcome::Win(Some(moves))) => t!("value.winsIn", moves = moves),
        Value::Proved(Outcome::Win(None)) => t!("value.wins"),
        Value::Proved(Outcome::Draw) => t!("value.draws"),
        Value::Proved(Outcome::Loss(Some(moves))) => t!("value.losesIn", moves = moves),
        Value::Proved(Outcome::Loss(None)) => t!("value.loses"),
        Value::Estimate(score) => t!("value.estimate", percent = percent(score)),
    }
}

/// The same in a sentence, which has room to say what the length of a win counts.
pub(super) fn prospect(rules: Rules, outcome: Outcome) -> String {
    match (outcome, Counted::under(rules)) {
        (Outcome::Win(Some(count)), Counted::Stones) => t!("value.stones", count = count),
        (Outcome::Win(Some(count)), Counted::LosersMoves) => t!("value.misere", count = count),
        _ => value(Value::Proved(outcome)),
    }
}

/// The same, for a small cell: `W3`, or `54%`.
pub fn short_value(value: Value) -> String {
    let length = |moves: Option<u32>| moves.map(|moves| moves.to_string()).unwrap_or_default();
    match value {
        Value::Proved(Outcome::Win(moves)) => t!("value.winShort", moves = length(moves)),
        Value::Proved(Outcome::Draw) => t!("value.drawShort"),
        Value::Proved(Outcome::Loss(moves)) => t!("value.lossShort", moves = length(moves)),
        Value::Estimate(score) => format!("{}%", percent(score)),
    }
}

pub fn verdict(rules: Rules, verdict: Verdict) -> String {
    match verdict {
        Verdict::Unknown => t!("verdict.unknown"),
        Verdict::Draw => t!("verdict.draw"),
        Verdict::Win {
            player: winner,
            moves,
        } => {
            let (name, loser) = (
                player(rules, winner),
                player(rules, rules.line_maker(winner)),
            );
            let key = match Counted::under(rules) {
                Counted::Moves => "verdict.winsIn",
                Counted::Stones => "verdict.stones",
                Counted::LosersMoves => "verdict.misere",
            };
            match moves {
                None => t!("verdict.forced", player = name),
                Some(0) => t!("verdict.won", player = name),
                Some(count) => t!(key, player = name, loser = loser, count = count),
            }
        }
    }
}
