//! Why a move is good or bad. Only what the engine has established is said.

use inarow::analysis::{Mistake, Outcome, Reason, Value};
use inarow::{Move, Rules};
use inarow_worker::{Cause, Hint};

use super::turn::PLACES;
use super::values::prospect;
use super::{move_name, player};

/// The first step of a hint, which does not name the move.
pub fn idea(rules: Rules, hint: &Hint) -> String {
    let place = PLACES[hint.cell.row * 3 / rules.rows() * 3 + hint.cell.col * 3 / rules.cols()];
    let key = match (hint.reason, hint.outcome) {
        (Some(Reason::Wins), _) => "idea.wins",
        (Some(Reason::Blocks), _) => "idea.blocks",
        (Some(Reason::MakesTwoThreats), _) => "idea.forks",
        (Some(Reason::StopsTwoThreats), _) => "idea.stopsFork",
        (_, Some(Outcome::Win(_))) if !hint.threats.is_empty() => "idea.threatens",
        (_, Some(Outcome::Win(_))) => "idea.forces",
        (_, Some(Outcome::Draw)) => "idea.draws",
        _ => "idea.place",
    };
    t!("hint.idea", idea = t!(key, place = t!(place)))
}

fn reason(hint: &Hint) -> Option<String> {
    Some(t!(match hint.reason? {
        Reason::Wins => "hint.wins",
        Reason::Blocks => "hint.blocks",
        Reason::MakesTwoThreats => "hint.forks",
        Reason::StopsTwoThreats => "hint.stopsFork",
        _ => return None,
    }))
}

pub fn hint(rules: Rules, hint: &Hint) -> String {
    let why = reason(hint).unwrap_or_else(|| match hint.outcome {
        Some(outcome) => t!("hint.proved", value = prospect(rules, outcome)),
        None => t!("hint.estimate"),
    });
    t!("hint.move", move = move_name(rules, hint.cell), why = why)
}

/// The turn that answers a wrong move. It is proved to win, or else to hold out for long enough.
pub fn reply(rules: Rules, turn: &[Hint], wins: bool) -> Option<String> {
    let last = turn.last()?;
    let key = match last.reason {
        Some(Reason::Wins) => "reply.wins",
        Some(Reason::MakesTwoThreats) if wins => "reply.forks",
        _ if wins => "reply.forces",
        _ => "reply.holds",
    };
    let moves: Vec<_> = turn.iter().map(|it| move_name(rules, it.cell)).collect();
    Some(t!(key, player = player(rules, last.player), move = moves.join(", ")))
}

/// What was thrown away by a move.
pub fn mistake(rules: Rules, mistake: &Mistake, played: Move) -> String {
    let did = match (mistake.better_value.outcome(), mistake.value.outcome()) {
        (Some(Outcome::Win(_)), Some(_)) => "review.lostWin",
        (Some(Outcome::Win(_)), None) => "review.passedWin",
        (Some(_), Some(_)) => "review.lostDraw",
        (None, Some(Outcome::Loss(_))) => "review.allowedLoss",
        _ => "review.wentWrong",
    };
    t!(did, number = mistake.ply + 1, player = player(rules, played.player), move = move_name(rules, played.cell))
}

/// The better move, and what the mistake missed or allowed.
pub fn answer(rules: Rules, mistake: &Mistake, cause: Option<&Cause>) -> String {
    let name = move_name(rules, mistake.better);
    let better = Some(match mistake.better_value {
        Value::Proved(it) => t!("review.betterProved", move = name, value = prospect(rules, it)),
        Value::Estimate(_) => t!("review.betterEstimated", move = name),
    });
    let sentences = match cause {
        Some(Cause::Missed(hint)) => [better, reason(hint)],
        Some(Cause::Allowed(hint)) => [reply(rules, std::slice::from_ref(hint), true), better],
        None => [better, None],
    };
    sentences
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}
