//! Every game, as an iterator.

use std::iter::FusedIterator;

use super::walk::{Pass, Walk};
use crate::rules::{Player, Rules, Unsupported};

/// Every finished game under `rules`, one at a time, in memory that depends only on the board.
///
/// Moves are tried in reading order, or from left to right under gravity.
///
/// # Errors
/// The rules have more than two players, or vanishing marks.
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
    let walk = Walk::new(rules)?;
    Ok(Games {
        pass: walk.pass(0),
        walk,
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
    walk: Walk,
    pass: Pass,
}

impl Iterator for Games {
    type Item = FinishedGame;

    fn next(&mut self) -> Option<FinishedGame> {
        self.walk.advance(&mut self.pass)?;
        let text = |ascii| String::from_utf8_lossy(ascii).into_owned();
        Some(FinishedGame {
            moves: text(self.walk.moves()),
            board: text(self.walk.board()),
            winner: self.walk.winner(),
        })
    }
}

impl FusedIterator for Games {}
