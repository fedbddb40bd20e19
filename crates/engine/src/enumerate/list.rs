//! The depth-first walk through every game.

use std::{iter::FusedIterator, mem};

use super::{board::Board, check_two_players};
use crate::{Player, Rules, Unsupported, position::Position};

/// Every finished game under `rules`, one at a time, in memory that depends only on the board.
///
/// Moves are tried in reading order, or from left to right under gravity.
///
/// # Errors
/// The rules have more than two players.
///
/// ```
/// use inarow::{Player, Rules, enumerate::games};
///
/// let first = games(Rules::CONNECT_FOUR)?.next().unwrap();
/// assert_eq!(first.moves, "1111112222223333334");
/// assert_eq!(first.winner, Some(Player::X));
/// # Ok::<(), inarow::Unsupported>(())
/// ```
pub fn games(rules: Rules) -> Result<Games, Unsupported> {
    check_two_players(rules)?;
    let name = |(index, cell): (usize, _)| {
        if rules.has_cell_digits() {
            (index + 1).to_string()
        } else {
            rules.move_name(cell)
        }
    };
    Ok(Games {
        board: Board::new(&Position::new(rules)),
        names: rules.cells().enumerate().map(name).collect(),
        path: Vec::new(),
        moves: Vec::new(),
        winner: None,
        started: false,
    })
}

/// A game played to its end.
///
/// ```
/// use inarow::{Rules, enumerate::games};
///
/// let game = games(Rules::TIC_TAC_TOE)?.next().unwrap();
/// assert_eq!((&*game.moves, &*game.board), ("1234567", "XOXOXOX--"));
/// # Ok::<(), inarow::Unsupported>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FinishedGame {
    /// Cell digits from 1 on a board of at most nine cells without gravity, and otherwise what
    /// [`Game::moves`](crate::Game::moves) writes.
    pub moves: String,
    /// `X`, `O` or `-` for each cell in reading order, with nothing between rows.
    pub board: String,
    /// `None` for a draw.
    pub winner: Option<Player>,
}

/// The iterator that [`games`] returns.
///
/// ```
/// use inarow::{Rules, enumerate::games};
///
/// let draws = games(Rules::TIC_TAC_TOE)?.filter(|game| game.winner.is_none());
/// assert_eq!(draws.count(), 46_080);
/// # Ok::<(), inarow::Unsupported>(())
/// ```
#[derive(Clone, Debug)]
pub struct Games {
    board: Board,
    /// The text of the move on each cell.
    names: Vec<String>,
    /// The cells played, and their text.
    path: Vec<usize>,
    moves: Vec<u8>,
    winner: Option<Player>,
    started: bool,
}

/// A finished game whose text is borrowed from the walk.
pub(super) struct Row<'a> {
    pub moves: &'a [u8],
    pub board: &'a [u8],
    pub winner: Option<Player>,
}

impl Games {
    /// The length of the moves of a game that fills the board.
    pub(super) fn longest_moves(&self) -> usize {
        self.names.iter().map(String::len).sum()
    }

    #[inline]
    pub(super) fn next_row(&mut self) -> Option<Row<'_>> {
        if mem::replace(&mut self.started, true) {
            let cell = self.back_up()?;
            self.play(cell);
        }
        while self.winner.is_none() && self.board.free_cells() > 0 {
            let cell = self.board.moves_from(0).next()?;
            self.play(cell);
        }
        Some(Row {
            moves: &self.moves,
            board: self.board.text(),
            winner: self.winner,
        })
    }

    fn play(&mut self, cell: usize) {
        let player = self.board.to_move();
        self.winner = self.board.wins_at(cell).then_some(player);
        self.board.put(cell, player);
        self.path.push(cell);
        self.moves.extend(self.names[cell].bytes());
    }

    /// Takes back moves until one has an untried successor, and returns that.
    fn back_up(&mut self) -> Option<usize> {
        while let Some(cell) = self.path.pop() {
            self.board.remove(cell);
            self.moves
                .truncate(self.moves.len() - self.names[cell].len());
            if let Some(next) = self.board.moves_from(self.board.slot_of(cell) + 1).next() {
                return Some(next);
            }
        }
        None
    }
}

impl Iterator for Games {
    type Item = FinishedGame;

    fn next(&mut self) -> Option<FinishedGame> {
        let text = |ascii| String::from_utf8_lossy(ascii).into_owned();
        self.next_row().map(|row| FinishedGame {
            moves: text(row.moves),
            board: text(row.board),
            winner: row.winner,
        })
    }
}

impl FusedIterator for Games {}
