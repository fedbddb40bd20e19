//! The levels below `medium`, which overlook whole lines of the board.

use super::greedy::{appeal, blocks, pick_near_best, ranked, wins};
use super::windows::Windows;
use crate::rules::Run;
use crate::search::Random;

/// A move is at most this many steps along a line from some mark, however little is noticed.
const REACH: usize = 2;

/// The most moves that it chooses from.
const CHOICES: usize = 8;

/// How a level plays on what it notices.
#[derive(Clone, Copy)]
pub(super) struct Beginner {
    /// How many rows, columns and diagonals in a hundred it notices, drawn anew for each move.
    pub(super) sight: usize,
    /// A move will do if it seems worth this percentage of the best.
    pub(super) care: i64,
    /// Whether it takes a win even on a line that it would overlook.
    pub(super) sees_every_win: bool,
}

impl Beginner {
    /// Wins, blocks the next player, or plays where lines meet, as far as it notices.
    pub(super) fn choose(self, board: &Windows, random: &mut Random) -> Option<usize> {
        let seen = Windows::noticing(board.position(), &mut || random.below(100) < self.sight);
        let wins = wins(if self.sees_every_win { board } else { &seen });
        random
            .pick(&wins)
            .or_else(|| random.pick(&blocks(&seen, board.next())))
            .or_else(|| self.quiet_move(&seen, random))
    }

    fn quiet_move(self, seen: &Windows, random: &mut Random) -> Option<usize> {
        let is_near = |cell| {
            let mut around = seen
                .rules()
                .star(cell, REACH)
                .into_iter()
                .flat_map(Run::cells);
            seen.position().marks() == 0 || around.any(|cell| seen.board().at(cell).is_some())
        };
        let appeal = appeal(seen);
        let value = |cell| {
            if is_near(cell) { 1 + appeal(cell) } else { 0 }
        };
        let mut moves = ranked(seen, &value, CHOICES, random);
        moves.retain(|&(value, _)| value > 0);
        pick_near_best(&moves, self.care, random)
    }
}
