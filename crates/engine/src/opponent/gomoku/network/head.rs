//! The layers that turn the total of all cells into a value and a policy.

#![expect(clippy::inline_always, reason = "see the module `simd`")]

use fearless_simd::Simd;

use super::simd::{CellVector, Layer, scaled};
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
pub(super) struct Policy<'a, S: Simd> {
    weights: CellVector<S>,
    nearness: &'a Vector,
}

/// What a head is given: the mover's view of the total, and then the other side's.
#[inline(always)]
pub(in super::super) fn input<S: Simd>(simd: S, total: &Total, side: usize) -> Views<f32> {
    scaled(simd, total, 1.0 / INPUT_ONE, side)
}

impl Head {
    #[inline(always)]
    pub(in super::super) fn layer<S: Simd, const N: usize>(
        &self,
        simd: S,
        place: usize,
        input: &Vector<f32, N>,
    ) -> Layer<S> {
        let weights = &self.0[place..=place + N];
        // Two sums, so that an addition need not wait for the one before it.
        let mut sums = [
            Layer::load(simd, &weights[N]),
            Layer::load(simd, &Vector::default()),
        ];
        for (weights, input) in weights
            .as_chunks::<2>()
            .0
            .iter()
            .zip(input.0.as_chunks::<2>().0)
        {
            sums[0] = sums[0] + Layer::load(simd, &weights[0]).times(input[0]);
            sums[1] = sums[1] + Layer::load(simd, &weights[1]).times(input[1]);
        }
        sums[0] + sums[1]
    }

    #[inline(always)]
    pub(in super::super) fn first<S: Simd>(&self, simd: S, input: &Views<f32>) -> Vector {
        self.layer(simd, FIRST, input).leaky_relu().store()
    }

    /// In points, for `side`, which is to move.
    #[inline(always)]
    pub(super) fn value<S: Simd>(&self, simd: S, total: &Total, side: usize) -> i32 {
        let first = self.first(simd, &input(simd, total, side));
        let second = self.layer(simd, SECOND, &first).leaky_relu();
        (second.dot(Layer::load(simd, &self.0[VALUE])) * LOGIT as f32) as i32
    }

    #[inline(always)]
    pub(super) fn policy<S: Simd>(&self, simd: S, total: &Total, side: usize) -> Policy<'_, S> {
        const SCALE: f32 = (LOGIT * POLICY_PARTS) as f32 / CELL_ONE;
        let first = self.first(simd, &input(simd, total, side));
        let own = self.layer(simd, POLICY[0], &first).times(SCALE);
        let others = self.layer(simd, POLICY[1], &first).times(SCALE);
        Policy {
            weights: CellVector::from_views(own, others, side),
            nearness: &self.0[NEARNESS],
        }
    }
}

impl<S: Simd> Policy<'_, S> {
    /// In points, for a cell with this output and these places in the vector of nearness.
    #[inline(always)]
    pub(super) fn of(&self, cell: CellVector<S>, [last, own]: [usize; 2]) -> i32 {
        let nearness = self.nearness.0[last % WIDTH] + self.nearness.0[own % WIDTH];
        self.weights.dot(cell) / POLICY_PARTS + (nearness * LOGIT as f32) as i32
    }
}
