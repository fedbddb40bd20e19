//! Rounds of growing length, in which proofs and estimates take turns. So easy answers come at
//! once, and no hard one holds up the rest. The searches' tables carry the work forward.

use crate::game::Game;
use crate::opponent::is_solvable;

const FIRST_ROUND: u64 = 2_048;
const GROWTH: u64 = 3;

/// Where proofs are likely, an estimate gets one node for this many of a proof's.
const PROOF_NODES_PER_ESTIMATE: u64 = 48;
/// Elsewhere, it gets this many for one of a proof's.
const ESTIMATE_NODES_PER_PROOF: u64 = 8;

/// The nodes that a search may take in one turn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Round(u64);

impl Round {
    pub(super) const FIRST: Self = Self(FIRST_ROUND);

    /// Three rounds before the first: a brief estimate of each position of a game, to see where to work.
    pub(super) const GLANCE: Self = Self(FIRST_ROUND / GROWTH.pow(3));

    pub(super) fn times(self, factor: u32) -> Self {
        Self(self.0.saturating_mul(factor.into()))
    }

    /// Rounds run out only where the searches have nothing left to do.
    pub(super) fn next(self) -> Option<Self> {
        self.0.checked_mul(GROWTH).map(Self)
    }

    pub(super) fn proof_nodes(self) -> u64 {
        self.0.max(FIRST_ROUND)
    }

    pub(super) fn estimate_nodes(self, game: &Game) -> u64 {
        if is_solvable(game.position()) {
            self.0 / PROOF_NODES_PER_ESTIMATE
        } else {
            self.0.saturating_mul(ESTIMATE_NODES_PER_PROOF)
        }
    }
}
