//! What a move does.

use inarow::analysis::{self, Analyzer, Outcome, Reason};
use inarow::search::Budget;
use inarow::{Cell, Game};

use crate::Hint;
use crate::job::Fallible;

/// What the rules alone show of a move.
pub fn describe(game: &Game, cell: Cell) -> Fallible<Hint> {
    let mut after = game.clone();
    after.play(cell)?;
    Ok(Hint {
        player: after.movers().next_back().ok_or("no move was made")?,
        cell,
        reason: Reason::of(game, cell),
        outcome: None,
        threats: analysis::threats(&after),
    })
}

/// The same, with what the move is worth if the budget is enough to prove that.
pub fn explain(
    analyzer: &mut Analyzer,
    game: &Game,
    cell: Cell,
    budget: &mut Budget,
) -> Fallible<Hint> {
    let (hint, mut after) = (describe(game, cell)?, game.clone());
    after.play(cell)?;
    let verdict = analyzer.solver().verdict(&after, budget).ok();
    let outcome = verdict.and_then(|verdict| Outcome::of(verdict, hint.player));
    Ok(Hint {
        outcome: outcome.map(|outcome| outcome.with_the_move(game.rules())),
        ..hint
    })
}
