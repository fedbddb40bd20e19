//! Exact table keys for boards of any size.

use super::board::{Board, Index};
use crate::rules::Player;

/// With at most this many empty cells, each has a bit for X and a bit for O.
const MOST_BITS: usize = 127;

/// Otherwise a key lists the added marks, 16 bits each, and has room for this many.
const MOST_LISTED: usize = 15;

/// A new base is chosen once this much of the list is used up before a search starts.
const MOST_LISTED_AT_START: usize = 2;

/// The marks added since a base position. They name a position exactly, in a fixed space.
pub(super) struct Path {
    base: Vec<Option<Player>>,
    /// Each empty cell's rank among the base's empty cells.
    ranks: Vec<u16>,
    has_bits: bool,
    /// `2 * rank`, plus 1 for O.
    added: Vec<u16>,
}

impl Path {
    pub(super) fn based_on(board: &Board) -> Self {
        let base: Vec<_> = (0..board.cells()).map(|index| board.at(index)).collect();
        let rank = |next: &mut u16, mark: &Option<Player>| {
            Some(std::mem::replace(next, *next + u16::from(mark.is_none())))
        };
        let ranks = base.iter().scan(0, rank).collect();
        Self {
            base,
            ranks,
            has_bits: board.empty() <= MOST_BITS,
            added: Vec::new(),
        }
    }

    /// Makes this the path to `board`. Returns false if the board needs a new base.
    pub(super) fn lead_to(&mut self, board: &Board) -> bool {
        self.added.clear();
        for index in 0..board.cells() {
            match (self.base[index], board.at(index)) {
                (None, Some(player)) => self.push(index, player),
                (base, now) if base != now => return false,
                _ => {}
            }
        }
        self.has_bits || self.added.len() <= MOST_LISTED_AT_START
    }

    pub(super) fn push(&mut self, index: Index, player: Player) {
        self.added
            .push(2 * self.ranks[index] + player.index() as u16);
    }

    pub(super) fn pop(&mut self) {
        self.added.pop();
    }

    pub(super) fn len(&self) -> usize {
        self.added.len()
    }

    /// The key of the position with these roles, unless the path is too long to have one.
    pub(super) fn key(&self, attacker: Player, attacker_to_move: bool) -> Option<[u64; 4]> {
        let mut key = [
            0,
            0,
            0,
            u64::from(attacker == Player::X) << 63 | u64::from(attacker_to_move) << 62,
        ];
        if self.has_bits {
            for &mark in &self.added {
                key[usize::from(mark / 64)] |= 1 << (mark % 64);
            }
        } else if self.added.len() <= MOST_LISTED {
            for &mark in &self.added {
                let place = self.added.iter().filter(|&&earlier| earlier < mark).count();
                key[place / 4] |= u64::from(mark + 1) << (place % 4 * 16);
            }
        } else {
            return None;
        }
        Some(key)
    }
}
