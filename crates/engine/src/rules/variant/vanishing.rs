//! Vanishing marks: a player has at most `k`, and the oldest makes way for a new one.

use super::Ruleset;
use crate::rules::{Position, Rules, RulesError, RulesErrorKind};

pub(in crate::rules) struct Vanishing;

impl Ruleset for Vanishing {
    const NAME: &'static str = "vanishing";
    const NEEDS_MOVES: bool = true;

    /// A mover needs an empty cell while both players have all their marks.
    fn check(rules: Rules) -> Result<(), RulesError> {
        rules.check_simple()?;
        let (cells, marks) = (rules.area(), 2 * rules.k());
        if cells > marks {
            Ok(())
        } else {
            Err(RulesError(RulesErrorKind::TooFewCells { cells, marks }))
        }
    }

    /// Positions repeat, so the rules must stop the game.
    fn longest_game(_rules: Rules) -> usize {
        200
    }

    #[inline]
    fn leaving(position: &Position, ply: usize) -> Option<usize> {
        let made = ply.checked_sub(2 * position.rules().k())?;
        position.moves().get(made).map(|&index| index.into())
    }

    /// The marks, from the newest to the oldest.
    fn memory(position: &Position) -> Vec<usize> {
        let marks = position.moves().iter().rev().take(position.marks());
        marks.map(|&index| index.into()).collect()
    }
}
