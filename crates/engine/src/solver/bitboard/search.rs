//! The depth-first search for a win within a number of moves: the attacker's turns.

use super::Shared;
use super::lines::Lines;
use super::moves::Moves;
use super::node::Outcome::{Fails, Unsettled, Wins};
use super::node::{Node, Outcome};
use super::pairing::Pairer;
use crate::search::{Bits, Budget, Exhausted};
use crate::solver::weights::ATTACK;

pub(super) struct Search<'a, 'b, B> {
    pub(super) shared: &'a Shared<B>,
    pub(super) budget: &'a mut Budget<'b>,
}

pub(super) type Answer<B> = Result<Outcome<B>, Exhausted>;

impl<B: Bits> Search<'_, '_, B> {
    /// Searches with the attacker to move.
    pub(super) fn attack(&mut self, node: Node<B>, scratch: &mut [B]) -> Answer<B> {
        self.budget.spend(1 + node.attacker.len() as u32 / 8)?;
        let Node { empty, moves, .. } = node;
        let (attacker, scratch) = Lines::survey(node.attacker, empty, scratch, |line| {
            !(line & node.defences).any()
        });
        if attacker.threats.any() {
            return Ok(Wins(1));
        }
        if moves < 2 {
            return Ok(Fails(B::ALL));
        }
        let (defender, scratch) = Lines::survey(node.defender, empty, scratch, |line| {
            (line & empty).len() < moves
        });
        let node = Node {
            attacker: attacker.list,
            defender: defender.list,
            ..node
        };
        let outcome = if defender.threats.several() {
            Fails(attacker.cover(defender.threats, 2))
        } else if defender.threats.any() {
            (self.defend(node.after_attack(defender.threats), scratch)?)
                .before_attack()
                .map_zone(|zone| attacker.cover(zone | defender.threats, 2))
        } else if attacker.forks().next().is_some() {
            Wins(2)
        } else if moves == 2 {
            Fails(B::ALL)
        } else if moves == 3 {
            self.attack_in_three(node, attacker.fork_makers(), scratch)?
        } else {
            self.recall_or_attack(node, &attacker, &defender, scratch)?
        };
        Ok(self.qualified(outcome, moves))
    }

    /// With fewer than k moves, some lines have been left out as too slow, so no zone holds.
    pub(super) fn qualified(&self, outcome: Outcome<B>, moves: u32) -> Outcome<B> {
        match outcome {
            Fails(_) if moves < self.shared.k() => Fails(B::ALL),
            _ => outcome,
        }
    }

    /// A win in three needs a fork on the second move. Such nodes are too many and too quick to
    /// be worth ordering or storing.
    fn attack_in_three(&mut self, node: Node<B>, fork_makers: B, scratch: &mut [B]) -> Answer<B> {
        for cell in fork_makers.members() {
            if let Wins(_) = self.defend(node.after_attack(B::single(cell)), scratch)? {
                return Ok(Wins(3));
            }
        }
        Ok(Fails(B::ALL))
    }

    fn recall_or_attack(
        &mut self,
        node: Node<B>,
        attacker: &Lines<B>,
        defender: &Lines<B>,
        scratch: &mut [B],
    ) -> Answer<B> {
        // Cells that are in no line are left out, so positions that differ only there share a
        // key. The three sets still say exactly which lines each side has, and what they lack.
        let key = [
            attacker.cells & node.attacks,
            defender.cells & node.defences,
            (attacker.cells | defender.cells) & node.empty,
        ];
        let symmetry = self
            .shared
            .symmetries
            .to_standard(node.attacks, node.defences);
        let key = key.map(|cells| symmetry.apply(cells));
        if let Some(outcome) = self.shared.table.lock(key).get(key).outcome(&node) {
            return Ok(outcome.map_zone(|zone| symmetry.undo(zone)));
        }
        let start = self.budget.nodes();
        let outcome = self.attack_freely(node, attacker, defender, scratch)?;
        let outcome = self.qualified(outcome, node.moves);
        let mut table = self.shared.table.lock(key);
        let mut known = table.get(key);
        // Another thread may have come first.
        if known.outcome(&node).is_none() {
            known.learn(&node, outcome.map_zone(|zone| symmetry.apply(zone)));
            table.put(key, known, self.budget.nodes() - start);
        }
        Ok(outcome)
    }

    /// Tries the attacker's moves, where neither side has a threat and the attacker has no fork.
    fn attack_freely(
        &mut self,
        mut node: Node<B>,
        attacker: &Lines<B>,
        defender: &Lines<B>,
        scratch: &mut [B],
    ) -> Answer<B> {
        let pairer = Pairer::new(node.attacker, node.empty);
        if let Some(pairs) = pairer.as_ref().and_then(Pairer::pairing) {
            return Ok(Fails(pairs));
        }
        let pairer = pairer.as_ref().filter(|_| node.moves > self.shared.k());
        // A cell in no line is a pass, and any other move is as good.
        let mut open = (attacker.cells | defender.cells) & node.empty;
        // A move that neither forces nor stops the defender's forks loses to one of them.
        let mut forks = B::NONE;
        for fork in defender.forks() {
            open &= attacker.forcing | fork.blocks();
            forks |= fork.cells;
        }
        match &mut node.depth {
            Some(0) if !forks.any() => return Ok(Unsettled),
            Some(depth) if !forks.any() => *depth -= 1,
            _ => {}
        }
        Ok(
            match self.try_attacks(node, open, forks, pairer, scratch)? {
                // The forks do their work only while the attacker gains no new forcing move.
                Fails(zone) if forks.any() => Fails(attacker.cover(zone, 3)),
                outcome => outcome,
            },
        )
    }

    /// Tries the `open` cells, and adds the zones of the defences to `zone`.
    fn try_attacks(
        &mut self,
        node: Node<B>,
        mut open: B,
        mut zone: B,
        pairer: Option<&Pairer<B>>,
        scratch: &mut [B],
    ) -> Answer<B> {
        let (mut put_off, mut has_failed) = (B::NONE, false);
        let moves = Moves::weighed(node.attacker, node.defender, node.empty, &ATTACK);
        while let Some(cell) = moves.best(open & !put_off).or_else(|| moves.best(open)) {
            let attack = B::single(cell);
            let failed_betters = moves.betters(cell) & !open;
            let defence = if failed_betters.any() {
                // The argument needs the better cell to be empty, so the zone must hold one.
                zone |= failed_betters
                    .only_first()
                    .when(!(failed_betters & zone).any());
                open &= !attack;
                continue;
            } else if let Some((block, pairs)) = pairer.and_then(|pairer| pairer.answer(cell)) {
                self.budget.spend(16)?;
                pairs | B::single(block)
            } else {
                // All threads help with the first attack, since it is the likeliest to succeed.
                let claim = self
                    .shared
                    .claims
                    .claim(node.attacks | attack, node.defences);
                if claim.is_none() && has_failed && !put_off.meets(attack) {
                    put_off |= attack;
                    continue;
                }
                match self.defend(node.after_attack(attack), scratch)? {
                    Fails(defence) => defence,
                    other => return Ok(other.before_attack()),
                }
            };
            // The same defence answers every move outside its zone.
            open &= defence & !attack;
            (zone, has_failed) = (zone | defence, true);
        }
        Ok(Fails(zone))
    }
}
