//! How a player's clock is shared out between its moves.

use std::time::Duration;

/// A move takes this fraction of what is left, so the clock never runs out.
const MOVES_TO_PLAN_FOR: u32 = 15;

/// How long to think about a move, with `left` on the clock and `increment` added after the turn.
/// It is never more than half of what is left.
///
/// ```
/// use inarow::opponent::time_for_move;
/// use std::time::Duration;
///
/// let [left, increment] = [60, 2].map(Duration::from_secs);
/// assert_eq!(time_for_move(left, increment), Duration::from_secs(5));
/// ```
pub fn time_for_move(left: Duration, increment: Duration) -> Duration {
    // Half of the increment, because a turn of Connect6 has two moves.
    (left / MOVES_TO_PLAN_FOR + increment / 2).min(left / 2)
}
