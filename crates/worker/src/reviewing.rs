//! What is proved about each mistake of a review.

use inarow::analysis::{Analyzer, Goal, Mistake, Outcome, Reason};
use inarow::search::{Budget, Solution};
use inarow::{Cell, Game};

use crate::hints::describe;
use crate::job::Fallible;
use crate::{Cause, Explanation, Hint};

/// A mistake makes a puzzle only if the win that it missed or allowed is no longer than this.
const PUZZLE_MOVES: u32 = 5;

/// A defence must hold for so many moves longer than the mistake did, or a few forcing moves that
/// only put the loss off would pass for one.
const LONGER: u32 = 3;

pub fn explain(
    analyzer: &mut Analyzer,
    game: &Game,
    mistake: &Mistake,
    budget: &mut Budget,
) -> Fallible<Explanation> {
    let mut after = game.clone();
    while after.history().len() > mistake.ply + 1 && after.undo() {}
    let mut before = after.clone();
    before.undo();
    let (better, played) = (mistake.better_value.outcome(), mistake.value.outcome());
    let length = |moves: Option<u32>| moves.unwrap_or(u32::MAX);
    let (cause, goal) = match (better, played) {
        (Some(win @ Outcome::Win(own)), Some(played)) if !matches!(played, Outcome::Loss(theirs) if length(theirs) < length(own)) =>
        {
            let missed = winning(&before, mistake.better, win)?;
            let goal = own.filter(|&moves| moves <= PUZZLE_MOVES).map(Goal::Win);
            (Some(Cause::Missed(missed)), goal)
        }
        (_, Some(Outcome::Loss(theirs))) => {
            let is_short = length(theirs) <= PUZZLE_MOVES;
            let held = theirs.filter(|_| better != Some(Outcome::Draw));
            let goal = Goal::Hold(held.map(|moves| moves + LONGER));
            let reply = refutation(analyzer, &after, mistake, budget)?;
            (reply.map(Cause::Allowed), is_short.then_some(goal))
        }
        _ => (None, None),
    };
    let is_met =
        |&goal: &Goal| analyzer.meets(&before, mistake.better, goal, budget) == Ok(Some(true));
    let goal = goal.filter(is_met);
    Ok(Explanation { cause, goal })
}

/// The other player's winning move, if it is their turn.
fn refutation(
    analyzer: &mut Analyzer,
    after: &Game,
    mistake: &Mistake,
    budget: &mut Budget,
) -> Fallible<Option<Hint>> {
    let Solution { verdict, best, .. } = analyzer.solver().solve(after, budget)?;
    let (Some(Outcome::Loss(moves)), Some(cell)) = (Outcome::of(verdict, mistake.player), best)
    else {
        return Ok(None);
    };
    let reply = winning(after, cell, Outcome::Win(moves))?;
    Ok(Some(reply).filter(|it| it.player != mistake.player))
}

/// A move that is proved to win. That it also defends is beside the point.
fn winning(game: &Game, cell: Cell, win: Outcome) -> Fallible<Hint> {
    let hint = describe(game, cell)?;
    let attacks = |it: &Reason| matches!(it, Reason::Wins | Reason::MakesTwoThreats);
    Ok(Hint {
        reason: hint.reason.filter(attacks),
        outcome: Some(win),
        ..hint
    })
}
