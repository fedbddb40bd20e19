//! The network's vectors: plain arrays, whose loops the compiler turns into SIMD instructions.
//!
//! The cells use whole numbers, so that updates are exact. The head uses only floating-point
//! operations that IEEE 754 rounds exactly, in a fixed order. So every platform agrees.

#![expect(clippy::inline_always, reason = "see `vectorized`")]

use std::ops::{Add, AddAssign, Mul};

/// Compiles a function once for each width of SIMD, and runs the widest that the processor has.
/// That reaches only into what is inlined.
macro_rules! vectorized {
    ($function:item) => {
        #[multiversion::multiversion(targets(
            "x86_64+avx512bw+avx512vl+bmi1+bmi2",
            "x86_64+avx2+bmi1+bmi2"
        ))]
        $function
    };
}
pub(in super::super) use vectorized;

/// The width of one side's view of a cell, and of each layer of the head.
pub(in super::super) const WIDTH: usize = 32;

/// What a layer lets through of a negative number. With none, a third of its units die in training.
pub(in super::super) const LEAK: f32 = 1.0 / 16.0;

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(in super::super) struct Vector<T = f32, const N: usize = WIDTH>(pub(in super::super) [T; N]);

/// X's view, and then O's.
pub(in super::super) type Views<T> = Vector<T, { 2 * WIDTH }>;

impl<T: Copy + Default, const N: usize> Default for Vector<T, N> {
    #[inline(always)]
    fn default() -> Self {
        Self([T::default(); N])
    }
}

impl<T: Copy, const N: usize> Vector<T, N> {
    #[inline(always)]
    pub(in super::super) fn zip<U: Copy, V: Copy + Default>(
        &self,
        other: &Vector<U, N>,
        combine: impl Fn(T, U) -> V,
    ) -> Vector<V, N> {
        let mut result = Vector::default();
        for lane in 0..N {
            result.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        result
    }

    #[inline(always)]
    pub(in super::super) fn map<V: Copy + Default>(&self, change: impl Fn(T) -> V) -> Vector<V, N> {
        self.zip(self, |lane, _| change(lane))
    }
}

impl<T: Copy + Default> Views<T> {
    /// From the view of `side`, and then the other's.
    #[inline(always)]
    pub(in super::super) fn from_views([own, others]: [Vector<T>; 2], side: usize) -> Self {
        let mut both = Self::default();
        let (views, _) = both.0.as_chunks_mut();
        (views[side & 1], views[side & 1 ^ 1]) = (own.0, others.0);
        both
    }

    /// The view of `side`, and then the other's.
    #[inline(always)]
    pub(in super::super) fn views(&self, side: usize) -> [Vector<T>; 2] {
        let (views, _) = self.0.as_chunks();
        [Vector(views[side & 1]), Vector(views[side & 1 ^ 1])]
    }
}

impl<const N: usize> Vector<f32, N> {
    #[inline(always)]
    pub(in super::super) fn leaky_relu(&self) -> Self {
        self.map(|lane| if lane > 0.0 { lane } else { LEAK * lane })
    }

    #[inline(always)]
    pub(in super::super) fn dot(&self, other: &Self) -> f32 {
        let mut sums = Vector([0.0; 8]);
        for &part in self.zip(other, Mul::mul).0.as_chunks().0 {
            sums += Vector(part);
        }
        let half = |lane: usize| sums.0[lane] + sums.0[lane + 4];
        (half(0) + half(2)) + (half(1) + half(3))
    }
}

impl<const N: usize> Mul<f32> for Vector<f32, N> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        self.map(|lane| lane * factor)
    }
}

impl<const N: usize> Add for Vector<f32, N> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(&other, Add::add)
    }
}

impl<const N: usize> AddAssign for Vector<f32, N> {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}
