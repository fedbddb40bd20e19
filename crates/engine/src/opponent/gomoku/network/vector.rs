//! The network's vectors. Each has two halves: one for X's view of the board and one for O's, or
//! one for the mover's and one for the other side's.
//!
//! The cells use whole numbers, so that updates are exact. The head uses only floating-point
//! operations that IEEE 754 rounds exactly, in a fixed order. So every platform agrees.

use std::ops::{Add, Mul, Sub};

use bytemuck::{cast, cast_ref};
use wide::{f32x16, i16x16, i16x32, i32x16};

pub(in super::super) const WIDTH: usize = 32;

pub(in super::super) type CellVector = i16x32;

#[inline]
pub(in super::super) fn relu(cell: CellVector) -> CellVector {
    cell.max(CellVector::ZERO)
}

/// Either a [`Total`] or a [`Vector`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in super::super) struct Halves<T>(pub(in super::super) [T; 2]);

/// A sum of cells.
pub(in super::super) type Total = Halves<i32x16>;
pub(in super::super) type Vector = Halves<f32x16>;

impl<T: Copy> Halves<T> {
    #[inline]
    pub(in super::super) fn map<U>(self, change: impl Fn(T) -> U) -> Halves<U> {
        Halves([change(self.0[0]), change(self.0[1])])
    }

    #[inline]
    pub(in super::super) fn zip(self, other: Self, combine: impl Fn(T, T) -> T) -> Self {
        Self([
            combine(self.0[0], other.0[0]),
            combine(self.0[1], other.0[1]),
        ])
    }

    /// With the view of `side` first. Doing this twice changes nothing.
    #[inline]
    pub(in super::super) fn seen_by(self, side: usize) -> Self {
        Self([self.0[side & 1], self.0[side & 1 ^ 1]])
    }
}

impl From<CellVector> for Total {
    #[inline]
    fn from(cell: CellVector) -> Self {
        Halves::<i16x16>(cast(cell)).map(i32x16::from_i16x16)
    }
}

impl Total {
    /// In units of `one`.
    #[inline]
    pub(in super::super) fn real(self, one: f32) -> Vector {
        self.map(i32x16::round_float) * (1.0 / one)
    }
}

impl Vector {
    #[inline]
    pub(in super::super) fn numbers(&self) -> &[f32; WIDTH] {
        cast_ref(&self.0)
    }

    #[inline]
    pub(in super::super) fn relu(self) -> Self {
        self.map(|half| half.fast_max(f32x16::ZERO))
    }

    #[inline]
    pub(in super::super) fn dot(self, other: Self) -> f32 {
        let [first, second] = self.zip(other, Mul::mul).0;
        let [a, b, c, d]: [wide::f32x4; 4] = cast(first + second);
        (a + b + (c + d)).to_array().iter().sum()
    }
}

impl From<[f32; WIDTH]> for Vector {
    #[inline]
    fn from(numbers: [f32; WIDTH]) -> Self {
        Self(cast(numbers))
    }
}

impl Mul<f32> for Vector {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        self.map(|half| half * factor)
    }
}

impl<T: Copy + Add<Output = T>> Add for Halves<T> {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.zip(other, T::add)
    }
}

impl<T: Copy + Sub<Output = T>> Sub for Halves<T> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, T::sub)
    }
}
