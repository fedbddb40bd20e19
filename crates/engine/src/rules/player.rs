use std::fmt;
use std::num::NonZeroU8;

use crate::limits;

const LETTERS: [u8; limits::PLAYERS] = *b"XOTSRPHA";

/// A player, numbered from 1. The first eight have the letters X, O, T (triangle), S (square),
/// R (rhombus), P (plus), H (hexagon) and A (asterisk).
///
/// ```
/// use inarow::Player;
///
/// assert_eq!(Player::new(2), Some(Player::O));
/// assert_eq!(Player::new(3).map(Player::letter), Some('T'));
/// assert_eq!(Player::new(0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Player(NonZeroU8);

impl Player {
    /// Player 1, who moves first unless the rules say otherwise.
    pub const X: Self = Self::from_index(0);
    /// Player 2.
    pub const O: Self = Self::from_index(1);

    /// The player with this number, or `None` for 0.
    #[inline]
    pub fn new(number: u8) -> Option<Self> {
        NonZeroU8::new(number).map(Self)
    }

    /// The player's number, from 1.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0.get()
    }

    /// The player's letter. Players past the eighth, whom only
    /// [`TicTacToe`](crate::TicTacToe) has, share `?`.
    pub fn letter(self) -> char {
        LETTERS.get(self.index()).map_or('?', |&byte| byte.into())
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        let index = LETTERS.iter().position(|&byte| letter == byte.into())?;
        Some(Self::from_index(index))
    }

    /// The player's number less one.
    pub(crate) const fn index(self) -> usize {
        self.number() as usize - 1
    }

    /// The other one of two players.
    pub(crate) const fn other(self) -> Self {
        Self::from_index(self.index() ^ 1)
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}
