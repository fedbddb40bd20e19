//! Everything that a mark on one cell would make, in one word.

use super::pattern::{CODES, Pattern};
use super::shape::Shapes;

/// `O's pattern:16 | X's pattern:16 | the shapes along four lines:4×8`. A taken cell has the
/// default: dead in every direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CellPatterns(u64);

/// What one line's shapes add to both patterns.
static BOTH_CODES: [u32; 256] = {
    let mut codes = [0; 256];
    let mut shapes = 0;
    while shapes < 256 {
        codes[shapes] = CODES[shapes % 16] as u32 | (CODES[shapes / 16] as u32) << 16;
        shapes += 1;
    }
    codes
};

impl CellPatterns {
    #[inline]
    pub(super) fn line(self, direction: usize) -> Shapes {
        Shapes((self.0 >> (8 * direction)) as u8)
    }

    #[inline]
    pub(super) fn pattern(self, side: usize) -> Pattern {
        Pattern((self.0 >> (32 + 16 * side)) as u16)
    }

    /// These patterns with other shapes along one line.
    #[inline]
    pub(super) fn with(self, direction: usize, shapes: Shapes) -> Self {
        let part = |Shapes(shapes)| {
            u64::from(BOTH_CODES[usize::from(shapes)]) << 32 | u64::from(shapes) << (8 * direction)
        };
        Self(self.0 - part(self.line(direction)) + part(shapes))
    }
}
