use crate::rules::Player;

/// What one full line holds: nothing, some marks of one player, or marks of several.
///
/// A line that two players have marked can never win, so it needs no count for each of them.
/// That is why memory does not grow with the number of players.
///
/// ```text
/// bits 31..8: marks    bits 7..0: their owner, or 0
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Counter(pub u32);

impl Counter {
    pub const EMPTY: Self = Self(0);
    /// Marks with no single owner.
    pub const MIXED: Self = Self(Self::MARK);
    const MARK: u32 = 1 << 8;

    /// A line that holds `marks` marks, all of `player`.
    #[inline]
    pub fn of(player: Player, marks: usize) -> Self {
        Self(marks as u32 * Self::MARK + u32::from(player.number()))
    }

    /// The least counter of a line that lacks at most one of its `n` marks.
    #[inline]
    pub fn nearly_full(n: usize) -> Self {
        Self((n as u32 - 1) * Self::MARK)
    }

    /// The marks of a line that is not mixed.
    #[inline]
    pub fn marks(self) -> usize {
        (self.0 / Self::MARK) as usize
    }

    /// Whether a mark of the player with this number leaves the line's owner as it is, and the line
    /// open.
    #[inline]
    pub fn stays_quiet(self, player: u32, nearly_full: Self) -> bool {
        self == Self::MIXED || self.0 & 0xff == player && self.0 < nearly_full.0
    }

    /// The line after one more mark of its owner.
    #[inline]
    pub fn grown(self) -> Self {
        Self(self.0 + Self::MARK)
    }

    /// The line after one more mark.
    #[inline]
    pub fn with(self, player: Player) -> Self {
        let owner = player.number();
        if self == Self::EMPTY || self.0 as u8 == owner {
            Self(self.0 | u32::from(owner)).grown()
        } else {
            Self::MIXED
        }
    }
}
