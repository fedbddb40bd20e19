//! The network's only data type. Each operation is a plain loop, which the compiler turns into
//! SIMD instructions: SSE2 or NEON natively, and `simd128` in WebAssembly.

use std::ops::{Add, Mul, Sub};

/// The numbers in a vector. In a cell's vector, one half is X's view and the other is O's.
pub(in super::super) const WIDTH: usize = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(64))]
pub(in super::super) struct Vector<T>(pub(in super::super) [T; WIDTH]);

impl<T: Copy + Default> Vector<T> {
    #[inline]
    pub(in super::super) fn zip<U: Copy, V: Copy + Default>(
        self,
        other: Vector<U>,
        combine: impl Fn(T, U) -> V,
    ) -> Vector<V> {
        let mut result = Vector::default();
        for lane in 0..WIDTH {
            result.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        result
    }

    #[inline]
    pub(in super::super) fn map<U: Copy + Default>(self, change: impl Fn(T) -> U) -> Vector<U> {
        self.zip(self, |number, _| change(number))
    }

    /// With negative numbers raised to zero.
    #[inline]
    pub(in super::super) fn relu(self) -> Self
    where
        T: PartialOrd,
    {
        self.map(|number| {
            if number > T::default() {
                number
            } else {
                T::default()
            }
        })
    }

    /// With the view of `side` first. Doing this twice changes nothing.
    #[inline]
    pub(in super::super) fn seen_by(self, side: usize) -> Self {
        let mut turned = self;
        let (first, second) = turned.0.split_at_mut(WIDTH / 2);
        if side == 1 {
            first.swap_with_slice(second);
        }
        turned
    }
}

impl Vector<i16> {
    #[inline]
    pub(super) fn dot(self, other: Self) -> i32 {
        let products = self.zip(other, |a, b| i32::from(a) * i32::from(b));
        products.0.into_iter().fold(0, i32::wrapping_add)
    }
}

impl Vector<f32> {
    /// The order of the additions is fixed, so every platform gets the same sum.
    #[inline]
    pub(in super::super) fn dot(self, other: Self) -> f32 {
        let products = self.zip(other, |a, b| a * b);
        let mut sums = [0.0; 8];
        for chunk in products.0.as_chunks::<8>().0 {
            for lane in 0..8 {
                sums[lane] += chunk[lane];
            }
        }
        sums.iter().sum()
    }
}

impl Mul<f32> for Vector<f32> {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        self.map(|number| number * factor)
    }
}

/// Whole numbers wrap, because a check for overflow would keep a debug build from using SIMD.
macro_rules! operator {
    ($number:ty, $operator:ident, $method:ident, $combine:expr) => {
        impl $operator for Vector<$number> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                self.zip(other, $combine)
            }
        }
    };
}

operator!(i16, Add, add, i16::wrapping_add);
operator!(i16, Sub, sub, i16::wrapping_sub);
operator!(i32, Add, add, i32::wrapping_add);
operator!(i32, Sub, sub, i32::wrapping_sub);
operator!(f32, Add, add, f32::add);
operator!(f32, Sub, sub, f32::sub);
