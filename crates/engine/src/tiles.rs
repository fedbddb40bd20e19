//! Winning Tile: the hand that holds the highest single tile wins.
//!
//! ```
//! use inarow::{Player, tiles::{Hand, winner}};
//!
//! let (a, b): (Hand, Hand) = ("2,A,9".parse()?, "C,3".parse()?);
//! assert_eq!(winner(&a, &b), Some(Player::O));
//! assert_eq!(b.highest().to_string(), "C");
//! # Ok::<(), inarow::tiles::TileError>(())
//! ```

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use crate::error::{ErrorCode, Fault, quoted};
use crate::limits;
use crate::notation::normalize;
use crate::rules::Player;

/// The faces of lettered tiles, by rising value from 1.
const FACES: &str = "A23456789BC";

/// A numbered tile (1 to 10) or a lettered one (2 to 9, A = 1, B = 10, C = 11).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    value: u8,
    /// Shown as A, B or C.
    letter: bool,
}

impl Tile {
    /// The numbered tile with this value.
    ///
    /// # Errors
    ///
    /// `number` is not from 1 to 10.
    pub fn from_number(number: i64) -> Result<Self, TileError> {
        match u8::try_from(number) {
            Ok(value @ 1..=10) => Ok(Self {
                value,
                letter: false,
            }),
            _ => Err(TileError::Unknown(number.to_string())),
        }
    }

    /// The lettered tile with this face, in either case and with any spaces around it.
    ///
    /// # Errors
    ///
    /// `face` is none of 2 to 9, A, B and C.
    pub fn from_face(face: &str) -> Result<Self, TileError> {
        let mut symbols = face
            .chars()
            .filter_map(normalize)
            .filter(|c| !c.is_whitespace());
        let index = symbols
            .next()
            .filter(|_| symbols.next().is_none())
            .and_then(|c| FACES.find(c));
        let value = index.ok_or_else(|| TileError::Unknown(quoted(face)))? as u8 + 1;
        Ok(Self {
            value,
            letter: !(2..=9).contains(&value),
        })
    }

    /// What the tile is worth, from 1 to 11.
    pub const fn value(self) -> u8 {
        self.value
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = usize::from(self.value);
        if self.letter {
            f.pad(&FACES[value - 1..value])
        } else {
            value.fmt(f)
        }
    }
}

/// One or more tiles. As text, they are of either kind, split by commas or spaces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    tiles: Vec<Tile>,
    highest: Tile,
}

impl Hand {
    /// A hand of these tiles.
    ///
    /// # Errors
    ///
    /// There are none.
    pub fn new(tiles: Vec<Tile>) -> Result<Self, TileError> {
        let highest = *tiles
            .iter()
            .max_by_key(|tile| tile.value)
            .ok_or(TileError::EmptyHand)?;
        Ok(Self { tiles, highest })
    }

    /// The tiles, in the order given.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The tile that decides for this hand.
    pub const fn highest(&self) -> Tile {
        self.highest
    }
}

impl FromStr for Hand {
    type Err = TileError;

    fn from_str(text: &str) -> Result<Self, TileError> {
        if text.len() > limits::TEXT_BYTES {
            return Err(TileError::TooLarge);
        }
        let is_separator = |c| {
            matches!(
                normalize(c),
                None | Some(',' | ';' | '[' | ']' | ' ' | '\t' | '\n')
            )
        };
        let tile = |word: &str| {
            let digits: String = word.chars().filter_map(normalize).collect();
            digits
                .parse()
                .map_or_else(|_| Tile::from_face(word), Tile::from_number)
        };
        let words = text.split(is_separator).filter(|word| !word.is_empty());
        Self::new(words.map(tile).collect::<Result<_, _>>()?)
    }
}

/// Player 1 if `a` holds the highest tile, player 2 if `b` does, and `None` for a tie.
pub fn winner(a: &Hand, b: &Hand) -> Option<Player> {
    match a.highest.value.cmp(&b.highest.value) {
        Ordering::Greater => Some(Player::X),
        Ordering::Less => Some(Player::O),
        Ordering::Equal => None,
    }
}

/// Why a tile or a hand was refused.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum TileError {
    /// The hand has no tiles.
    #[error("the hand is empty")]
    EmptyHand,
    /// No tile has this number or face.
    #[error("unknown tile {0}: tiles are the numbers 1 to 10, or the faces 2 to 9, A, B and C")]
    Unknown(String),
    /// The text is longer than [`limits::TEXT_BYTES`].
    #[error("the hand is longer than {} bytes", limits::TEXT_BYTES)]
    TooLarge,
}

impl Fault for TileError {
    fn code(&self) -> ErrorCode {
        match self {
            Self::EmptyHand | Self::Unknown(_) => ErrorCode::InvalidArgument,
            Self::TooLarge => ErrorCode::TooLarge,
        }
    }
}
