//! How a move lies in relation to the last two.

use super::lines::Lines;

/// Two cells are near if they are at most this many rows and columns apart.
const NEAR: usize = 4;
/// The kind of distance between cells that are not near. The others come before it.
const FAR: usize = kind(NEAR + 1, 0);
/// A place too far from any cell to count as near.
const NOWHERE: usize = 200 << 8;
/// Where [`KINDS`] has the distance from a place to itself.
const ORIGIN: usize = (NEAR << 8) + NEAR;

/// Rotations and reflections are of one kind.
const fn kind(longer: usize, shorter: usize) -> usize {
    if longer < shorter {
        return kind(shorter, longer);
    }
    longer * (longer + 1) / 2 + shorter
}

/// The kind of each difference between places.
static KINDS: [u8; 2 * ORIGIN + 2] = {
    let mut kinds = [FAR as u8; 2 * ORIGIN + 2];
    let mut index = 0;
    while index <= 2 * ORIGIN {
        let (rows, cols) = ((index >> 8).abs_diff(NEAR), (index & 0xff).abs_diff(NEAR));
        if cols <= NEAR {
            kinds[index] = kind(rows, cols) as u8;
        }
        index += 1;
    }
    kinds
};

/// For any cell, its kinds of distance from the `recent` ones, as two numbers below 32. The first
/// is below 16, and the second is not.
#[inline]
pub(super) fn nearness(lines: &Lines, recent: [Option<usize>; 2]) -> impl Fn(usize) -> [usize; 2] {
    let [last, own] = recent.map(|cell| cell.map_or(NOWHERE, |cell| lines.place_of(cell)));
    move |cell| {
        let place = lines.place_of(cell) + ORIGIN;
        let from = |other| usize::from(KINDS[place.wrapping_sub(other).min(2 * ORIGIN + 1)]);
        [from(last), FAR + 1 + from(own)]
    }
}
