//! Wins in which every move is a threat.
//!
//! The defender has next to no choice, so such a win is found however long it is. It says nothing
//! about faster wins, and the lack of one says nothing at all.

use super::{Known, Relevance};
use crate::search::{Budget, Exhausted};

impl Relevance {
    /// Whether the attacker, who is to move, wins by threats alone.
    pub(super) fn force(&mut self, budget: &mut Budget) -> Result<bool, Exhausted> {
        self.spend(budget)?;
        let (attacker, defender) = (self.attacker, self.attacker.other());
        if self.lines.has_threat(attacker) {
            return Ok(true);
        }
        let key = self.key.with_roles(attacker, attacker);
        let known = self.table.get(key);
        if known.cannot_force {
            return Ok(false);
        }
        let attacks = if self.lines.has_threat(defender) {
            self.lines.blocks(defender).collect()
        } else {
            self.generator.threats(&self.lines, attacker)
        };
        let start = budget.nodes();
        for cell in attacks {
            if self.is_legal(cell, attacker)
                && self.after(cell, attacker, |search| search.is_forced(budget))?
            {
                return Ok(true);
            }
        }
        self.table.put(
            key,
            Known {
                cannot_force: true,
                ..known
            },
            budget.nodes() - start,
        );
        Ok(false)
    }

    /// The same, with the defender to move.
    pub(super) fn is_forced(&mut self, budget: &mut Budget) -> Result<bool, Exhausted> {
        Ok(self.lines.has_threat(self.attacker)
            && !self.lines.has_threat(self.attacker.other())
            && self.beats_every_block(|search| search.force(budget))?
            && self.defender_has_a_move())
    }
}
