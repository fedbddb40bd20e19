//! The players' time. It has no timer: the caller says how much has passed.

use std::fmt;
use std::str::FromStr;

use inarow::Player;
use serde::{Deserialize, Serialize};

use crate::{Match, SetupError, seat_index};

/// No move is forgiven more delay than this, and none earns more.
const MOST_FORGIVEN_MS: u64 = 1_000;

/// A player's quota of delay starts at, and never exceeds, what so many moves earn.
const QUOTA_MOVES: u64 = 3;

/// The seconds that each player starts with, and those added after each turn. As text it is `300,5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct TimeControl {
    seconds: u32,
    increment: u32,
}

impl TimeControl {
    /// Three hours.
    pub const MOST_SECONDS: u32 = 10_800;
    /// Three minutes.
    pub const MOST_INCREMENT: u32 = 180;

    /// Both are in seconds.
    pub const fn new(seconds: u32, increment: u32) -> Result<Self, SetupError> {
        if seconds == 0 || seconds > Self::MOST_SECONDS || increment > Self::MOST_INCREMENT {
            return Err(SetupError::Clock);
        }
        Ok(Self { seconds, increment })
    }

    /// What each player starts with.
    pub const fn seconds(self) -> u32 {
        self.seconds
    }

    /// The seconds added after each turn.
    pub const fn increment(self) -> u32 {
        self.increment
    }

    /// The quota that a move earns. As on lichess, it is 150 ms and 0.4% of a 40-move game's time.
    fn quota_gain(self) -> u64 {
        MOST_FORGIVEN_MS.min(150 + 4 * u64::from(self.seconds + 40 * self.increment))
    }
}

impl FromStr for TimeControl {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        let (seconds, increment) = text.split_once(',').ok_or(SetupError::Clock)?;
        let number = |digits: &str| digits.trim().parse().map_err(|_| SetupError::Clock);
        Self::new(number(seconds)?, number(increment)?)
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.seconds, self.increment)
    }
}

impl TryFrom<String> for TimeControl {
    type Error = SetupError;

    fn try_from(text: String) -> Result<Self, SetupError> {
        text.parse()
    }
}

impl From<TimeControl> for String {
    fn from(control: TimeControl) -> Self {
        control.to_string()
    }
}

/// What each player has left, as of the last time that was [spent](Match::spend).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    control: TimeControl,
    /// Each player's milliseconds, and the milliseconds of delay that they can still be forgiven.
    pub(crate) players: Vec<(u64, u64)>,
}

impl Clock {
    pub(crate) fn new(control: TimeControl, players: usize) -> Self {
        let ms = 1_000 * u64::from(control.seconds);
        let players = vec![(ms, QUOTA_MOVES * control.quota_gain()); players];
        Self { control, players }
    }

    /// What it was set to.
    pub fn control(&self) -> TimeControl {
        self.control
    }

    /// Each player's milliseconds, X first.
    pub fn ms(&self) -> Vec<u64> {
        self.players.iter().map(|&(ms, _)| ms).collect()
    }

    /// How long a player can take before losing, if so much of it is the network's `delay`.
    pub fn time_left(&self, player: Player, delay: u64) -> u64 {
        let (ms, quota) = self.players[seat_index(player)];
        ms.saturating_add(forgiven(delay, quota))
    }

    /// Returns whether the player has any time left.
    fn spend(&mut self, player: Player, elapsed: u64, delay: u64) -> bool {
        let (ms, quota) = &mut self.players[seat_index(player)];
        let forgiven = forgiven(delay.min(elapsed), *quota);
        (*ms, *quota) = (ms.saturating_sub(elapsed - forgiven), *quota - forgiven);
        *ms > 0
    }

    pub(crate) fn after_move(&mut self, player: Player, ends_turn: bool) {
        let (ms, quota) = &mut self.players[seat_index(player)];
        let gain = self.control.quota_gain();
        *quota = quota.saturating_add(gain).min(QUOTA_MOVES * gain);
        if ends_turn {
            *ms = ms.saturating_add(1_000 * u64::from(self.control.increment));
        }
    }
}

fn forgiven(delay: u64, quota: u64) -> u64 {
    delay.min(quota).min(MOST_FORGIVEN_MS)
}

impl<S: Clone> Match<S> {
    /// Its clock, if it has one.
    pub fn clock(&self) -> Option<&Clock> {
        self.state.clock.as_ref()
    }

    /// Whose clock runs. None does until the match [has begun](Self::has_begun).
    pub fn running(&self) -> Option<Player> {
        self.clock()?;
        self.turn().filter(|_| self.has_begun())
    }

    /// Charges the `elapsed` milliseconds to the clock that runs, so call it before each change. Of
    /// these, the network's `delay` is forgiven as far as the player's quota goes. A player who has
    /// nothing left loses, and is returned. The next player's time begins only now.
    pub fn spend(&mut self, elapsed: u64, delay: u64) -> Option<Player> {
        let player = self.running()?;
        if self.state.clock.as_mut()?.spend(player, elapsed, delay) {
            return None;
        }
        self.lose(player, inarow::WinReason::Time).ok()?;
        Some(player)
    }
}
