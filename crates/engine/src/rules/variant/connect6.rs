//! Connect6: after the first move, a turn is two moves.

use super::Ruleset;

pub(in crate::rules) struct Connect6;

impl Ruleset for Connect6 {
    const NAME: &'static str = "connect6";
    const BOARD: (usize, usize) = (19, 6);
    const USUAL_K: usize = 6;
    const MOVES_PER_TURN: usize = 2;
}
