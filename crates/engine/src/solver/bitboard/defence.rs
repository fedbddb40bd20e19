//! The defender's turns of the search.

use super::lines::Lines;
use super::moves::Moves;
use super::node::Node;
use super::node::Outcome::{Fails, Unsettled, Wins};
use super::search::{Answer, Search};
use crate::search::Bits;
use crate::solver::prover::FEW_CELLS;
use crate::solver::weights::DEFENCE;

/// The deepest shallow search.
const MOST_DEPTH: u8 = 9;

/// A shallow search tries this many defences, and one fewer at depth 1.
const WIDTH: usize = 3;

impl<B: Bits> Search<'_, '_, B> {
    /// Searches with the defender to move.
    pub(super) fn defend(&mut self, node: Node<B>, scratch: &mut [B]) -> Answer<B> {
        self.budget.spend(1 + node.attacker.len() as u32 / 8)?;
        let Node { empty, moves, .. } = node;
        let (attacker, scratch) = Lines::survey(node.attacker, empty, scratch, |line| {
            (line & empty).len() <= moves
        });
        // The last move but one must be a fork, and the defender's move cannot make one.
        if moves <= 2
            && !attacker.threats.several()
            && (moves == 1 || attacker.forks().next().is_none())
        {
            return Ok(Fails(B::ALL));
        }
        let (defender, scratch) = Lines::survey(node.defender, empty, scratch, |line| {
            !(line & node.attacks).any()
        });
        let node = Node {
            attacker: attacker.list,
            defender: defender.list,
            ..node
        };
        let outcome = if defender.threats.any() {
            Fails(attacker.cover(defender.threats, 1))
        } else if attacker.threats.several() {
            Wins(1)
        } else if attacker.threats.any() {
            self.defend_at(node, attacker.threats, scratch)?
        } else if let Some(fork) = defender.forks().next() {
            Fails(attacker.cover(fork.cells, 2))
        } else if attacker.are_too_light() {
            Fails(attacker.cells & empty)
        } else {
            self.defend_freely(node, &attacker, &defender, scratch)?
        };
        Ok(self.qualified(outcome, moves))
    }

    /// Tries the defender's moves, where neither side has a threat and the defender has no fork.
    fn defend_freely(
        &mut self,
        node: Node<B>,
        attacker: &Lines<B>,
        defender: &Lines<B>,
        scratch: &mut [B],
    ) -> Answer<B> {
        // A move that neither forces nor stops the attacker's forks loses in two.
        let useful = (attacker.cells | defender.cells) & node.empty;
        let open = attacker.forks().fold(useful, |open, fork| {
            open & (defender.forcing | fork.blocks())
        });
        let mut longest = 2;
        if node.moves == 2 {
            // One quiet move that stops every fork is enough, and so is a threat that has to be
            // blocked on a cell that is no fork. Neither is worth ordering.
            for cell in (open & !defender.forcing)
                .members()
                .chain((open & defender.forcing).members())
            {
                if let Fails(_) = self.defend_at(node, B::single(cell), scratch)? {
                    return Ok(Fails(B::ALL));
                }
            }
            return Ok(Wins(longest));
        }
        if !open.any() {
            return Ok(Wins(longest));
        }
        if node.depth == Some(0) {
            return Ok(Unsettled);
        }
        let moves = Moves::weighed(node.defender, node.attacker, node.empty, &DEFENCE);
        if let Some(depth) = node.depth {
            return self.defend_within(node, depth, &moves, open, scratch);
        }
        // Far from the end, a poor defence takes far longer to bear out than a good one. So shallow
        // searches first look for one that is quickly proved.
        if node.moves >= node.empty.len()
            && node.empty.len() as usize > FEW_CELLS
            && let fails @ Fails(_) = self.defend_within(node, MOST_DEPTH, &moves, open, scratch)?
        {
            return Ok(fails);
        }
        for cell in moves.undominated(open) {
            match self.defend_at(node, B::single(cell), scratch)? {
                Wins(moves) => longest = longest.max(moves),
                other => return Ok(other),
            }
        }
        Ok(Wins(longest))
    }

    /// Tries the best few of the `open` cells by ever deeper shallow searches.
    fn defend_within(
        &mut self,
        node: Node<B>,
        most_depth: u8,
        moves: &Moves<B>,
        open: B,
        scratch: &mut [B],
    ) -> Answer<B> {
        for depth in 1..=most_depth {
            let width = WIDTH - usize::from(depth == 1);
            let depth = Some(depth);
            for cell in moves.undominated(open).take(width) {
                let outcome = self.defend_at(Node { depth, ..node }, B::single(cell), scratch)?;
                if let Fails(_) = outcome {
                    return Ok(outcome);
                }
            }
        }
        Ok(Unsettled)
    }

    fn defend_at(&mut self, node: Node<B>, cell: B, scratch: &mut [B]) -> Answer<B> {
        let outcome = self.attack(node.after_defence(cell), scratch)?;
        Ok(outcome.map_zone(|zone| zone | cell))
    }
}
