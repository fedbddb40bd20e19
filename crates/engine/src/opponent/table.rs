//! What the estimating searches keep in their transposition table.

use super::score::is_decided;
use super::windows::Windows;
use crate::rules::Player;
use crate::search::{SharedTable, scramble};

/// For each thread.
const MOST_BYTES: usize = 16 << 20;

/// What a mark of `player` on `cell` adds to a position's key, by exclusive or. Two positions may,
/// very rarely, share a key. That can cost an estimate its accuracy, so callers check that a move
/// from the table is legal.
pub(super) const fn mark_key(cell: usize, player: Player) -> u64 {
    scramble((cell * 16 + player.number() as usize) as u64)
}

/// What a cell at this `place` of a position's [memory](crate::rules::Position::memory) adds to its
/// key. The `ply` tells a position from a later one that is nearer to the end of the game.
pub(super) const fn memory_key(ply: usize, place: usize, cell: usize) -> u64 {
    scramble((ply as u64) << 40 | (place as u64 + 1) << 24 | cell as u64)
}

/// Where the table keeps `board`. With more than two players, who is the ally of whom depends on
/// the player at the root, and the marks do not show who has left.
pub(super) fn table_key(board: &Windows, root_player: Player) -> u64 {
    if board.rules().players() > 2 {
        let root = scramble(!u64::from(root_player.number()));
        (board.position().departures().iter()).fold(board.key() ^ root, |key, it| {
            key ^ memory_key(it.ply, 0, it.player.index())
        })
    } else {
        board.key()
    }
}

/// What a search of one position found. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Entry {
    /// The best move, plus one.
    best: u16,
    score: i16,
    /// In the search's own unit.
    depth: u8,
    /// The true score is no lower than `score`.
    at_least: bool,
    /// The true score is no higher than `score`.
    at_most: bool,
}

impl Entry {
    /// The result of a search in the window from `alpha` to `beta`.
    pub(super) fn new(best: Option<usize>, score: i32, depth: i32, alpha: i32, beta: i32) -> Self {
        Self {
            best: best.map_or(0, |cell| cell as u16 + 1),
            score: score as i16,
            depth: depth.clamp(0, 255) as u8,
            at_least: score > alpha,
            at_most: score < beta,
        }
    }

    pub(super) fn best(self) -> Option<usize> {
        usize::from(self.best).checked_sub(1)
    }

    /// The score, if it answers a search to `depth` in the window from `alpha` to `beta`.
    pub(super) fn answer(self, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let score = self.score.into();
        let settles = (self.at_least && score >= beta) || (self.at_most && score <= alpha);
        (settles && (i32::from(self.depth) >= depth || is_decided(score))).then_some(score)
    }

    /// A search counts the plies to a win from its root, and the table from the position itself.
    fn shifted(mut self, plies: i32) -> Self {
        if is_decided(self.score.into()) {
            self.score += self.score.signum() * plies as i16;
        }
        self
    }
}

/// A clone has the same entries.
#[derive(Clone)]
pub(super) struct Table(SharedTable<u64, 1, Entry>);

impl Table {
    /// A table for so many threads, which grows no further than `bytes`.
    pub(super) fn within(bytes: usize, threads: usize) -> Self {
        Self(SharedTable::within(
            bytes.min(threads * MOST_BYTES),
            threads,
        ))
    }

    /// The entry for a position that is `ply` plies from the root.
    pub(super) fn get(&self, key: u64, ply: i32) -> Entry {
        self.0.lock([key]).get([key]).shifted(-ply)
    }

    pub(super) fn put(&self, key: u64, ply: i32, entry: Entry) {
        (self.0.lock([key])).put([key], entry.shifted(ply), entry.depth.into());
    }
}

#[cfg(test)]
mod tests {
    use super::super::score::{WIN, win_at};
    use super::*;

    #[test]
    fn a_loss_keeps_its_distance_from_the_position() {
        let table = Table::within(0, 1);
        table.put(7, 4, Entry::new(None, -win_at(10), 1, -WIN, WIN));
        assert_eq!(table.get(7, 2).answer(1, 0, 1), Some(-win_at(8)));
    }
}
