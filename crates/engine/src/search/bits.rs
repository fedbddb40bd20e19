//! Sets of cells in a machine word.

use std::fmt::Debug;
use std::iter;
use std::ops::{
    Add, BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Index, IndexMut, Not, Shl, Shr, Sub,
};

use super::random::GOLDEN;

/// A set of small numbers, one bit each.
pub(crate) trait Bits:
    Copy
    + Debug
    + Default
    + Ord
    + Send
    + Sync
    + 'static
    + Add<Output = Self>
    + Sub<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
{
    const NONE: Self;
    const ONE: Self;
    const ALL: Self;

    /// An array with a place for each number.
    type Each<T: Copy>: Index<usize, Output = T> + IndexMut<usize>;

    fn each<T: Copy>(value: T) -> Self::Each<T>;

    fn single(number: usize) -> Self;

    fn len(self) -> u32;

    /// The least member of a set that is not empty.
    fn first(self) -> usize;

    fn without_first(self) -> Self;

    /// The set folded into 64 bits, for hashing.
    fn digest(self) -> u64;

    #[inline]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline]
    fn meets(self, other: Self) -> bool {
        (self & other).any()
    }

    /// Whether the set has two members or more.
    #[inline]
    fn several(self) -> bool {
        self.without_first().any()
    }

    #[inline]
    fn only_first(self) -> Self {
        self ^ self.without_first()
    }

    /// This set if `condition` holds, and otherwise the empty one. It compiles to no branch.
    #[inline]
    fn when(self, condition: bool) -> Self {
        std::hint::select_unpredictable(condition, self, Self::NONE)
    }

    #[inline]
    fn members(mut self) -> impl Iterator<Item = usize> {
        iter::from_fn(move || {
            let first = self.any().then(|| self.first())?;
            self = self.without_first();
            Some(first)
        })
    }

    /// Each member as a set of its own.
    #[inline]
    fn singles(mut self) -> impl Iterator<Item = Self> {
        iter::from_fn(move || {
            let all = self;
            self = all.without_first();
            all.any().then(|| all ^ self)
        })
    }
}

macro_rules! impl_bits {
    ($word:ty, $digest:expr) => {
        impl Bits for $word {
            const NONE: Self = 0;
            const ONE: Self = 1;
            const ALL: Self = Self::MAX;

            type Each<T: Copy> = [T; Self::BITS as usize];

            #[inline]
            fn each<T: Copy>(value: T) -> Self::Each<T> {
                [value; Self::BITS as usize]
            }

            #[inline]
            fn single(number: usize) -> Self {
                1 << number
            }

            #[inline]
            fn len(self) -> u32 {
                self.count_ones()
            }

            #[inline]
            fn first(self) -> usize {
                (self.trailing_zeros() % Self::BITS) as usize
            }

            #[inline]
            fn without_first(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[inline]
            fn digest(self) -> u64 {
                $digest(self)
            }
        }
    };
}

impl_bits!(u64, |word| word);
impl_bits!(u128, |word: u128| word as u64
    ^ ((word >> 64) as u64).wrapping_mul(GOLDEN).rotate_left(32));
