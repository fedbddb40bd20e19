//! Caro: a run of exactly `k` is no line if the other player has a mark at each end.

use super::Ruleset;
use crate::rules::{Board, Player, Rules, RulesError};

pub(in crate::rules) struct Caro;

impl Ruleset for Caro {
    const NAME: &'static str = "caro";
    const BOARD: (usize, usize) = (15, 5);

    fn check(rules: Rules) -> Result<(), RulesError> {
        rules.excludes("gravity", rules.gravity())?;
        rules.needs("players", 2, rules.players())
    }

    #[inline]
    fn is_line(rules: Rules, player: Player, flanks: [Option<Player>; 2]) -> bool {
        if flanks.contains(&Some(player)) {
            !rules.exact()
        } else {
            flanks.contains(&None)
        }
    }

    #[inline]
    fn flanks_matter(_rules: Rules) -> bool {
        true
    }

    /// The one flank that is still empty, if `threat` wins with a single run of exactly `k`.
    fn other_block(board: &Board, threat: usize, attacker: Player) -> Option<usize> {
        let lines = board.rules().lines_through(threat).into_iter();
        let mut runs = lines
            .filter_map(|(line, place)| board.run(line, place, attacker))
            .filter(|&(run, flanks)| board.wins(run, flanks, attacker));
        let (run, [before, after]) = runs.next().filter(|_| runs.next().is_none())?;
        let (before, after) = before.zip(after).filter(|_| run.len == board.rules().k())?;
        match (board.at(before), board.at(after)) {
            (Some(_), None) => Some(after),
            (None, Some(_)) => Some(before),
            _ => None,
        }
    }
}
