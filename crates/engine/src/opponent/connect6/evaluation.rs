//! What windows are worth.
//!
//! The weights were tuned by SPSA, in 2,000 games of self-play at 3,500 nodes a stone, and rounded.

use crate::opponent::score::MAX_EVALUATION;
use crate::solver::connect6::Board;

/// What a stone is worth in one of the mover's windows, and in one of the other player's, from a
/// window that lacks one stone on.
pub(super) const PRIORITIES: [&[i32]; 2] = [
    &[2, 2, 72, 25, 9, 1, 1, 1, 1, 1, 1, 1, 1, 1],
    &[2, 2, 64, 20, 5, 1, 1, 1, 1, 1, 1, 1, 1, 1],
];

/// The points for a window that lacks three stones, four and five, and then for an open one that
/// lacks three and four. The first row is for the mover, and the second for the other player.
const POINTS: [[i32; 5]; 2] = [[105, 33, 7, 20, 52], [50, 5, 1, 60, 9]];

/// The points for being about to play two stones.
const TEMPO: i32 = 195;

/// The score for the mover, who has a whole turn and is not threatened.
pub(super) fn evaluate(board: &Board) -> i32 {
    let strength = |player, points: [i32; 5]| -> i32 {
        let all = |lacking| board.windows(player, lacking).len() as i32;
        let open = |lacking| board.open_windows(player, lacking).count() as i32;
        let counts = [all(3), all(4), all(5), open(3), open(4)];
        counts
            .iter()
            .zip(points)
            .map(|(count, points)| count * points)
            .sum()
    };
    let mover = board.mover();
    let lead = strength(mover, POINTS[0]) - strength(mover.other(), POINTS[1]);
    (TEMPO + lead).clamp(-MAX_EVALUATION, MAX_EVALUATION)
}
