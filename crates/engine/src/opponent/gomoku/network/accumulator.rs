//! Every cell's sum and the total of their outputs, updated move by move.

#![expect(clippy::inline_always, reason = "see the module `simd`")]

use std::mem;

use fearless_simd::{Level, Simd, dispatch};

use super::super::shape::ShapeTable;
use super::features::{Change, Features, MOST_CHANGES};
use super::head::{Head, head_for};
use super::simd::CellVector;
use super::vector::Views;
use super::{Network, Total};
use crate::opponent::move_stack::MoveStack;
use crate::rules::Board;

pub(in super::super) struct Accumulator<'a> {
    level: Level,
    network: &'a Network,
    /// For each side to move.
    heads: [&'a Head; 2],
    shapes: &'a ShapeTable,
    features: Features,
    /// A move adds new sums, so taking it back copies none.
    sums: Vec<Views<i16>>,
    /// Where each cell's present sum is.
    places: Vec<u32>,
    /// For each added sum, its cell and that cell's place before.
    replaced: Vec<(u16, u32)>,
    /// The total at the root, and then after each move that is applied.
    totals: Vec<Total>,
    /// For each move that is applied, the number of replacements before it.
    applied: Vec<usize>,
    /// Cells and sides. A move is applied only once the network is asked, as in a run of fours it
    /// never is.
    moves: Vec<(usize, usize)>,
}

impl<'a> Accumulator<'a> {
    pub(in super::super) fn new(
        board: &Board,
        network: &'a Network,
        shapes: &'a ShapeTable,
    ) -> Self {
        let (rules, mut features) = (board.rules(), Features::new(board.rules()));
        let (_, empty) = network.sums(features.of_cells(shapes));
        for (cell, player) in board.marks() {
            features.toggle(cell, player.index());
        }
        let (sums, total) = network.sums(features.of_cells(shapes));
        Self {
            level: Level::new(),
            network,
            heads: [0, 1].map(|side| &network.heads[head_for(rules, side)]),
            shapes,
            features,
            sums,
            places: (0..rules.area() as u32).collect(),
            replaced: Vec::new(),
            totals: vec![total.zip(&empty, i32::wrapping_sub)],
            applied: Vec::new(),
            moves: Vec::new(),
        }
    }

    #[inline]
    pub(in super::super) fn place(&mut self, cell: usize, side: usize) {
        self.moves.push((cell, side));
    }

    #[inline]
    pub(in super::super) fn take_back(&mut self) {
        if let Some((cell, side)) = self.moves.pop()
            && self.applied.len() > self.moves.len()
            && let Some(kept) = self.applied.pop()
        {
            self.totals.pop();
            self.features.toggle(cell, side);
            for (cell, place) in self.replaced.drain(kept..) {
                self.places[usize::from(cell)] = place;
            }
        }
    }

    /// In points, for `side`, which is to move.
    pub(in super::super) fn value(&mut self, side: usize) -> i32 {
        self.catch_up();
        let (head, total) = (self.heads[side & 1], &self.totals[self.applied.len()]);
        dispatch!(self.level, simd => head.value(simd, total, side))
    }

    /// Adds the policy for `side` to the priority of each move from `base` on. `nearness` gives a
    /// cell's two places in the head's vector of that name.
    pub(in super::super) fn rank(
        &mut self,
        side: usize,
        (list, base): (&mut MoveStack, usize),
        nearness: impl Fn(usize) -> [usize; 2],
    ) {
        self.catch_up();
        let (head, total) = (self.heads[side & 1], &self.totals[self.applied.len()]);
        dispatch!(self.level, simd => {
            let policy = head.policy(simd, total, side);
            for mut entry in list.entries(base) {
                let sum = CellVector::load(simd, &self.sums[self.places[entry.cell()] as usize]);
                entry.raise(policy.of(sum.output(), nearness(entry.cell())));
            }
        });
    }

    fn catch_up(&mut self) {
        while let Some(&(cell, side)) = self.moves.get(self.applied.len()) {
            dispatch!(self.level, simd => self.apply(simd, cell, side));
        }
    }

