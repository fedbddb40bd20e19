//! The depth-first search for a win within a number of moves.

use super::geometry::Symmetries;
use super::lines::Lines;
use super::moves::Moves;
use super::pairing;
use crate::search::{Bits, Budget, Exhausted, Table};
use crate::solver::weights::{ATTACK, DEFENCE};

/// How many of the defender's best moves are tried for a pairing before any is searched.
const PAIRING_TRIES: usize = 6;

/// A position, as the side that tries to win sees it.
#[derive(Clone, Copy)]
pub(super) struct Node<'a, B> {
    pub(super) attacks: B,
    pub(super) defences: B,
    pub(super) empty: B,
    /// Each side's lines as they were before the last move, which may have ended some.
    pub(super) attacker: &'a [B],
    pub(super) defender: &'a [B],
    /// The moves that the attacker has left.
    pub(super) moves: u32,
}

impl<B: Bits> Node<'_, B> {
    fn after_attack(self, cell: B) -> Self {
        Self {
            attacks: self.attacks | cell,
            empty: self.empty ^ cell,
            moves: self.moves - 1,
            ..self
        }
    }

    fn after_defence(self, cell: B) -> Self {
        Self {
            defences: self.defences | cell,
            empty: self.empty ^ cell,
            ..self
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Outcome<B> {
    /// The attacker wins within this many moves. It may have a faster win.
    Wins(u32),
    /// The attacker does not win in time. The set is the zone of the defence: with any number of
    /// moves, the attacker would fail even if it were given every empty cell outside it. The
    /// full set stands for a defence that holds only for the moves that were allowed.
    Fails(B),
}

use Outcome::{Fails, Wins};

/// What is proved about a position with the attacker to move.
#[derive(Clone, Copy, Default)]
pub(super) struct Known<B> {
    /// Meaningful once `fails_within` is [`NEVER`].
    zone: B,
    /// Zero while no win is known.
    wins_within: u8,
    fails_within: u8,
}

const NEVER: u8 = u8::MAX;

pub(super) struct Search<'a, 'b, B> {
    pub(super) k: u32,
    pub(super) symmetries: &'a Symmetries,
    pub(super) table: &'a mut Table<B, 3, Known<B>>,
    pub(super) budget: &'a mut Budget<'b>,
}

type Answer<B> = Result<Outcome<B>, Exhausted>;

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
            match self.defend(node.after_attack(defender.threats), scratch)? {
                Wins(moves) => Wins(moves + 1),
                Fails(zone) => Fails(attacker.cover(zone | defender.threats, 2)),
            }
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
    fn qualified(&self, outcome: Outcome<B>, moves: u32) -> Outcome<B> {
        match outcome {
            Fails(_) if moves < self.k => Fails(B::ALL),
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
        let symmetry = self.symmetries.to_standard(node.attacks, node.defences);
        let key = symmetry.map_or(key, |symmetry| key.map(|cells| symmetry.apply(cells)));
        let mut known = self.table.get(key);
        match known {
            Known {
                wins_within: moves @ 1..,
                ..
            } if u32::from(moves) <= node.moves => return Ok(Wins(moves.into())),
            Known {
                fails_within: NEVER,
                zone,
                ..
            } => return Ok(Fails(symmetry.map_or(zone, |symmetry| symmetry.undo(zone)))),
            Known { fails_within, .. } if node.moves <= fails_within.into() => {
                return Ok(Fails(B::ALL));
            }
            _ => {}
        }
        let start = self.budget.nodes();
        let outcome = self.attack_freely(node, attacker, defender, scratch)?;
        let outcome = self.qualified(outcome, node.moves);
        match outcome {
            Wins(moves) => known.wins_within = moves as u8,
            Fails(zone) if zone == B::ALL => known.fails_within = node.moves as u8,
            Fails(zone) => {
                known.fails_within = NEVER;
                known.zone = symmetry.map_or(zone, |symmetry| symmetry.apply(zone));
            }
        }
        self.table.put(key, known, self.budget.nodes() - start);
        Ok(outcome)
    }

    /// Tries the attacker's moves, where neither side has a threat and the attacker has no fork.
    fn attack_freely(
        &mut self,
        node: Node<B>,
        attacker: &Lines<B>,
        defender: &Lines<B>,
        scratch: &mut [B],
    ) -> Answer<B> {
        if let Some(pairs) = pairing::find(node.attacker, B::NONE, node.empty, scratch) {
            return Ok(Fails(pairs));
        }
        // A cell in no line is a pass, and any other move is as good.
        let mut open = (attacker.cells | defender.cells) & node.empty;
        // A move that neither forces nor stops the defender's forks loses to one of them.
        let mut forks = B::NONE;
        for fork in defender.forks() {
            open &= attacker.forcing | fork.blocks();
            forks |= fork.cells;
        }
        let mut zone = forks;
        let moves = Moves::weighed(node.attacker, node.defender, node.empty, &ATTACK);
        while let Some(cell) = moves.take_best(&mut open) {
            let failed_betters = moves.betters(cell) & !open;
            if failed_betters.any() {
                // The argument needs the better cell to be empty, so the zone must hold one.
                zone |= failed_betters
                    .only_first()
                    .when(!(failed_betters & zone).any());
                continue;
            }
            match self.defend(node.after_attack(B::single(cell)), scratch)? {
                Wins(moves) => return Ok(Wins(moves + 1)),
                // The same defence answers every move outside its zone.
                Fails(defence) => {
                    open &= defence;
                    zone |= defence;
                }
            }
        }
        // The forks do their work only while the attacker gains no new forcing move.
        Ok(Fails(if forks.any() {
            attacker.cover(zone, 3)
        } else {
            zone
        }))
    }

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
        let mut open = attacker.forks().fold(useful, |open, fork| {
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
        let moves = Moves::weighed(node.defender, node.attacker, node.empty, &DEFENCE);
        if node.moves >= self.k {
            for cell in moves
                .ranking(open & attacker.cells)
                .take(PAIRING_TRIES)
                .map(B::single)
            {
                if let Some(pairs) = pairing::find(node.attacker, cell, node.empty, scratch) {
                    return Ok(Fails(pairs | cell));
                }
            }
        }
        while let Some(cell) = moves.take_best(&mut open) {
            if !(moves.betters(cell) & !open).any() {
                match self.defend_at(node, B::single(cell), scratch)? {
                    Wins(moves) => longest = longest.max(moves),
                    fails @ Fails(_) => return Ok(fails),
                }
            }
        }
        Ok(Wins(longest))
    }

    fn defend_at(&mut self, node: Node<B>, cell: B, scratch: &mut [B]) -> Answer<B> {
        Ok(match self.attack(node.after_defence(cell), scratch)? {
            Fails(zone) => Fails(zone | cell),
            wins @ Wins(_) => wins,
        })
    }
}
