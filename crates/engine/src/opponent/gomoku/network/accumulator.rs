//! Every cell's vector and their total, updated move by move.

use std::mem;

use super::super::lines::{Lines, MIDDLE};
use super::super::shape::ShapeTable;
use super::vector::{CellVector, Total, relu};
use super::{Network, Policy, TRAINED, features, total};
use crate::rules::Board;

/// Five on each side along four lines.
const MAX_NEIGHBOURS: usize = 40;

/// What a move does to the features of a cell in line with it.
#[derive(Clone, Copy, Default)]
struct Change {
    cell: u16,
    lost: [u16; 2],
    gained: [u16; 2],
}

pub(in super::super) struct Accumulator<'a> {
    network: &'static Network,
    shapes: &'a ShapeTable,
    lines: Lines,
    /// Cells' vectors before `relu`. A move adds new ones, so taking it back copies none.
    vectors: Vec<CellVector>,
    /// Where each cell's present vector is.
    places: Vec<u32>,
    /// For each added vector, its cell and that cell's place before.
    replaced: Vec<(u16, u32)>,
    total: Total,
    /// For each move that is applied, the total and the number of replacements before it.
    applied: Vec<(Total, usize)>,
    /// Cells and sides. A move is applied only once the network is asked, as in a run of fours it
    /// never is.
    moves: Vec<(usize, usize)>,
}

impl<'a> Accumulator<'a> {
    pub(in super::super) fn new(board: &Board, shapes: &'a ShapeTable) -> Self {
        let (network, area) = (&*TRAINED, board.rules().area());
        let vectors = |lines: &Lines| -> Vec<_> {
            let vector = |cell| network.sum(features::of_cell(lines, cell, shapes).as_flattened());
            (0..area).map(vector).collect()
        };
        let mut lines = Lines::new(board.rules());
        let empty = total(&vectors(&lines));
        for (cell, player) in board.marks() {
            lines.toggle(cell, player.index());
        }
        let vectors = vectors(&lines);
        Self {
            network,
            shapes,
            lines,
            total: total(&vectors) - empty,
            vectors,
            places: (0..area as u32).collect(),
            replaced: Vec::new(),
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
            && let Some((total, kept)) = self.applied.pop()
        {
            self.total = total;
            self.lines.toggle(cell, side);
            for (cell, place) in self.replaced.drain(kept..) {
                self.places[usize::from(cell)] = place;
            }
        }
    }

    /// In points, for `side`, which is to move.
    pub(in super::super) fn value(&mut self, side: usize) -> i32 {
        self.catch_up();
        self.network.value(self.total, side)
    }

    pub(in super::super) fn policy(&mut self, side: usize) -> Policy {
        self.catch_up();
        self.network.policy(self.total, side)
    }

    /// The points that the `policy` of this position gives to a move.
    #[inline]
    pub(in super::super) fn priority(&self, cell: usize, policy: &Policy) -> i32 {
        policy.of(self.vectors[self.places[cell] as usize])
    }

    #[inline]
    fn catch_up(&mut self) {
        while let Some(&(cell, side)) = self.moves.get(self.applied.len()) {
            self.apply(cell, side);
        }
    }

    fn apply(&mut self, cell: usize, side: usize) {
        self.applied.push((self.total, self.replaced.len()));
        let (mut changes, mut count) = ([Change::default(); MAX_NEIGHBOURS], 0);
        let mut own = [[0; 3]; 4];
        for (direction, own) in own.iter_mut().enumerate() {
            let before = self.lines.around(cell, direction);
            let after = Lines::toggled(before, MIDDLE, side);
            *own = features::along(after, MIDDLE, self.shapes);
            for (cell, bit) in self.lines.neighbours(cell, direction, after) {
                let [lost, gained] = [
                    features::toward_middle(before, bit, self.shapes),
                    features::toward_middle(after, bit, self.shapes),
                ];
                changes[count] = Change {
                    cell: cell as u16,
                    lost,
                    gained,
                };
                count += 1;
            }
        }
        self.lines.toggle(cell, side);
        self.update(&changes[..count], cell, own.as_flattened());
    }

    /// Apart from the search for changes, so that the vectors stay in registers.
    #[inline(never)]
    fn update(&mut self, changes: &[Change], cell: usize, own: &[u16]) {
        let (network, first) = (self.network, self.places.len() + self.replaced.len());
        let end = first + changes.len() + 1;
        if self.vectors.len() < end {
            self.vectors.resize(end, CellVector::ZERO);
        }
        let (vectors, places) = (&mut self.vectors[..], &mut self.places[..]);
        let cells = changes
            .iter()
            .map(|change| change.cell)
            .chain([cell as u16]);
        self.replaced
            .extend(cells.map(|cell| (cell, places[usize::from(cell)])));
        let mut gain = CellVector::ZERO;
        for (place, change) in (first..).zip(changes) {
            let old =
                vectors[mem::replace(&mut places[usize::from(change.cell)], place as u32) as usize];
            vectors[place] = old - network.sum(&change.lost) + network.sum(&change.gained);
            gain += relu(vectors[place]) - relu(old);
        }
        let old = vectors[mem::replace(&mut places[cell], end as u32 - 1) as usize];
        vectors[end - 1] = network.sum(own);
        self.total = self.total + Total::from(gain + relu(vectors[end - 1]) - relu(old));
    }
}

#[cfg(test)]
mod tests {
    use super::super::super::every_five_in_a_row;
    use super::*;
    use crate::rules::{Player, Rules};
    use crate::search::Random;

    /// The value, and each cell's priority.
    fn opinion(accumulator: &mut Accumulator, side: usize) -> (i32, Vec<i32>) {
        let policy = accumulator.policy(side);
        let priorities =
            (0..accumulator.places.len()).map(|cell| accumulator.priority(cell, &policy));
        let priorities = priorities.collect();
        (accumulator.value(side), priorities)
    }

    #[test]
    fn updates_agree_with_a_fresh_accumulator() {
        let mut random = Random::new(1);
        for (rows, cols) in [(1, 30), (30, 1), (7, 12), (12, 7)] {
            for rules in every_five_in_a_row(rows, cols) {
                let (shapes, mut board) = (ShapeTable::new(rules), Board::new(rules));
                let (mut updated, mut cells) = (Accumulator::new(&board, &shapes), Vec::new());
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
                        let (fresh, side) =
                            (&mut Accumulator::new(&board, &shapes), cells.len() % 2);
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
            let mut accumulator = Accumulator::new(&Board::new(rules), &shapes);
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
