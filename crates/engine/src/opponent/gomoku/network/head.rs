//! The layers that turn the total of all cells into a value and a policy.

#![expect(clippy::inline_always, reason = "see `vectorized`")]

use super::vector::{Vector, Views, WIDTH};
use super::{CELL_ONE, Total};
use crate::opponent::score::LOGIT;
use crate::rules::{Player, Rules, Variant};

// The places of a head's vectors. A layer has one for each input, and then its bias.
pub(in super::super) const FIRST: usize = 0;
pub(in super::super) const SECOND: usize = FIRST + 2 * WIDTH + 1;
/// For the mover's view of a cell, and for the other side's.
pub(in super::super) const POLICY: [usize; 2] = [SECOND + WIDTH + 1, SECOND + 2 * (WIDTH + 1)];
pub(in super::super) const VALUE: usize = POLICY[1] + WIDTH + 1;
/// What a move gains by its distance from each of the last two.
pub(in super::super) const NEARNESS: usize = VALUE + 1;
pub(in super::super) const VECTORS: usize = NEARNESS + 1;

/// The whole number in a total that stands for 1 in a head's input.
pub(in super::super) const INPUT_ONE: f32 = 16.0 * CELL_ONE;

/// A [`Policy`] works in this many parts of a point.
const POLICY_PARTS: i32 = 256;

/// The number of kinds of turn that have a head of their own.
#[cfg(feature = "tuning")]
pub(in super::super) const HEADS: usize = 5;

/// Which head judges a position with `side` to move.
pub(in super::super) fn head_for(rules: Rules, side: usize) -> usize {
    match rules.variant() {
        Variant::Renju => 3 + usize::from(rules.can_foul(Player::from_index(side))),
        Variant::Caro => 2,
        _ => usize::from(rules.exact()),
    }
}

/// It has [`VECTORS`] vectors.
#[derive(Clone)]
pub(in super::super) struct Head(pub(in super::super) Vec<Vector>);

/// What the network looks for in a move, in one position.
pub(in super::super) struct Policy {
    weights: Views<i16>,
    nearness: Vector<i32>,
}

/// What a head is given: the mover's view of the total, and then the other side's.
#[inline(always)]
pub(in super::super) fn input(total: &Total, side: usize) -> Views<f32> {
    Views::from_views(
        total.map(|sum| sum as f32 * (1.0 / INPUT_ONE)).views(side),
        0,
    )
}

impl Head {
    #[inline(always)]
    pub(in super::super) fn layer<const N: usize>(
        &self,
        place: usize,
        input: &Vector<f32, N>,
    ) -> Vector {
        let weights = &self.0[place..=place + N];
        // Two sums, so that an addition need not wait for the one before it.
        let mut sums = [weights[N], Vector::default()];
        for (weights, input) in weights
            .as_chunks::<2>()
            .0
            .iter()
            .zip(input.0.as_chunks::<2>().0)
        {
            sums[0] += weights[0] * input[0];
            sums[1] += weights[1] * input[1];
        }
        sums[0] + sums[1]
    }

    /// In points, for `side`, which is to move.
    #[inline(always)]
    pub(super) fn value(&self, total: &Total, side: usize) -> i32 {
        let first = self.layer(FIRST, &input(total, side)).leaky_relu();
        (self.layer(SECOND, &first).leaky_relu().dot(&self.0[VALUE]) * LOGIT as f32) as i32
    }

    #[inline(always)]
    pub(super) fn policy(&self, total: &Total, side: usize) -> Policy {
        let first = self.layer(FIRST, &input(total, side)).leaky_relu();
        let views = [self.layer(POLICY[0], &first), self.layer(POLICY[1], &first)];
        let weights = Views::from_views(views, side) * ((LOGIT * POLICY_PARTS) as f32 / CELL_ONE);
        Policy {
            weights: weights.map(|weight| rounded(weight) as i16),
            nearness: (self.0[NEARNESS] * LOGIT as f32).map(rounded),
        }
    }
}

/// The nearest whole number to one below 2²². Unlike a cast, it is vectorized everywhere.
#[inline(always)]
fn rounded(number: f32) -> i32 {
    const NO_FRACTION: f32 = (3 << 22) as f32;
    (number + NO_FRACTION)
        .to_bits()
        .wrapping_sub(NO_FRACTION.to_bits()) as i32
}

impl Policy {
    /// In points, for a cell with this output and these places in the vector of nearness.
    #[inline(always)]
    pub(super) fn of(&self, cell: &Views<i16>, [last, own]: [usize; 2]) -> i32 {
        let mut sum = 0_i32;
        for (&weight, &lane) in self.weights.0.iter().zip(&cell.0) {
            sum = sum.wrapping_add(i32::from(weight) * i32::from(lane));
        }
        sum / POLICY_PARTS + self.nearness.0[last % WIDTH] + self.nearness.0[own % WIDTH]
    }
}
