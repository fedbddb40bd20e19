//! Table keys for boards of any size. They depend on the position alone, so a table serves every
//! position of its rules.

use crate::rules::Player;
use crate::search::scramble;

/// The marks on a board, in 256 bits.
///
/// Each mark on the first 127 cells has a bit of its own, so up to that size no two positions share
/// a key. A later mark flips a pseudorandom half of the bits, as in Zobrist hashing, and two
/// positions share a key with a chance of 2⁻²⁵⁶.
#[derive(Clone, Copy, Default)]
pub(super) struct Key([u64; 4]);

impl Key {
    /// The first two bits are for the roles.
    const FIRST_MARK: usize = 2;

    /// Adds a mark, or removes one that is there.
    #[inline]
    pub(super) fn toggle(&mut self, index: usize, player: Player) {
        let bit = Self::FIRST_MARK + 2 * index + player.index();
        if let Some(word) = self.0.get_mut(bit / 64) {
            *word ^= 1 << (bit % 64);
        } else {
            for (place, word) in self.0.iter_mut().enumerate() {
                *word ^= scramble((4 * bit + place) as u64);
            }
        }
    }

    pub(super) fn with_roles(mut self, attacker: Player, to_move: Player) -> [u64; 4] {
        self.0[0] ^= (attacker.index() << 1 | to_move.index()) as u64;
        self.0
    }
}
