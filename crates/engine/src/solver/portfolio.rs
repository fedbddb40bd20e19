//! A fast prover and the plain search, taking turns near the end of a game.
//!
//! With gravity and few columns, the plain search's fixed order of moves meets the same positions
//! so often that it can beat a cleverer order many times over. Neither can tell in advance.

use super::plain::Plain;
use super::prover::{FEW_CELLS, Prover, Shares};
use crate::rules::{Player, Position};
use crate::search::{Budget, Exhausted};

/// The nodes of the plain search's first turn. The fast prover's turns are twice as long, and both
/// double with each round.
const FIRST_TURN: u64 = 500;

pub(super) struct Portfolio<P> {
    fast: P,
    plain: Plain,
}

impl<P> Portfolio<P> {
    pub(super) fn new(fast: P, table_bytes: usize) -> Self {
        Self {
            fast,
            plain: Plain::within(table_bytes / 4),
        }
    }
}

impl<P: Prover> Prover for Portfolio<P> {
    fn wins_within(
        &mut self,
        position: &Position,
        attacker: Player,
        moves: u32,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        if position.board().empty() > FEW_CELLS {
            return self.fast.wins_within(position, attacker, moves, budget);
        }
        let mut turn = FIRST_TURN;
        loop {
            let turns: [(&mut dyn Prover, _); 2] =
                [(&mut self.fast, 2 * turn), (&mut self.plain, turn)];
            for (prover, nodes) in turns {
                let answer = budget.capped(nodes, |budget| {
                    prover.wins_within(position, attacker, moves, budget)
                });
                if answer.is_ok() || budget.is_spent() {
                    return answer;
                }
            }
            turn *= 2;
        }
    }

    fn shares(&self, position: &Position) -> Shares {
        self.fast.shares(position)
    }

    fn ranked_moves(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Vec<usize>, Exhausted> {
        self.fast.ranked_moves(position, budget)
    }
}
