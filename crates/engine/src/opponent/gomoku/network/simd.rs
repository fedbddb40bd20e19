//! The network's arithmetic, in SIMD registers.
//!
//! `dispatch!` compiles its code once for each width of SIMD, and runs the widest that the
//! processor has. That reaches only into what is inlined.
//!
//! The cells use whole numbers, so that updates are exact. The head uses only floating-point
//! operations that IEEE 754 rounds exactly, in a fixed order. So every platform agrees.

#![expect(clippy::inline_always, reason = "see above")]

use std::ops::{Add, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i16x32, i32x16};

use super::vector::{Vector, Views};
use super::{CELL_ONE, MOST_SUM, Total};

/// What a layer lets through of a negative number. With none, a third of its units die in training.
pub(in super::super) const LEAK: f32 = 1.0 / 16.0;

/// Both views of a cell. Sums wrap.
#[derive(Clone, Copy)]
pub(in super::super) struct CellVector<S: Simd>([i16x32<S>; 2]);

/// One layer of a head.
#[derive(Clone, Copy)]
pub(in super::super) struct Layer<S: Simd>([f32x16<S>; 2]);

impl<S: Simd> CellVector<S> {
    #[inline(always)]
    pub(in super::super) fn load(simd: S, views: &Views<i16>) -> Self {
        let (first, second) = views.0.split_at(i16x32::<S>::LEN);
        Self([
            i16x32::from_slice(simd, first),
            i16x32::from_slice(simd, second),
        ])
    }

    /// From the view of `side`, and then the other's, with their fractions cut off.
    #[inline(always)]
    pub(super) fn from_views(own: Layer<S>, others: Layer<S>, side: usize) -> Self {
        let views = [own.whole(), others.whole()];
        Self([views[side & 1], views[side & 1 ^ 1]])
    }

    #[inline(always)]
    pub(in super::super) fn store(self) -> Views<i16> {
        let mut views = Views::default();
        let (first, second) = views.0.split_at_mut(i16x32::<S>::LEN);
        self.0[0].store_slice(first);
        self.0[1].store_slice(second);
        views
    }

    /// The output of a cell with this sum.
    #[inline(always)]
    pub(in super::super) fn output(self) -> Self {
        const SHIFT: u32 = (CELL_ONE as u32).ilog2();
        let [first, second] = [self.0[0].clamp(0, MOST_SUM), self.0[1].clamp(0, MOST_SUM)];
        Self([(first * first) >> SHIFT, (second * second) >> SHIFT])
    }

    #[inline(always)]
    pub(super) fn dot(self, other: Self) -> i32 {
        let first = self.0[0].pairwise_dot_product(other.0[0]);
        (first + self.0[1].pairwise_dot_product(other.0[1])).reduce_sum()
    }

    #[inline(always)]
    pub(in super::super) fn add_to(self, total: &mut Total) {
        let [(first, second), (third, fourth)] = [self.0[0].widen(), self.0[1].widen()];
        let (parts, _) = total.0.as_chunks_mut();
        for (part, lanes) in parts.iter_mut().zip(&[first, second, third, fourth]) {
            (i32x16::load_array_ref(lanes.simd, part) + *lanes).store_array(part);
        }
    }
}

impl<S: Simd> Add for CellVector<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self([self.0[0] + other.0[0], self.0[1] + other.0[1]])
    }
}

impl<S: Simd> Sub for CellVector<S> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self([self.0[0] - other.0[0], self.0[1] - other.0[1]])
    }
}

/// `total` times `factor`, with the view of `side` first.
#[inline(always)]
pub(super) fn scaled<S: Simd>(simd: S, total: &Total, factor: f32, side: usize) -> Views<f32> {
    let mut scaled = Views::default();
    let (parts, _) = total.0.as_chunks();
    for (place, part) in scaled.0.as_chunks_mut().0.iter_mut().enumerate() {
        let whole = i32x16::load_array_ref(simd, &parts[place ^ (2 * (side & 1))]);
        (whole.to_float::<f32x16<S>>() * factor).store_array(part);
    }
    scaled
}

impl<S: Simd> Layer<S> {
    #[inline(always)]
    pub(super) fn load(simd: S, vector: &Vector) -> Self {
        let (first, second) = vector.0.split_at(f32x16::<S>::LEN);
        Self([
            f32x16::from_slice(simd, first),
            f32x16::from_slice(simd, second),
        ])
    }

    #[inline(always)]
    pub(in super::super) fn store(self) -> Vector {
        let mut vector = Vector::default();
        let (first, second) = vector.0.split_at_mut(f32x16::<S>::LEN);
        self.0[0].store_slice(first);
        self.0[1].store_slice(second);
        vector
    }

    #[inline(always)]
    pub(super) fn times(self, factor: f32) -> Self {
        Self([self.0[0] * factor, self.0[1] * factor])
    }

    #[inline(always)]
    pub(in super::super) fn leaky_relu(self) -> Self {
        let leaked = self.times(LEAK);
        Self([self.0[0].max(leaked.0[0]), self.0[1].max(leaked.0[1])])
    }

    #[inline(always)]
    pub(super) fn dot(self, other: Self) -> f32 {
        let (first, second) = (self.0[0] * other.0[0] + self.0[1] * other.0[1]).split();
        let (first, second) = (first + second).split();
        let sums = (first + second).to_array();
        (sums[0] + sums[2]) + (sums[1] + sums[3])
    }

    #[inline(always)]
    fn whole(self) -> i16x32<S> {
        let first: i32x16<S> = self.0[0].to_int_precise();
        first.saturating_narrow(self.0[1].to_int_precise())
    }
}

impl<S: Simd> Add for Layer<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self([self.0[0] + other.0[0], self.0[1] + other.0[1]])
    }
}
