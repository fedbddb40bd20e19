//! The scale on which the searches value a position, for the side to move.

/// A won game. A win that is `n` plies from the root scores `WIN - n`, so that nearer wins and
/// later losses are preferred.
pub(super) const WIN: i32 = 30_000;

/// Scores beyond this, either way, stand for a win or a loss that a search has seen.
pub(super) const DECIDED: i32 = WIN - 1_000;

/// An evaluation stays within this, either way, and so is never taken for a win.
pub(super) const MAX_EVALUATION: i32 = 6_000;

/// The points by which the odds of winning grow by a factor of e.
pub(super) const LOGIT: i32 = 200;

/// No line is followed further than this, which bounds the stack.
pub(super) const MAX_PLY: i32 = 120;

/// The score of completing a line `ply` plies from the root.
pub(super) const fn win_at(ply: i32) -> i32 {
    WIN - ply
}

pub(super) const fn is_decided(score: i32) -> bool {
    score.abs() > DECIDED
}
