use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use crate::error::{NameKind, UnknownName};

/// How well the computer plays, from 1 to 10. Four of the levels also have a name, and are
/// written by it. Levels compare by their [`number`](Self::number), which an `as` cast does not give.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    // The named levels come first, so that a cast gives their place in `ALL`.
    /// Level 2. A child can beat it.
    Easy,
    /// Level 4. Takes wins and blocks single threats, but can be forked.
    Medium,
    /// Level 7. Looks ahead on every move.
    Hard,
    /// Level 10. Perfect wherever the position can be solved in time.
    Best,
    /// Notices little, and under gravity can miss its own win.
    One,
    /// Overlooks a line now and then.
    Three,
    /// Looks ahead on some moves.
    Five,
    /// Looks ahead on most moves.
    Six,
    /// Looks further ahead than [`Hard`](Self::Hard).
    Eight,
    /// The strongest level that answers in milliseconds.
    Nine,
}

impl Level {
    /// The four levels that have a name, from the weakest. [`LADDER`](Self::LADDER) has all ten.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Best];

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
        match self {
            Self::One => 1,
            Self::Easy => 2,
            Self::Three => 3,
            Self::Medium => 4,
            Self::Five => 5,
            Self::Six => 6,
            Self::Hard => 7,
            Self::Eight => 8,
            Self::Nine => 9,
            Self::Best => 10,
        }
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

impl Ord for Level {
    fn cmp(&self, other: &Self) -> Ordering {
        self.number().cmp(&other.number())
    }
}

impl PartialOrd for Level {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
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
