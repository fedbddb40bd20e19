//! The bitboard prover for freestyle rules: no gravity, and any run of `k` or more wins.
//!
//! A cell is a bit, numbered row by row from the top left, and a line is the set of its cells.
//! A node carries the lines that each side can still finish in time, and nothing else of the
//! board matters. Everything here rests on one fact of those rules: an extra mark never hurts
//! its owner.
//!
//! Its own board pays in `bench/solver.mjs`, on every row of at most 128 cells.

mod geometry;
mod lines;
mod moves;
mod pairing;
mod search;
#[cfg(test)]
mod tests;

use self::geometry::Symmetries;
use self::search::{Known, Node, Outcome, Search};
use super::prover::{Prover, TABLE_BYTES};
use super::weights::ATTACK;
use crate::rules::{Player, Position, Rules};
use crate::search::{Bits, Budget, Exhausted, Table};

/// As a number of moves: more than any game here lasts, by more than any line is long.
const ENDLESS: u32 = 250;

/// The prover for a board of at most 128 cells.
pub(super) fn prover(rules: Rules) -> Box<dyn Prover> {
    if rules.area() <= 64 {
        Box::new(Bitboard::<u64>::new(rules))
    } else {
        Box::new(Bitboard::<u128>::new(rules))
    }
}

struct Bitboard<B> {
    rules: Rules,
    lines: Vec<B>,
    symmetries: Symmetries,
    table: Table<B, 3, Known<B>>,
    /// Room for the lines of every node on the path.
    scratch: Vec<B>,
}

impl<B: Bits> Bitboard<B> {
    fn new(rules: Rules) -> Self {
        let lines = geometry::lines(rules);
        Self {
            rules,
            scratch: vec![B::NONE; 2 * lines.len() * (rules.area() + 2)],
            lines,
            symmetries: Symmetries::of(rules),
            table: Table::within(TABLE_BYTES),
        }
    }

    fn search(
        &mut self,
        [attacks, defences, empty]: [B; 3],
        attacker_to_move: bool,
        moves: u32,
        budget: &mut Budget,
    ) -> Result<Outcome<B>, Exhausted> {
        let moves = if moves >= empty.len().div_ceil(2) {
            ENDLESS
        } else {
            moves
        };
        let node = Node {
            attacks,
            defences,
            empty,
            attacker: &self.open_lines(defences, empty, moves),
            defender: &self.open_lines(attacks, empty, ENDLESS),
            moves,
        };
        let mut search = Search {
            k: self.rules.k() as u32,
            symmetries: &self.symmetries,
            table: &mut self.table,
            budget,
        };
        if attacker_to_move {
            search.attack(node, &mut self.scratch)
        } else {
            search.defend(node, &mut self.scratch)
        }
    }

    /// The lines that avoid `blocks` and lack at most `moves` marks.
    fn open_lines(&self, blocks: B, empty: B, moves: u32) -> Vec<B> {
        let is_open = |&line: &B| !(line & blocks).any() && (line & empty).len() <= moves;
        self.lines.iter().copied().filter(is_open).collect()
    }
}

/// The marks of `player`, the marks of the other, and the empty cells.
fn read<B: Bits>(position: &Position, player: Player) -> [B; 3] {
    let mut sets = [B::NONE; 3];
    for index in 0..position.rules().area() {
        sets[position
            .board()
            .at(index)
            .map_or(2, |mark| usize::from(mark != player))] |= B::single(index);
    }
    sets
}

impl<B: Bits> Prover for Bitboard<B> {
    fn wins_within(
        &mut self,
        position: &Position,
        attacker: Player,
        moves: u32,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        let attacker_to_move = position.to_move() == attacker;
        let outcome = self.search(read(position, attacker), attacker_to_move, moves, budget)?;
        Ok(matches!(outcome, Outcome::Wins(_)))
    }

    fn ranked_moves(
        &mut self,
        position: &Position,
        _budget: &mut Budget,
    ) -> Result<Vec<usize>, Exhausted> {
        let [own, others, empty] = read::<B>(position, position.to_move());
        let (own, others) = (
            self.open_lines(others, empty, ENDLESS),
            self.open_lines(own, empty, ENDLESS),
        );
        let moves = moves::Moves::weighed(&own, &others, empty, &ATTACK);
        Ok(moves.ranking(empty).collect())
    }
}
