//! What a mark on an empty cell would make along all four lines together.

use super::shape::Shape;
use crate::rules::{Player, Rules};

/// The most that a mark would threaten, from the slowest threat to the fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    None,
    /// An open two or a blocked three: something to build on.
    Start,
    /// Two of those.
    DoubleStart,
    OpenThree,
    /// An open three, and a start on another line.
    ThreeAndStart,
    DoubleThree,
    Four,
    /// A four, and a start on another line.
    FourAndStart,
    FourAndThree,
    /// An open four or two fours: two ways to make five.
    OpenFour,
    Five,
}

impl Threat {
    /// From the two greatest shapes of a pattern.
    fn of(first: Shape, second: Shape) -> Self {
        let (open_three, start) = (second >= Shape::OpenThree, second >= Shape::OpenTwo);
        match first {
            Shape::Five => Self::Five,
            Shape::OpenFour => Self::OpenFour,
            Shape::Four if second == Shape::Four => Self::OpenFour,
            Shape::Four if open_three => Self::FourAndThree,
            Shape::Four if start => Self::FourAndStart,
            Shape::Four => Self::Four,
            _ if open_three => Self::DoubleThree,
            Shape::OpenThree | Shape::WideThree if start => Self::ThreeAndStart,
            Shape::OpenThree | Shape::WideThree => Self::OpenThree,
            _ if start => Self::DoubleStart,
            _ if first >= Shape::OpenTwo => Self::Start,
            _ => Self::None,
        }
    }

    /// Whether the mark makes at least a four, which must be answered.
    #[inline]
    pub(super) fn is_four(self) -> bool {
        self >= Self::Four
    }
}

/// One side's four shapes at a cell, in any order, as a single number: the sum of their codes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Pattern(pub(super) u16);

/// No two choices of four codes have the same sum (each is the least that keeps this true), so a
/// pattern is updated by one subtraction. The padding lets four bits index it without a check.
pub(super) const CODES: [u16; 16] = [
    0, 1, 5, 21, 55, 153, 368, 856, 1424, 2603, 4967, 8194, 13663, 0, 0, 0,
];

const SUMS: usize = 1 << 16;

/// What every pattern threatens, for each side.
pub(super) struct PatternTable {
    threats: Box<[[Threat; 2]; SUMS]>,
}

impl PatternTable {
    pub(super) fn new(rules: Rules) -> Self {
        let mut table = Self {
            threats: filled([Threat::None; 2]),
        };
        for a in 0..Shape::ALL.len() {
            for b in 0..=a {
                for c in 0..=b {
                    for d in 0..=c {
                        let sum = [a, b, c, d]
                            .iter()
                            .map(|&shape| usize::from(CODES[shape]))
                            .sum::<usize>();
                        let shapes = [a, b, c, d].map(|shape| Shape::ALL[shape]);
                        for player in [Player::X, Player::O] {
                            if !(rules.can_foul(player) && looks_forbidden(shapes)) {
                                table.threats[sum][player.index()] =
                                    Threat::of(shapes[0], shapes[1]);
                            }
                        }
                    }
                }
            }
        }
        table
    }

    #[inline]
    pub(super) fn threat(&self, pattern: Pattern, side: usize) -> Threat {
        self.threats[usize::from(pattern.0)][side & 1]
    }
}

/// Whether these shapes are two fours or two threes, and no five. Renju nearly always forbids that
/// to X, so the search takes it for no threat. Which moves are legal is for the referee to say.
fn looks_forbidden(shapes: [Shape; 4]) -> bool {
    let count = |kinds: [Shape; 2]| shapes.iter().filter(|shape| kinds.contains(shape)).count();
    !shapes.contains(&Shape::Five)
        && (count([Shape::Four, Shape::OpenFour]) > 1
            || count([Shape::OpenThree, Shape::WideThree]) > 1)
}

/// An array made on the heap. Its length lets any `u16` index it without a check.
#[expect(
    clippy::unnecessary_box_returns,
    reason = "the array must not pass through the stack"
)]
fn filled<T: Clone>(value: T) -> Box<[T; SUMS]> {
    vec![value; SUMS]
        .try_into()
        .unwrap_or_else(|_| unreachable!("the lengths are equal"))
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn a_sum_of_codes_names_one_choice_of_shapes() {
        let mut choices = HashMap::new();
        for number in 0..13_usize.pow(4) {
            let mut shapes = [1, 13, 169, 2_197].map(|place| number / place % 13);
            shapes.sort_unstable();
            let sum: u16 = shapes.iter().map(|&shape| CODES[shape]).sum();
            assert_eq!(*choices.entry(sum).or_insert(shapes), shapes);
        }
    }
}
