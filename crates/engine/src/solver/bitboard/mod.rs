//! The bitboard prover for plain rules: no gravity, and longer runs win too.
//!
//! A cell is a bit, numbered row by row from the top left, and a line is the set of its cells.
//! A node carries the lines that each side can still finish in time, and nothing else of the
//! board matters. Everything here rests on one fact of plain rules: an extra mark never hurts
//! its owner.

mod geometry;
mod lines;
mod moves;
mod pairing;
mod search;

use self::geometry::Symmetries;
use self::search::{Known, Node, Outcome, Search};
use super::prover::{Prover, other};
use super::weights::ATTACK;
use crate::rules::{Cell, Player, Position, Rules};
use crate::search::{Bits, Budget, Exhausted, Table};

/// As a number of moves: more than any game here lasts, by more than any line is long.
const ENDLESS: u32 = 250;

/// The prover for `rules`, if they are plain and the board fits a word.
pub(super) fn prover(rules: Rules) -> Option<Box<dyn Prover>> {
    // Where no run can be longer than k, the exact rule changes nothing.
    let is_exact = rules.exact() && rules.k() < rules.rows().max(rules.cols());
    match rules.area() {
        _ if rules.gravity() || is_exact => None,
        ..=64 => Some(Box::new(Bitboard::<u64>::new(rules))),
        65..=128 => Some(Box::new(Bitboard::<u128>::new(rules))),
        _ => None,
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
            table: Table::new(),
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
    for (number, cell) in position.rules().cells().enumerate() {
        sets[position
            .at(cell)
            .map_or(2, |mark| usize::from(mark == other(player)))] |= B::single(number);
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
        let [attacks, defences, empty] = read::<B>(position, attacker);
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
        let outcome = if position.to_move() == attacker {
            search.attack(node, &mut self.scratch)
        } else {
            search.defend(node, &mut self.scratch)
        };
        Ok(matches!(outcome?, Outcome::Wins(_)))
    }

    fn ranked_moves(
        &mut self,
        position: &Position,
        _budget: &mut Budget,
    ) -> Result<Vec<Cell>, Exhausted> {
        let [own, others, empty] = read::<B>(position, position.to_move());
        let (own, others) = (
            self.open_lines(others, empty, ENDLESS),
            self.open_lines(own, empty, ENDLESS),
        );
        let moves = moves::Moves::weighed(&own, &others, empty, &ATTACK);
        Ok(moves
            .ranking(empty)
            .map(|number| self.rules.cell(number))
            .collect())
    }
}
