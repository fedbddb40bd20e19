use std::fmt;
use std::str::FromStr;

use crate::error::{NameKind, UnknownName};

/// How well the computer plays, from 1 to 10. Four of the levels also have a name, and are
/// written by it. Levels compare by their [`number`](Self::number).
///
/// ```
/// use inarow::Level;
///
/// assert_eq!("hard".parse(), Ok(Level::Hard));
/// assert_eq!("7".parse(), Ok(Level::Hard));
/// assert_eq!(Level::Best.to_string(), "best");
/// assert_eq!(Level::Three.to_string(), "3");
/// assert!(Level::Three < Level::Medium);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Notices little, and under gravity can miss its own win.
    One = 1,
    /// Level 2. A child can beat it.
    Easy,
    /// Overlooks a line now and then.
    Three,
    /// Level 4. Takes wins and blocks single threats, but can be forked.
    Medium,
    /// Looks ahead on some moves.
    Five,
    /// Looks ahead on most moves.
    Six,
    /// Level 7. Looks ahead on every move.
    Hard,
    /// Looks further ahead than [`Hard`](Self::Hard).
    Eight,
    /// The strongest level that answers in milliseconds.
    Nine,
    /// Level 10. Perfect wherever the position can be solved in time.
    Best,
}

impl Level {
    /// The levels from 1 to 10.
    pub const LADDER: &[Self] = &[
        Self::One,
        Self::Easy,
        Self::Three,
        Self::Medium,
        Self::Five,
        Self::Six,
        Self::Hard,
        Self::Eight,
        Self::Nine,
        Self::Best,
    ];

    /// From 1 to 10.
    ///
    /// ```
    /// assert_eq!(inarow::Level::Medium.number(), 4);
    /// ```
    pub const fn number(self) -> u8 {
        self as u8
    }

    /// The level's name, if it has one.
    ///
    /// ```
    /// # use inarow::Level;
    /// assert_eq!(Level::Easy.name(), Some("easy"));
    /// assert_eq!(Level::One.name(), None);
    /// ```
    pub const fn name(self) -> Option<&'static str> {
        match self {
            Self::Easy => Some("easy"),
            Self::Medium => Some("medium"),
            Self::Hard => Some("hard"),
            Self::Best => Some("best"),
            Self::One | Self::Three | Self::Five | Self::Six | Self::Eight | Self::Nine => None,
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
        match self.name() {
            Some(name) => f.pad(name),
            None => f.pad(&self.number().to_string()),
        }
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
        let is_meant =
            |level: &&Self| level.name() == Some(name) || level.number().to_string() == name;
        let level = Self::LADDER.iter().find(is_meant);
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
