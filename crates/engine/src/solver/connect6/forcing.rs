//! The search for a win by one double threat after another, as in I-Chen Wu's work on Connect6.
//!
//! A *double threat* takes both of the defender's stones to stop, so the defender has a few replies
//! at most, and all are tried. A win that this search finds is therefore proved. It tries only some
//! attacks, so a failure proves nothing.

use super::attacks::{Attacks, Stones};
use super::board::{Board, STONE_WORK, TURN};
use crate::search::{Budget, Exhausted, Table};

const TABLE_BYTES: usize = 2 << 20;

/// A proved win for the mover.
#[derive(Clone, Copy)]
pub(crate) struct Win {
    pub(crate) cell: usize,
    /// The winner's stones, at most. There may be a faster win.
    pub(crate) stones: usize,
}

pub(crate) struct Forcing {
    /// The most effort with which each position has failed, plus one. A key that two positions
    /// share can hide a win, but cannot make one up.
    failures: Table<u64, 1, u8>,
    /// The cells that the last win took, of both players and in all its branches.
    pub(crate) cells: Vec<usize>,
}

impl Default for Forcing {
    fn default() -> Self {
        Self {
            failures: Table::within(TABLE_BYTES),
            cells: Vec::new(),
        }
    }
}

impl Forcing {
    /// Looks for a win in which up to `effort` double threats lead to a triple one. After an error
    /// the board is spent.
    pub(crate) fn win(
        &mut self,
        board: &mut Board,
        effort: u8,
        budget: &mut Budget,
    ) -> Result<Option<Win>, Exhausted> {
        self.cells.clear();
        self.attack(board, None, effort, budget)
    }

    fn attack(
        &mut self,
        board: &mut Board,
        last: Option<Stones>,
        effort: u8,
        budget: &mut Budget,
    ) -> Result<Option<Win>, Exhausted> {
        if let Some(mut cells) = board.winning_cells() {
            let cell = cells.next();
            let stones = 1 + cells.count();
            return Ok(cell.map(|cell| Win { cell, stones }));
        }
        // Only a search that begins here tries every attack at full effort.
        let key = [board.key() ^ if last.is_none() { !0 } else { 0 }];
        if self.failures.get(key) > effort {
            return Ok(None);
        }
        let (left, mut attacks) = (board.left(), Attacks::of(board, last, effort, budget)?);
        if let Some(stones) = attacks.triple {
            self.cells.extend(stones);
            let (cell, stones) = (stones[0], left + TURN);
            return Ok(Some(Win { cell, stones }));
        }
        while let Some(attack) = attacks.take_best() {
            let (stones, known) = (&attack.stones[..left], self.cells.len());
            for &cell in stones {
                budget.spend(STONE_WORK)?;
                board.place(cell);
            }
            let rest = self.defend(board, attack.stones, effort - attack.effort, budget)?;
            for &cell in stones.iter().rev() {
                board.take_back(cell);
            }
            if let Some(rest) = rest {
                self.cells.extend(stones);
                let (cell, stones) = (stones[0], left + rest);
                return Ok(Some(Win { cell, stones }));
            }
            self.cells.truncate(known);
        }
        self.failures.put(key, effort + 1, effort.into());
        Ok(None)
    }

    /// The stones that the attacker needs, if it wins against every way to stop its threats.
    fn defend(
        &mut self,
        board: &mut Board,
        last: Stones,
        effort: u8,
        budget: &mut Budget,
    ) -> Result<Option<usize>, Exhausted> {
        // An attack leaves the defender no window to fill, and no stone to spare.
        let Some(blocks) = board.blocks() else {
            return Ok(None);
        };
        let (mut longest, ends_turn) = (TURN, board.left() == 1);
        for cell in blocks {
            budget.spend(STONE_WORK)?;
            board.place(cell);
            let stones = if ends_turn {
                let win = self.attack(board, Some(last), effort, budget)?;
                win.map(|win| win.stones)
            } else {
                self.defend(board, last, effort, budget)?
            };
            board.take_back(cell);
            let Some(stones) = stones else {
                return Ok(None);
            };
            self.cells.push(cell);
            longest = longest.max(stones);
        }
        Ok(Some(longest))
    }
}
