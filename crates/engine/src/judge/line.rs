//! A line's counter, and the sum that shows whether its cells were distinct.

use super::counter::Counter;
use crate::search::scramble;

/// Gives each place in a line a pseudo-random weight.
///
/// If n marks do not cover n places, then some place is missing from their sum. Its weight is
/// unrelated to the others, so the sum is that of a full line with a chance of 2^-64.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Key(pub u64);

impl Key {
    #[inline]
    pub fn weight(self, place: usize) -> u64 {
        scramble(self.0.wrapping_add(place as u64))
    }

    /// The sum of a line with one mark on each of its `n` places.
    pub fn full_sum(self, n: usize) -> u64 {
        (0..n).fold(0, |sum, place| sum.wrapping_add(self.weight(place)))
    }
}

/// Packed into 12 bytes, since the lines are all of a large board's memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, packed(4))]
pub(super) struct Line {
    pub counter: Counter,
    /// The weights of the places that were marked. It is 0 once the line is mixed.
    pub sum: u64,
}

impl Line {
    pub const EMPTY: Self = Self {
        counter: Counter::EMPTY,
        sum: 0,
    };
    pub const MIXED: Self = Self {
        counter: Counter::MIXED,
        sum: 0,
    };

    #[inline]
    pub fn is_mixed(self) -> bool {
        Counter::MIXED == { self.counter }
    }

    #[inline]
    pub fn from_words([counter, low, high]: [u32; 3]) -> Self {
        Self {
            counter: Counter(counter),
            sum: u64::from(high) << 32 | u64::from(low),
        }
    }

    #[inline]
    pub fn to_words(self) -> [u32; 3] {
        [self.counter.0, self.sum as u32, (self.sum >> 32) as u32]
    }
}
