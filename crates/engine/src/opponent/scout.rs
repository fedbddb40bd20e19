//! The step of a principal-variation search that spares most moves a full window.

use super::score::WIN;
use crate::search::Exhausted;

/// A move's score between `floor` and `beta`. `search` gives it for a depth and a window. Any move
/// but the first gets a narrow look, `reduction` plies less deep, and a full one only if that
/// leaves it in doubt.
#[inline]
pub(super) fn scout(
    is_first: bool,
    depth: i32,
    reduction: i32,
    floor: i32,
    beta: i32,
    mut search: impl FnMut(i32, i32, i32) -> Result<i32, Exhausted>,
) -> Result<i32, Exhausted> {
    let mut score = WIN;
    if !is_first {
        score = search(depth - reduction, floor, floor + 1)?;
    }
    if score > floor && (is_first || reduction > 0 || score < beta) {
        score = search(depth, floor, beta)?;
    }
    Ok(score)
}
