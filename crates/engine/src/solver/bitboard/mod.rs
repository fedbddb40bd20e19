//! The bitboard prover for freestyle rules: no gravity, and any run of `k` or more wins.
//!
//! A cell is a bit, numbered row by row from the top left, and a line is the set of its cells.
//! A node carries the lines that each side can still finish in time, and nothing else of the
//! board matters. Everything here rests on one fact of those rules: an extra mark never hurts
//! its owner.
//!
//! Its own board pays in `bench/solver.mjs`, on every row of at most 128 cells.

mod claims;
mod defence;
#[cfg(feature = "tuning")]
mod defender;
mod geometry;
mod lines;
mod moves;
mod node;
mod pairing;
mod search;
#[cfg(test)]
mod tests;

use self::claims::Claims;
#[cfg(feature = "tuning")]
pub use self::defender::Defender;
use self::geometry::Symmetries;
use self::node::{Known, Node, Outcome};
use self::search::Search;
use super::prover::Prover;
use super::weights::ATTACK;
use crate::rules::{Player, Position, Rules};
use crate::search::{Bits, Budget, Exhausted, SharedTable, with_helpers};

/// As a number of moves: more than any game here lasts, by more than any line is long.
const ENDLESS: u32 = 250;

/// Other threads join a search once it has taken this many nodes, which is long enough to be
/// worth starting them. The tests need them in small searches too.
const NODES_ALONE: u64 = if cfg!(test) { 5 } else { 5_000 };

/// The prover for a board of at most 128 cells.
pub(super) fn prover(rules: Rules, table_bytes: usize, threads: usize) -> Box<dyn Prover> {
    if rules.area() <= 64 {
        Box::new(Bitboard::<u64>::new(rules, table_bytes, threads))
    } else {
        Box::new(Bitboard::<u128>::new(rules, table_bytes, threads))
    }
}

struct Bitboard<B> {
    shared: Shared<B>,
    /// Room for the lines of every node on the path.
    scratch: Vec<B>,
    /// The same for each further thread.
    helpers: Vec<Vec<B>>,
}

/// What all threads have in common.
struct Shared<B> {
    rules: Rules,
    lines: Vec<B>,
    symmetries: Symmetries,
    table: SharedTable<B, 3, Known<B>>,
    claims: Claims,
}

impl<B: Bits> Bitboard<B> {
    fn new(rules: Rules, table_bytes: usize, threads: usize) -> Self {
        let lines = geometry::lines(rules);
        let room = 2 * lines.len() * (rules.area() + 2);
        Self {
            shared: Shared {
                rules,
                lines,
                symmetries: Symmetries::of(rules),
                table: SharedTable::within(table_bytes, threads),
                claims: Claims::new(threads),
            },
            scratch: vec![B::NONE; room],
            helpers: (1..threads).map(|_| vec![B::NONE; room]).collect(),
        }
    }

    fn search(
        &mut self,
        sets: [B; 3],
        attacker_to_move: bool,
        moves: u32,
        budget: &mut Budget,
    ) -> Result<Outcome<B>, Exhausted> {
        let shared = &self.shared;
        let search = |scratch: &mut [B], budget: &mut Budget| {
            let mut search = Search { shared, budget };
            shared.with_root(sets, moves, |node| {
                if attacker_to_move {
                    search.attack(node, scratch)
                } else {
                    search.defend(node, scratch)
                }
            })
        };
        if self.helpers.is_empty() {
            return search(&mut self.scratch, budget);
        }
        match budget.capped(NODES_ALONE, |budget| search(&mut self.scratch, budget)) {
            Err(Exhausted) if !budget.is_spent() => with_helpers(
                &mut self.helpers,
                // They help only through what they leave in the table.
                |_, scratch, budget| _ = search(scratch, budget),
                || search(&mut self.scratch, budget),
            ),
            answer => answer,
        }
    }
}

impl<B: Bits> Shared<B> {
    fn k(&self) -> u32 {
        self.rules.k() as u32
    }

    /// Runs `search` on a position in which the attacker has `moves` left.
    fn with_root<T>(
        &self,
        [attacks, defences, empty]: [B; 3],
        moves: u32,
        search: impl FnOnce(Node<B>) -> T,
    ) -> T {
        let moves = if moves >= empty.len().div_ceil(2) {
            ENDLESS
        } else {
            moves
        };
        search(Node {
            attacks,
            defences,
            empty,
            attacker: &self.open_lines(defences, empty, moves),
            defender: &self.open_lines(attacks, empty, ENDLESS),
            moves,
            depth: None,
        })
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
        match outcome {
            Outcome::Wins(_) => Ok(true),
            Outcome::Fails(_) => Ok(false),
            Outcome::Unsettled => Err(Exhausted),
        }
    }

    fn ranked_moves(
        &mut self,
        position: &Position,
        _budget: &mut Budget,
    ) -> Result<Vec<usize>, Exhausted> {
        let [own, others, empty] = read::<B>(position, position.to_move());
        let (own, others) = (
            self.shared.open_lines(others, empty, ENDLESS),
            self.shared.open_lines(own, empty, ENDLESS),
        );
        let moves = moves::Moves::weighed(&own, &others, empty, &ATTACK);
        Ok(moves.ranking(empty).collect())
    }
}
