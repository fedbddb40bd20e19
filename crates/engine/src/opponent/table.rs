//! The transposition table of the estimating searches.

use super::score::is_decided;
use crate::search::scramble;

const FIRST_SLOTS: usize = 1 << 10;
/// Eight megabytes.
const MAX_SLOTS: usize = 1 << 20;
/// Stands for "no move". It is past the last cell of the largest board.
const NO_CELL: usize = (1 << 14) - 1;

/// What a mark of `player` on `cell` adds to a position's key, by exclusive or.
pub(super) const fn mark_key(cell: usize, player: usize) -> u64 {
    scramble((cell * 16 + player + 1) as u64)
}

/// What a search of one position found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) best: Option<usize>,
    pub(super) score: i32,
    /// From 0 to 255, in the search's own unit.
    pub(super) depth: i32,
    /// The true score is no lower than `score`.
    pub(super) at_least: bool,
    /// The true score is no higher than `score`.
    pub(super) at_most: bool,
}

impl Entry {
    /// The result of a search in the window from `alpha` to `beta`.
    pub(super) fn new(best: Option<usize>, score: i32, depth: i32, alpha: i32, beta: i32) -> Self {
        Self {
            best,
            score,
            depth: depth.clamp(0, 255),
            at_least: score > alpha,
            at_most: score < beta,
        }
    }

    /// Whether this answers a search to `depth` in the window from `alpha` to `beta`.
    pub(super) fn settles(&self, depth: i32, alpha: i32, beta: i32) -> bool {
        (self.depth >= depth || is_decided(self.score))
            && ((self.at_least && self.score >= beta) || (self.at_most && self.score <= alpha))
    }
}

/// A table that starts small and doubles as it fills, so a short search pays for little.
///
/// A slot is one word: `key:24 | cell:14 | at_most:1 | at_least:1 | depth:8 | score:16`. It holds
/// only part of the key, so a hit may, rarely, belong to another position. That can cost an
/// estimate its accuracy; callers check that the move is legal.
pub(super) struct Table {
    slots: Vec<u64>,
    max_slots: usize,
    stores: usize,
}

impl Default for Table {
    fn default() -> Self {
        Self::within(usize::MAX)
    }
}

impl Table {
    /// A table that grows no further than about `bytes`.
    pub(super) fn within(bytes: usize) -> Self {
        Self {
            slots: Vec::new(),
            max_slots: MAX_SLOTS.min(bytes / size_of::<u64>()),
            stores: 0,
        }
    }

    /// Grows the table to suit the work done so far. Until the first call it holds nothing.
    pub(super) fn make_room(&mut self) {
        if self.slots.is_empty() {
            self.slots = vec![0; FIRST_SLOTS];
        }
        // A key's slot in the doubled table is its old one or that one's copy, so nothing is lost.
        while 2 * self.slots.len() <= self.max_slots && self.slots.len() / 4 < self.stores {
            self.slots.extend_from_within(..);
        }
    }

    fn index(&self, key: u64) -> usize {
        key as usize & self.slots.len().wrapping_sub(1)
    }

    /// The entry for a position that is `ply` plies from the root.
    pub(super) fn get(&self, key: u64, ply: i32) -> Option<Entry> {
        let slot = *self.slots.get(self.index(key))?;
        if slot >> 40 != key >> 40 || slot == 0 {
            return None;
        }
        let cell = (slot >> 26) as usize & NO_CELL;
        Some(Entry {
            best: (cell != NO_CELL).then_some(cell),
            score: shift_win(i32::from(slot as i16), -ply),
            depth: i32::from((slot >> 16) as u8),
            at_least: slot >> 24 & 1 == 1,
            at_most: slot >> 25 & 1 == 1,
        })
    }

    pub(super) fn put(&mut self, key: u64, ply: i32, entry: Entry) {
        let index = self.index(key);
        if let Some(slot) = self.slots.get_mut(index) {
            *slot = key >> 40 << 40
                | (entry.best.unwrap_or(NO_CELL) as u64) << 26
                | u64::from(entry.at_most) << 25
                | u64::from(entry.at_least) << 24
                | u64::from(entry.depth as u8) << 16
                | u64::from(shift_win(entry.score, ply) as u16);
            self.stores = self.stores.saturating_add(1);
        }
    }
}

/// A search counts the plies to a win from its root, and the table from the position itself.
fn shift_win(score: i32, plies: i32) -> i32 {
    if is_decided(score) {
        score + score.signum() * plies
    } else {
        score
    }
}

#[cfg(test)]
mod tests {
    use super::super::score::{WIN, win_at};
    use super::*;

    #[test]
    fn entries_survive_growth() {
        let mut table = Table::default();
        table.make_room();
        let entry = |n: usize| Entry::new(Some(9_999 - n), -(n as i32), 255, -100, WIN);
        let key = |n: usize| scramble(n as u64) << 20 | (n * 1_025) as u64;
        for n in 0..1_000 {
            table.put(key(n), 3, entry(n));
        }
        table.make_room();
        assert!(table.slots.len() > FIRST_SLOTS);
        for n in 0..1_000 {
            assert_eq!(table.get(key(n), 3), Some(entry(n)));
        }
        assert_eq!(table.get(scramble(5_000), 3), None);
    }

    #[test]
    fn a_loss_keeps_its_distance_from_the_position() {
        let mut table = Table::default();
        table.make_room();
        table.put(7, 4, Entry::new(None, -win_at(10), 1, -WIN, WIN));
        assert_eq!(table.get(7, 2).map(|entry| entry.score), Some(-win_at(8)));
    }
}
