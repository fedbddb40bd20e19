//! Sets of cells held in one integer.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

/// An unsigned integer with one bit for each cell.
pub(super) trait Bits:
    Copy
    + Default
    + Ord
    + Add<Output = Self>
    + Sub<Output = Self>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + Send
    + 'static
{
    const EMPTY: Self;
    const ONE: Self;
    const WIDTH: u32;

    /// How many cells the set holds.
    fn count(self) -> i32;

    /// The number of the lowest bit that is set.
    fn first_index(self) -> u32;

    /// The set without its lowest bit.
    fn without_first(self) -> Self;

    /// 64 bits that depend on all of the set's, for hashing.
    fn fold(self) -> u64;

    fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Each cell as a set of its own, lowest bit first.
    fn singles(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let all = self;
            self = all.without_first();
            (!all.is_empty()).then(|| all ^ self)
        })
    }
}

macro_rules! impl_bits {
    ($type:ty, $fold:expr) => {
        impl Bits for $type {
            const EMPTY: Self = 0;
            const ONE: Self = 1;
            const WIDTH: u32 = Self::BITS;

            fn count(self) -> i32 {
                self.count_ones().cast_signed()
            }

            fn first_index(self) -> u32 {
                self.trailing_zeros()
            }

            fn without_first(self) -> Self {
                self & self.wrapping_sub(1)
            }

            fn fold(self) -> u64 {
                $fold(self)
            }
        }
    };
}

impl_bits!(u64, std::convert::identity);
impl_bits!(u128, fold_halves);

fn fold_halves(bits: u128) -> u64 {
    // Any odd multiplier with well-mixed bits keeps the halves from cancelling.
    (bits as u64) ^ ((bits >> 64) as u64).wrapping_mul(0xff51_afd7_ed55_8ccd)
}
