use std::fmt;
use std::str::FromStr;

use crate::error::{NameKind, UnknownName};

/// A family of [`Rules`](crate::Rules). Renju and Caro are for two players without gravity.
///
/// ```
/// use inarow::{Rules, Variant};
///
/// assert_eq!("renju".parse(), Ok(Variant::Renju));
/// assert_eq!(Rules::GOMOKU.with_variant(Variant::Renju), Ok(Rules::RENJU));
/// assert!(Rules::CONNECT_FOUR.with_variant(Variant::Caro).is_err());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// `k` in a row wins.
    #[default]
    Plain,
    /// X moves first, wins only with exactly five, and may not make a [`Foul`](crate::Foul). O wins
    /// with five or more. If X has no legal move, the game is drawn.
    Renju,
    /// A run of exactly `k` does not win if the other player's marks are at both its ends. The
    /// edge of the board does not block.
    Caro,
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Self] = &[Self::Plain, Self::Renju, Self::Caro];

    const fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Renju => "renju",
            Self::Caro => "caro",
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Variant {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let variant = Self::ALL.iter().find(|variant| variant.name() == name);
        variant
            .copied()
            .ok_or_else(|| UnknownName::new(name, NameKind::Variant))
    }
}
