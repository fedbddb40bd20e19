//! Every cell's sum and the total of their outputs, updated move by move.

use std::mem;

use super::super::shape::ShapeTable;
use super::features::{Change, Features, MOST_CHANGES};
use super::head::{Head, head_for};
use super::vector::{Views, vectorized};
use super::{Network, Total, added, output};
use crate::opponent::move_stack::MoveStack;
use crate::rules::Board;

pub(in super::super) struct Accumulator<'a> {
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
        let (_, empty) = sums(network, &features, shapes, rules.area());
        for (cell, player) in board.marks() {
            features.toggle(cell, player.index());
        }
        let (sums, total) = sums(network, &features, shapes, rules.area());
        Self {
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
        value(self.heads[side & 1], &self.totals[self.applied.len()], side)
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
        rank(self, side, (list, base), nearness);
    }

    #[inline]
    fn catch_up(&mut self) {
        while let Some(&(cell, side)) = self.moves.get(self.applied.len()) {
            apply(self, cell, side);
        }
    }
}

vectorized! {
    /// The sum of every cell, and the total of their outputs.
    fn sums(
        network: &Network,
        features: &Features,
        shapes: &ShapeTable,
        cells: usize,
    ) -> (Vec<Views<i16>>, Total) {
        let (mut sums, mut total) = (Vec::with_capacity(cells), Total::default());
        for cell in 0..cells {
            let sum = network.sum(&features.of_cell(cell, shapes));
            total = added(&total, &output(&sum));
            sums.push(sum);
        }
        (sums, total)
    }
}

vectorized! {
    fn value(head: &Head, total: &Total, side: usize) -> i32 {
        head.value(total, side)
    }
}

vectorized! {
    fn rank(
        this: &Accumulator,
        side: usize,
        moves: (&mut MoveStack, usize),
        nearness: impl Fn(usize) -> [usize; 2],
    ) {
        let policy = this.heads[side & 1].policy(&this.totals[this.applied.len()], side);
        for mut entry in moves.0.entries(moves.1) {
            let sum = &this.sums[this.places[entry.cell()] as usize];
            entry.raise(policy.of(&output(sum), nearness(entry.cell())));
        }
    }
}

vectorized! {
    fn apply(this: &mut Accumulator, cell: usize, side: usize) {
        // All changes are listed first, so that the vectors can then stay in registers.
        let (mut changes, mut count) = ([Change::default(); MOST_CHANGES], 0);
        this.features.changes(cell, side, this.shapes, |change| {
            changes[count] = change;
            count += 1;
        });
        this.features.toggle(cell, side);
        let (changes, own) = (&changes[..count], this.features.of_cell(cell, this.shapes));

        let (network, first) = (this.network, this.places.len() + this.replaced.len());
        if this.sums.len() <= first + count {
            this.sums.resize(first + count + 1, Views::default());
        }
        let (sums, places) = (&mut this.sums[..], &mut this.places[..]);
        let before = this.totals[this.applied.len()];
        this.applied.push(this.replaced.len());
        let logged = |cell: u16| (cell, places[usize::from(cell)]);
        this.replaced.extend(changes.iter().map(|change| logged(change.cell)));
        this.replaced.push(logged(cell as u16));

        let old = &sums[mem::replace(&mut places[cell], (first + count) as u32) as usize];
        let new = network.sum(&own);
        let mut gain = output(&new).zip(&output(old), i16::wrapping_sub);
        sums[first + count] = new;
        for (place, change) in (first..).zip(changes) {
            let old = &sums[mem::replace(&mut places[usize::from(change.cell)], place as u32) as usize];
            let new = old
                .zip(&network.sum(&change.lost), i16::wrapping_sub)
                .zip(&network.sum(&change.gained), i16::wrapping_add);
            gain = gain
                .zip(&output(old), i16::wrapping_sub)
                .zip(&output(&new), i16::wrapping_add);
            sums[place] = new;
        }
        this.totals.push(added(&before, &gain));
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
