//! What a mark on an empty cell would make along one line.

use std::cell::Cell;

use crate::rules::{Player, Rules};

/// What a mark would make along one line, from least to most. A shape is *open* if it can grow
/// into an open four, which has two ways to make five and so cannot be blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    /// There is no room for five, or the mark would be a foul on this line alone.
    Dead,
    One,
    OpenOne,
    Two,
    /// Two cells would make it an open three.
    OpenTwo,
    /// Three cells would.
    WideTwo,
    /// Four or more cells would.
    WidestTwo,
    Three,
    /// One cell would make it an open four.
    OpenThree,
    /// Two or more cells would.
    WideThree,
    Four,
    OpenFour,
    Five,
}

impl Shape {
    pub(super) const ALL: [Self; 13] = [
        Self::Dead,
        Self::One,
        Self::OpenOne,
        Self::Two,
        Self::OpenTwo,
        Self::WideTwo,
        Self::WidestTwo,
        Self::Three,
        Self::OpenThree,
        Self::WideThree,
        Self::Four,
        Self::OpenFour,
        Self::Five,
    ];

    /// The shape that `player` makes at the middle of eleven cells, each of which is a bit of
    /// `own`, `others` or `empty`, or else is off the board.
    fn at_middle(rules: Rules, player: Player, [own, others, empty]: [u32; 3]) -> Self {
        let wins = |start: u32, others: u32| {
            let owner = |bit: u32| {
                [(own, player), (others, player.other())]
                    .into_iter()
                    .find(|(marks, _)| marks >> bit & 1 == 1)
            };
            rules.wins(
                player,
                [start - 1, start + 5].map(|bit| Some(owner(bit)?.1)),
            )
        };
        // Each run of five through the middle that can still win: its start, the cells that it
        // lacks, and the flanks on which one mark would stop it.
        let mut runs: Vec<(u32, u32, u32)> = (1..=5)
            .filter(|&start| !(own | empty) & 0b1_1111 << start == 0 && wins(start, others))
            .map(|start| {
                let flanks = [1 << (start - 1), 1 << (start + 5)].map(|flank| flank & empty);
                let stops = flanks
                    .into_iter()
                    .filter(|flank| !wins(start, others | flank));
                (start, 0b1_1111 << start & empty, stops.sum())
            })
            .collect();
        let lacking = runs
            .iter()
            .map(|run| run.1.count_ones())
            .min()
            .unwrap_or(u32::BITS);
        runs.retain(|run| run.1.count_ones() == lacking);
        // Two such runs that lack the same cells but for one each become an open four together,
        // unless one mark stops both.
        let (mut open, mut ways) = (false, 0);
        for (index, &(start, first, first_stops)) in runs.iter().enumerate() {
            for &(earlier, second, second_stops) in &runs[..index] {
                let apart = first ^ second;
                if apart.count_ones() != 2
                    || (first & apart | first_stops) & (second & apart | second_stops) != 0
                {
                    continue;
                }
                // Runs that are not neighbours make two fours on one line, which may be a foul.
                if start == earlier + 1 || !rules.can_foul(player) {
                    open = true;
                    ways |= first & second;
                } else if lacking == 1 {
                    return Self::Dead;
                }
            }
        }
        match (lacking, open, ways.count_ones()) {
            (0, ..) => Self::Five,
            (1, true, _) => Self::OpenFour,
            (1, ..) => Self::Four,
            (2, true, 1) => Self::OpenThree,
            (2, true, _) => Self::WideThree,
            (2, ..) => Self::Three,
            (3, true, 2) => Self::OpenTwo,
            (3, true, 3) => Self::WideTwo,
            (3, true, _) => Self::WidestTwo,
            (3, ..) => Self::Two,
            (4, true, _) => Self::OpenOne,
            (4, ..) => Self::One,
            _ => Self::Dead,
        }
    }
}

/// Both sides' shapes along one line, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Shapes(pub(super) u8);

impl Shapes {
    /// The side's shape, as its place in [`Shape::ALL`].
    #[inline]
    pub(super) fn of(self, side: usize) -> usize {
        usize::from(self.0 >> (4 * side) & 0xf)
    }
}

