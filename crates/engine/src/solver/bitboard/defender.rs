//! The defence behind a proved draw, move by move, for the `check_draw` example to confirm.

use super::lines::Lines;
use super::moves::Moves;
use super::node::{Node, Outcome};
use super::pairing::Pairer;
use super::search::Search;
use super::{Bitboard, ENDLESS, Shared};
use crate::rules::{FastPaths, FastProver, Rules};
use crate::search::{Bits, Budget};
use crate::solver::weights::DEFENCE;

const TABLE_BYTES: usize = 2 << 30;

/// Each depth of search, and how many moves are tried at it. Any safe move would do, but the one
/// that is quickest to prove leaves least to check.
const ROUNDS: [(Option<u8>, usize); 7] = [
    (Some(0), 3),
    (Some(1), 3),
    (Some(2), 3),
    (Some(3), 3),
    (Some(5), 3),
    (Some(9), 3),
    (None, usize::MAX),
];

/// Plays the side that must not lose. Sets of cells have a bit for each, row by row.
pub struct Defender(Bitboard<u128>);

impl Defender {
    /// `None` unless the rules are freestyle, on at most 128 cells.
    pub fn new(rules: Rules) -> Option<Self> {
        (FastPaths::of(rules).prover == Some(FastProver::Bitboard))
            .then(|| Self(Bitboard::new(rules, TABLE_BYTES, 1)))
    }

    /// A move that keeps the attacker from winning after it adds `attack` to `attacks`, if there is
    /// one. It comes with the pairs of a pairing, if one then blocks every line.
    pub fn answer(
        &mut self,
        attacks: u128,
        defences: u128,
        attack: usize,
    ) -> Option<(usize, Option<Vec<u128>>)> {
        let Bitboard {
            shared, scratch, ..
        } = &mut self.0;
        let empty = u128::MAX >> (128 - shared.rules.area()) & !(attacks | defences);
        shared.with_root([attacks, defences, empty], ENDLESS, |before| {
            answer(shared, before, attack, scratch)
        })
    }
}

fn answer(
    shared: &Shared<u128>,
    before: Node<u128>,
    attack: usize,
    scratch: &mut [u128],
) -> Option<(usize, Option<Vec<u128>>)> {
    let node = before.after_attack(u128::single(attack));
    let (own, scratch) = Lines::survey(node.defender, node.empty, scratch, |line| {
        line & node.attacks == 0
    });
    let node = Node {
        defender: own.list,
        ..node
    };
    if own.threats.any() {
        return Some((own.threats.first(), None));
    }
    let pairer = Pairer::new(node.attacker, before.empty);
    let pairs = |block| pairer.as_ref()?.pairs_after(attack, block);
    if let Some((block, _)) = pairer.as_ref().and_then(|pairer| pairer.answer(attack)) {
        return Some((block, pairs(block)));
    }
    let moves = Moves::weighed(node.defender, node.attacker, node.empty, &DEFENCE);
    let forks = own.forks().map(|fork| fork.cell.first());
    let ranking: Vec<_> = forks.chain(moves.ranking(node.empty)).collect();
    let budget = &mut Budget::unlimited();
    let mut tries = (ROUNDS.iter())
        .flat_map(|&(depth, width)| ranking.iter().take(width).map(move |&cell| (depth, cell)));
    let (_, cell) = tries.find(|&(depth, cell)| {
        let node = Node { depth, ..node }.after_defence(u128::single(cell));
        let outcome = Search { shared, budget }.attack(node, scratch);
        matches!(outcome, Ok(Outcome::Fails(_)))
    })?;
    Some((cell, pairs(cell)))
}
