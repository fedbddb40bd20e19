//! The variants. Each has a file that says how it differs from the plain game.

mod caro;
mod connect6;
mod misere;
mod plain;
mod renju;
mod ultimate;
mod vanishing;

use std::fmt;
use std::str::FromStr;

pub use self::ultimate::SmallBoard;
pub(super) use self::{
    caro::Caro, connect6::Connect6, misere::Misere, plain::Plain, plain::Ruleset, renju::Renju,
    ultimate::Ultimate, vanishing::Vanishing,
};
use crate::error::{NameKind, UnknownName};

/// A family of [`Rules`](crate::Rules). All but `Plain` are for two players, and of those only
/// `Misere` may have gravity, and only `Caro` the exact rule.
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
    /// Whoever makes `k` or more in a row loses.
    Misere,
    /// A player has at most `k` marks. A move marks an empty cell, then the mover's oldest mark
    /// leaves if there are too many, and then lines are judged. After 200 moves it is a draw.
    Vanishing,
    /// Nine [small boards](SmallBoard) on 9×9. A move's place in its small board names the board
    /// for the reply. Three won boards in a row win.
    Ultimate,
    /// The first player makes one move, and then each makes two in a row.
    Connect6,
}

/// An item of the [`Ruleset`] of a variant. It is a plain `match`, so the item can be inlined.
macro_rules! ruleset {
    ($variant:expr, $($item:tt)+) => {{
        use $crate::rules::variant::{self, Ruleset, Variant};
        match $variant {
            Variant::Plain => variant::Plain::$($item)+,
            Variant::Renju => variant::Renju::$($item)+,
            Variant::Caro => variant::Caro::$($item)+,
            Variant::Misere => variant::Misere::$($item)+,
            Variant::Vanishing => variant::Vanishing::$($item)+,
            Variant::Ultimate => variant::Ultimate::$($item)+,
            Variant::Connect6 => variant::Connect6::$($item)+,
        }
    }};
}
pub(super) use ruleset;

impl Variant {
    /// Every variant.
    pub const ALL: &[Self] = &[
        Self::Plain,
        Self::Renju,
        Self::Caro,
        Self::Misere,
        Self::Vanishing,
        Self::Ultimate,
        Self::Connect6,
    ];

    /// Whether a board alone does not give a position, because the order of the moves matters.
    pub const fn needs_moves(self) -> bool {
        ruleset!(self, NEEDS_MOVES)
    }

    const fn name(self) -> &'static str {
        ruleset!(self, NAME)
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
