//! Table keys for boards of any size. They depend on the position alone, so a table serves every
//! position of its rules.

use crate::rules::{Board, Player};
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

    pub(super) fn of(board: &Board) -> Self {
        let mut key = Self::default();
        for (index, player) in board.marks() {
            key.toggle(index, player);
        }
        key
    }

    /// Adds a mark, or removes one that is there.
    #[inline]
    pub(super) fn toggle(&mut self, index: usize, player: Player) {
        let bit = Self::FIRST_MARK + 2 * index + player.index();
        if let Some(word) = self.0.get_mut(bit / 64) {
            *word ^= 1 << (bit % 64);
        } else {
            self.flip_half(bit as u64);
        }
    }

    /// Adds a position's [memory](crate::rules::Position::memory), by Zobrist hashing.
    pub(super) fn with_memory(mut self, memory: &[usize]) -> Self {
        for (place, &index) in (1..).zip(memory) {
            self.flip_half(place << 32 | index as u64);
        }
        self
    }

    #[inline]
    fn flip_half(&mut self, seed: u64) {
        for (place, word) in (0..).zip(&mut self.0) {
            *word ^= scramble(4 * seed + place);
        }
    }

    pub(super) fn with_roles(mut self, attacker: Player, to_move: Player) -> [u64; 4] {
        self.0[0] ^= (attacker.index() << 1 | to_move.index()) as u64;
        self.0
    }
}