    #[inline(always)]
    fn apply<S: Simd>(&mut self, simd: S, cell: usize, side: usize) {
        // All changes are listed first, so that the vectors can then stay in registers.
        let (mut changes, mut count) = ([Change::default(); MOST_CHANGES], 0);
        self.features.changes(cell, side, self.shapes, |change| {
            changes[count] = change;
            count += 1;
        });
        self.features.toggle(cell, side);
        let (changes, own) = (&changes[..count], self.features.of_cell(cell, self.shapes));

        let (network, first) = (self.network, self.places.len() + self.replaced.len());
        if self.sums.len() <= first + count {
            self.sums.resize(first + count + 1, Views::default());
        }
        let (sums, places) = (&mut self.sums[..], &mut self.places[..]);
        self.totals.extend_from_within(self.applied.len()..);
        self.applied.push(self.replaced.len());
        let logged = |cell: u16| (cell, places[usize::from(cell)]);
        self.replaced
            .extend(changes.iter().map(|change| logged(change.cell)));
        self.replaced.push(logged(cell as u16));

        let old = mem::replace(&mut places[cell], (first + count) as u32);
        let (old, new) = (
            CellVector::load(simd, &sums[old as usize]),
            network.sum(simd, &own),
        );
        let mut gain = new.output() - old.output();
        sums[first + count] = new.store();
        for (place, &Change { cell, lost, gained }) in (first..).zip(changes) {
            let old = mem::replace(&mut places[usize::from(cell)], place as u32);
            let old = CellVector::load(simd, &sums[old as usize]);
            let new = old - network.vector(simd, lost[0]) - network.vector(simd, lost[1])
                + network.vector(simd, gained[0])
                + network.vector(simd, gained[1]);
            gain = gain + new.output() - old.output();
            sums[place] = new.store();
        }
        gain.add_to(&mut self.totals[self.applied.len()]);
    }
}

#[cfg(test)]
mod tests {
    use super::super::super::every_five_in_a_row;
    use super::super::TRAINED;
    use super::*;
    use crate::rules::{Player, Rules};
    use crate::search::Random;

    /// The value, and each cell's priority.
    fn opinion(accumulator: &mut Accumulator, side: usize) -> (i32, Vec<(usize, i32)>) {
        let mut list = MoveStack::default();
        (0..accumulator.places.len()).for_each(|cell| list.push(cell, 0));
        accumulator.rank(side, (&mut list, 0), |_| [0, 0]);
        let priorities = std::iter::from_fn(|| list.take_best(0)).collect();
        (accumulator.value(side), priorities)
    }

    #[test]
    fn updates_agree_with_a_fresh_accumulator() {
        let mut random = Random::new(1);
        for (rows, cols) in [(1, 30), (30, 1), (7, 12), (12, 7)] {
            for rules in every_five_in_a_row(rows, cols) {
                let (shapes, mut board) = (ShapeTable::new(rules), Board::new(rules));
                let (mut updated, mut cells) =
                    (Accumulator::new(&board, &TRAINED, &shapes), Vec::new());
                for _ in 0..200 {
                    let cell = random.below(rules.area());
                    if board.at(cell).is_none() {
                        board.put(cell, Player::from_index(cells.len() % 2));
                        updated.place(cell, cells.len() % 2);
                        cells.push(cell);
                    } else if let Some(last) = cells.pop() {
                        board.remove(last);
                        updated.take_back();
                    }
                    if random.below(3) == 0 {
                        let (fresh, side) = (
                            &mut Accumulator::new(&board, &TRAINED, &shapes),
                            cells.len() % 2,
                        );
                        assert_eq!(opinion(&mut updated, side), opinion(fresh, side));
                    }
                }
            }
        }
    }

    #[test]
    fn the_value_ignores_colours_reflections_and_far_edges() {
        let value = |side: usize, mover: usize, place: &dyn Fn(usize, usize) -> usize| {
            let rules = Rules::new(side, side, 5).unwrap();
            let shapes = ShapeTable::new(rules);
            let mut accumulator = Accumulator::new(&Board::new(rules), &TRAINED, &shapes);
            for (turn, (row, col)) in [(1, 2), (2, 2), (2, 3), (4, 1), (3, 4), (0, 1)]
                .into_iter()
                .enumerate()
            {
                accumulator.place(place(row, col), mover ^ (turn % 2));
            }
            accumulator.value(mover)
        };
        let plain = value(15, 0, &|row, col| row * 15 + col);
        assert_ne!(plain, 0);
        assert_eq!(value(15, 1, &|row, col| row * 15 + col), plain);
        assert_eq!(value(15, 0, &|row, col| col * 15 + 14 - row), plain);
        assert_eq!(value(15, 0, &|row, col| (14 - row) * 15 + col), plain);
        assert_eq!(value(40, 0, &|row, col| row * 40 + col), plain);
    }
}
