//! How the network's vectors are stored.

/// The width of one side's view of a cell, and of each layer of the head.
pub(in super::super) const WIDTH: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(in super::super) struct Vector<T = f32, const N: usize = WIDTH>(pub(in super::super) [T; N]);

/// X's view, and then O's.
pub(in super::super) type Views<T> = Vector<T, { 2 * WIDTH }>;

impl<T: Copy + Default, const N: usize> Default for Vector<T, N> {
    #[inline]
    fn default() -> Self {
        Self([T::default(); N])
    }
}

impl<T: Copy, const N: usize> Vector<T, N> {
    #[inline]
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

    #[inline]
    pub(in super::super) fn map<V: Copy + Default>(&self, change: impl Fn(T) -> V) -> Vector<V, N> {
        self.zip(self, |lane, _| change(lane))
    }
}

impl<T: Copy + Default> Views<T> {
    /// From the view of `side`, and then the other's.
    #[inline]
    pub(in super::super) fn from_views([own, others]: [Vector<T>; 2], side: usize) -> Self {
        let mut both = Self::default();
        let (views, _) = both.0.as_chunks_mut();
        (views[side & 1], views[side & 1 ^ 1]) = (own.0, others.0);
        both
    }
}
