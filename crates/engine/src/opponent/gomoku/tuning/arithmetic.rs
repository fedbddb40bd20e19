//! The arithmetic of training, in loops that the compiler vectorizes.

use std::ops::{Add, AddAssign, Mul};

use super::super::network::vector::{Vector, Views};

impl<T: Copy + Default> Views<T> {
    /// The view of `side`, and then the other's.
    #[inline]
    pub(super) fn views(&self, side: usize) -> [Vector<T>; 2] {
        let (views, _) = self.0.as_chunks();
        [Vector(views[side & 1]), Vector(views[side & 1 ^ 1])]
    }
}

impl<const N: usize> Vector<f32, N> {
    #[inline]
    pub(super) fn dot(&self, other: &Self) -> f32 {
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

    #[inline]
    fn mul(self, factor: f32) -> Self {
        self.map(|lane| lane * factor)
    }
}

impl<const N: usize> Add for Vector<f32, N> {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.zip(&other, Add::add)
    }
}

impl<const N: usize> AddAssign for Vector<f32, N> {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}
