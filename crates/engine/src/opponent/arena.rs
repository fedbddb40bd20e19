//! The cells that a search on [`Windows`] keeps to.

use super::greedy::{blocks, threats, urgent_moves};
use super::windows::Windows;
use crate::rules::Player;
use crate::search::Random;

/// Without gravity, a whole search keeps to this many of the root's most urgent cells, so that
/// a node costs no more on 100×100 than on 16×16.
const CELLS: usize = 256;

pub(super) struct Arena {
    cells: Vec<usize>,
    /// The first this many cells are legal moves at the root.
    moves: usize,
}

impl Arena {
    /// The arena for a search of `root`, with room for at least `count` of its moves.
    pub(super) fn new(root: &Windows, count: usize, random: &mut Random) -> Self {
        let mut cells = threats(root, root.mover());
        cells.extend(blocks(root, root.next()));
        cells.extend(urgent_moves(root, CELLS.max(count), random));
        let mut seen = vec![false; root.rules().area()];
        cells.retain(|&cell| !std::mem::replace(&mut seen[cell], true));
        let moves = cells.len();
        // The next player may be able to win on a cell that is forbidden to the mover.
        let forbidden = threats(root, root.next()).into_iter();
        cells.extend(forbidden.filter(|&cell| !seen[cell]));
        Self { cells, moves }
    }

    /// Up to `count` legal moves at the root: wins, then blocks, then the most urgent others.
    pub(super) fn root_moves(&self, count: usize) -> &[usize] {
        &self.cells[..self.moves.min(count)]
    }

    /// The cells that can be marked next, though not always by every player.
    pub(super) fn playable(&self, board: &Windows) -> impl Iterator<Item = usize> {
        let board = board.board();
        // Where the actions are the cells, the arena stands for them.
        let (actions, cells) = if board.rules().gravity() {
            (board.actions(), &[][..])
        } else {
            (0, &self.cells[..])
        };
        (0..actions)
            .chain(cells.iter().copied())
            .filter_map(|action| board.landing(action))
    }

    /// The playable cells that the mover may mark.
    pub(super) fn legal_moves(&self, board: &Windows) -> impl Iterator<Item = usize> {
        self.playable(board)
            .filter(|&cell| board.board().accepts(cell, board.mover()))
    }

    /// The playable cells on which `player` could complete a line.
    pub(super) fn threats(&self, board: &Windows, player: Player) -> impl Iterator<Item = usize> {
        let cells = board.total(player).wins().then(|| self.playable(board));
        cells
            .into_iter()
            .flatten()
            .filter(move |&cell| board.worth(cell, player).wins())
    }
}
