use std::fmt;
use std::str::FromStr;

use crate::error::{NameKind, UnknownName};

/// How well the computer plays.
///
/// ```
/// use inarow::Level;
///
/// assert_eq!("hard".parse(), Ok(Level::Hard));
/// assert_eq!(Level::Best.to_string(), "best");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// A child can beat it.
    Easy,
    /// Takes wins and blocks single threats, but can be forked.
    Medium,
    /// Looks well ahead.
    Hard,
    /// Perfect wherever the position can be solved in time.
    Best,
}

impl Level {
    /// Every level, from the weakest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Best];

    const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Best => "best",
        }
    }
}

/// Who makes a player's moves.
///
/// ```
/// use inarow::{Level, Seat};
///
/// assert_eq!("person".parse(), Ok(Seat::Person));
/// assert_eq!("easy".parse(), Ok(Seat::Computer(Level::Easy)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// A person.
    Person,
    /// The computer, at a level.
    Computer(Level),
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person => f.pad("person"),
            Self::Computer(level) => level.fmt(f),
        }
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let level = Self::ALL.iter().find(|level| level.name() == name);
        level
            .copied()
            .ok_or_else(|| UnknownName::new(name, NameKind::Level))
    }
}

impl FromStr for Seat {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        if name == "person" {
            return Ok(Self::Person);
        }
        let unknown = |_| UnknownName::new(name, NameKind::Seat);
        name.parse().map(Self::Computer).map_err(unknown)
    }
}
