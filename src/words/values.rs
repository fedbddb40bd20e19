//! What moves and positions are worth. A proof and an estimate never share words.

use inarow::Rules;
use inarow::analysis::Outcome;
use inarow::search::Verdict;

use super::player;

/// What is shown of a move's value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rating {
    Proved(Outcome),
    /// The expected score.
    Estimate(f64),
    /// The move's place by estimate, from 1. Equal moves share one.
    Rank(usize),
}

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
pub fn value(value: Rating) -> String {
    match value {
        Rating::Proved(Outcome::Win(Some(moves))) => t!("value.winsIn", moves = moves),
        Rating::Proved(Outcome::Win(None)) => t!("value.wins"),
        Rating::Proved(Outcome::Draw) => t!("value.draws"),
        Rating::Proved(Outcome::Loss(Some(moves))) => t!("value.losesIn", moves = moves),
        Rating::Proved(Outcome::Loss(None)) => t!("value.loses"),
        Rating::Estimate(score) => t!("value.estimate", percent = percent(score)),
        Rating::Rank(rank) => t!("value.rank", rank = rank),
    }
}

/// The same in a sentence, which has room to say what the length of a win counts.
pub(super) fn prospect(rules: Rules, outcome: Outcome) -> String {
    match (outcome, Counted::under(rules)) {
        (Outcome::Win(Some(count)), Counted::Stones) => t!("value.stones", count = count),
        (Outcome::Win(Some(count)), Counted::LosersMoves) => t!("value.misere", count = count),
        _ => value(Rating::Proved(outcome)),
    }
}

/// The same, for a small cell: `W3`, or `54%`.
pub fn short_value(value: Rating) -> String {
    let length = |moves: Option<u32>| moves.map(|moves| moves.to_string()).unwrap_or_default();
    match value {
        Rating::Proved(Outcome::Win(moves)) => t!("value.winShort", moves = length(moves)),
        Rating::Proved(Outcome::Draw) => t!("value.drawShort"),
        Rating::Proved(Outcome::Loss(moves)) => t!("value.lossShort", moves = length(moves)),
        Rating::Estimate(score) => format!("{}%", percent(score)),
        Rating::Rank(rank) => format!("#{rank}"),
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
