//! How far a player is from winning, if the other never stood in its way.

use super::board::Board;
use super::grid::{Grid, LINES};

/// The need of a board that cannot be won. It is more than any three others need together.
const HOPELESS: u64 = 16;

const BYTES: u64 = u64::MAX / 255;

/// For each board, a one in the byte of each line through it.
const THROUGH: [u64; 9] = {
    let (mut through, mut entry) = ([0; 9], 0);
    while entry < 9 * LINES.len() {
        let (small, line) = (entry % 9, entry / 9);
        through[small] |= (LINES[line] as u64 >> small & 1) << (8 * line);
        entry += 1;
    }
    through
};

/// A byte for each line of boards: the fewest marks with which a player could win all three.
#[derive(Clone, Copy)]
pub(super) struct Needs(u64);

impl Needs {
    pub(super) fn new(board: &Board, player: usize) -> Self {
        Self(
            (0..9)
                .map(|small| need(board, player, small) * THROUGH[small])
                .sum(),
        )
    }

    /// The needs `after` a move in the board `small`.
    #[inline]
    pub(super) fn updated(
        self,
        before: &Board,
        after: &Board,
        player: usize,
        small: usize,
    ) -> Self {
        let [old, new] = [before, after].map(|board| need(board, player, small) * THROUGH[small]);
        Self(self.0 - old + new)
    }

    /// Whether so many marks could win. If not, no play can: a move adds one mark to one board,
    /// and the other player's moves only ever raise a need.
    #[inline]
    pub(super) fn are_within(self, moves: usize) -> bool {
        // A byte keeps its top bit unless its need is more than the moves.
        let moves = (moves as u64).min(HOPELESS - 1);
        ((128 + moves) * BYTES - self.0) & (128 * BYTES) != 0
    }

    /// A guess at the player's prospects, to order moves: each mark that a line needs halves it.
    #[inline]
    pub(super) fn promise(self) -> i32 {
        self.0
            .to_le_bytes()
            .iter()
            .map(|&need| (512_u64 >> need) as i32)
            .sum()
    }
}

/// The fewest marks with which `player` could win one small board.
#[inline]
fn need(board: &Board, player: usize, small: usize) -> u64 {
    let mine = Grid::of(board.small(player, small));
    let live = !Grid::of(board.small(player ^ 1, small)).once;
    let is_won = board.won[player] >> small & 1 == 1;
    if live == 0 {
        HOPELESS
    } else {
        3 - u64::from(mine.once & live != 0) - u64::from(mine.twice & live != 0) - u64::from(is_won)
    }
}
