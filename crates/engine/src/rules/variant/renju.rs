//! Renju: five in a row, in which X may not make a [`Foul`](crate::Foul).

use super::Ruleset;
use crate::rules::{Board, Player, Rules, RulesError, Ruling, fouls};

pub(in crate::rules) struct Renju;

impl Ruleset for Renju {
    const NAME: &'static str = "renju";
    const BOARD: (usize, usize) = (15, 5);

    fn check(rules: Rules) -> Result<(), RulesError> {
        rules.check_simple()?;
        rules.needs("k", 5, rules.k())?;
        rules.needs("first", 1, rules.first().number().into())
    }

    #[inline]
    fn is_line(_rules: Rules, player: Player, flanks: [Option<Player>; 2]) -> bool {
        player != Player::X || !flanks.contains(&Some(player))
    }

    #[inline]
    fn flanks_matter(_rules: Rules) -> bool {
        true
    }

    #[inline]
    fn can_foul(player: Player) -> bool {
        player == Player::X
    }

    fn ruling(board: &Board, index: usize) -> Ruling {
        fouls::ruling(board, index)
    }

    fn may_be_forbidden(board: &Board, index: usize) -> bool {
        fouls::may_be_forbidden(board, index)
    }

    fn overline(board: &Board) -> Option<usize> {
        fouls::overline(board)
    }
}
