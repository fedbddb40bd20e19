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
            if self.is_legal(cell, attacker, budget)?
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
            && self.beats_every_block(budget, Self::force)?
            && self.defender_has_a_move()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Position;
    use crate::search::Random;
    use crate::solver::relevance::tests::prover_at;
    use crate::solver::tests::{can_win, describe, every_mix, quiet_position, rounds, within};

    fn after(position: &Position, index: usize) -> Position {
        let mut next = position.clone();
        next.place(index);
        next
    }

    /// Whether the player to move wins by threats alone, whatever the replies, by the referee.
    fn wins_by_threats(position: &Position) -> bool {
        let attacker = position.to_move();
        let beats_every_reply = |next: Position| {
            let mut replies = next
                .legal_moves()
                .into_iter()
                .map(|reply| after(&next, reply));
            !next.is_over()
                && can_win(&next, attacker)
                && !can_win(&next, attacker.other())
                && replies.all(|next| !next.is_over() && wins_by_threats(&next))
        };
        let mut attacks = position.legal_moves().into_iter();
        can_win(position, attacker)
            || attacks.any(|index| beats_every_reply(after(position, index)))
    }

    #[test]
    fn a_win_by_threats_is_one_by_the_referee() {
        let (random, mut wins) = (&mut Random::new(5), 0);
        for _ in 0..60 * rounds() {
            for rules in every_mix(
                within(5..=8, random),
                within(6..=9, random),
                within(4..=6, random).min(5),
            ) {
                let marks = within(rules.area() / 4..=2 * rules.area() / 3, random);
                let position = quiet_position(rules, marks, within(1..=3, random), random);
                let mut prover = prover_at(&position, position.to_move());
                let found = prover.force(&mut Budget::unlimited()).unwrap();
                assert_eq!(found, wins_by_threats(&position), "{}", describe(&position));
                wins += usize::from(found);
            }
        }
        assert!(wins > 50, "{wins}");
    }
}