/// Finds the shapes for a stretch of line. Each is worked out when first met, so a short search
/// pays only for what it sees.
///
/// A stretch has two bits a cell: the low one is set if X can use the cell and the high one if O
/// can. So 3 is empty, 1 is X, 2 is O and 0 is off the board.
pub(super) struct ShapeTable {
    /// The complement of each entry, so that 0 means "not yet known".
    known: Vec<Cell<u8>>,
    rules: Rules,
    flanks_matter: bool,
}

impl ShapeTable {
    pub(super) fn new(rules: Rules) -> Self {
        let flanks_matter = rules.flanks_matter();
        let len = if flanks_matter { 1 << 20 } else { 1 << 16 };
        Self {
            known: vec![Cell::new(0); len],
            rules,
            flanks_matter,
        }
    }

    /// The shapes of the cell at `bit` in `line`, which must hold five cells on each side of it.
    #[inline]
    pub(super) fn get(&self, line: u64, bit: u32) -> Shapes {
        let stretch = line >> (bit - 10);
        // Four cells on each side matter, and under some rules a fifth.
        let index = if self.flanks_matter {
            stretch & 0x3ff | stretch >> 2 & 0xf_fc00
        } else {
            stretch >> 2 & 0xff | stretch >> 4 & 0xff00
        } as usize;
        match self.known[index].get() {
            0 => self.work_out(index, stretch),
            known => Shapes(!known),
        }
    }

    #[cold]
    fn work_out(&self, index: usize, stretch: u64) -> Shapes {
        const MIDDLE: u32 = 1 << 5;
        let holding = |code| {
            (0..11)
                .filter(|cell| stretch >> (2 * cell) & 3 == code)
                .map(|cell| 1 << cell)
                .sum::<u32>()
        };
        let empty = holding(3) & !MIDDLE;
        let [x, o] = [(Player::X, 1, 2), (Player::O, 2, 1)].map(|(player, own, others)| {
            let cells = [holding(own) | MIDDLE, holding(others) & !MIDDLE, empty];
            Shape::at_middle(self.rules, player, cells) as u8
        });
        self.known[index].set(!(x | o << 4));
        Shapes(x | o << 4)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Finds the shape by trying marks, as the names define it.
    fn by_trial(own: u32, empty: u32, exact: bool, marks_left: u32) -> Shape {
        let run = (own >> 5).trailing_ones() + (own << 27).leading_ones();
        if run == 5 || (run > 5 && !exact) {
            return Shape::Five;
        }
        let cells = (1..10)
            .map(|cell| 1 << cell)
            .filter(|cell| empty & cell != 0 && marks_left > 0);
        let next: Vec<_> = cells
            .map(|cell| by_trial(own | cell, empty ^ cell, exact, marks_left - 1))
            .collect();
        let ways = |least| next.iter().filter(|&&shape| shape >= least).count();
        [
            (Shape::Five, 2, Shape::OpenFour),
            (Shape::Five, 1, Shape::Four),
            (Shape::OpenFour, 2, Shape::WideThree),
            (Shape::OpenFour, 1, Shape::OpenThree),
            (Shape::Four, 1, Shape::Three),
            (Shape::OpenThree, 4, Shape::WidestTwo),
            (Shape::OpenThree, 3, Shape::WideTwo),
            (Shape::OpenThree, 1, Shape::OpenTwo),
            (Shape::Three, 1, Shape::Two),
        ]
        .into_iter()
        .find(|&(least, needed, _)| ways(least) >= needed)
        .map_or(Shape::Dead, |(.., shape)| shape)
    }

    #[test]
    fn every_stretch_has_the_shape_found_by_trial() {
        for exact in [false, true] {
            for mut digits in 0..3_u32.pow(10) {
                let (mut own, mut empty) = (1 << 5, 0);
                for cell in (0..11).filter(|&cell| cell != 5) {
                    own |= u32::from(digits % 3 == 1) << cell;
                    empty |= u32::from(digits % 3 == 2) << cell;
                    digits /= 3;
                }
                let shape = Shape::at_middle(
                    Rules::GOMOKU.with_exact(exact).unwrap(),
                    Player::X,
                    [own, 0, empty],
                );
                let shape = if shape < Shape::Two {
                    Shape::Dead
                } else {
                    shape
                };
                assert_eq!(
                    shape,
                    by_trial(own, empty, exact, 3),
                    "{own:011b} {empty:011b} {exact}"
                );
            }
        }
    }
}
