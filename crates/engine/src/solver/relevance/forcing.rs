//! Wins in which every move is a threat.
//!
//! The defender never has a choice, so such a win is found however long it is. It says nothing
//! about faster wins, and the lack of one says nothing at all.

use super::Relevance;
use super::board::Threats;
use crate::search::{Budget, Exhausted};
use crate::solver::prover::other;

impl Relevance {
    /// Whether the attacker, who is to move, wins by threats alone.
    pub(super) fn force(&mut self, budget: &mut Budget) -> Result<bool, Exhausted> {
        self.spend(budget)?;
        if !matches!(self.board.threats(self.attacker), Threats::None) {
            return Ok(true);
        }
        let key = self.path.key(self.attacker, true);
        if key
            .and_then(|key| self.table.get(&key))
            .is_some_and(|known| known.cannot_force)
        {
            return Ok(false);
        }
        let attacks = match self.board.threats(other(self.attacker)) {
            Threats::None => self.generator.threats(&self.board, self.attacker),
            Threats::One(block) => vec![block],
            Threats::Several(..) => return Ok(false),
        };
        let start = budget.nodes();
        for cell in attacks {
            if self.after(cell, self.attacker, |search| search.is_forced(budget))? {
                return Ok(true);
            }
        }
        if let Some(key) = key {
            self.table.entry(&key, budget.nodes() - start).cannot_force = true;
        }
        Ok(false)
    }

    /// The same, with the defender to move.
    pub(super) fn is_forced(&mut self, budget: &mut Budget) -> Result<bool, Exhausted> {
        let defender = other(self.attacker);
        match (
            self.board.threats(defender),
            self.board.threats(self.attacker),
        ) {
            (Threats::None, Threats::Several(..)) => Ok(true),
            (Threats::None, Threats::One(block)) => {
                self.after(block, defender, |search| search.force(budget))
            }
            _ => Ok(false),
        }
    }
}
