//! The bitboard prover for boards with gravity.

use super::prover::Prover;
use crate::Rules;

/// The prover for `rules`, if they are of a kind that this module is built for.
pub(super) fn prover(_rules: Rules) -> Option<Box<dyn Prover>> {
    None
}
