//! What a position is worth to each of three or more players.

use crate::limits;
use crate::opponent::windows::Windows;
use crate::rules::{Player, Position};

/// Added to each player's windows, so that the first few marks do not seem to decide the game.
/// It is about the weight of one window that lacks a mark.
const BASE_WEIGHT: f32 = 4_000.0;

/// The mover's windows count this much more than those of the player who has just moved.
const TEMPO: f32 = 0.25;

/// A whole game, in parts that any number of players can share evenly.
const WHOLE: u16 = 840;

/// Each player's chance of winning, by the player's index. A draw is shared equally.
pub(super) type Shares = [f32; limits::PLAYERS];

/// What each of the players who remain has of a draw.
pub(super) fn equal_share(position: &Position) -> f32 {
    1.0 / position.remaining() as f32
}

/// A guess: the shares go by the fourth power of each player's windows. A lower power makes for
/// play that blocks more and wins less.
pub(super) fn evaluate(board: &Windows) -> Shares {
    let players = board.position().remaining();
    let (mut shares, mut player) = (Shares::default(), board.mover());
    for turns_ahead in (0..players).rev() {
        let tempo = 1.0 + TEMPO * turns_ahead as f32 / (players - 1) as f32;
        let strength = (board.total(player).weight() as f32 + BASE_WEIGHT) * tempo;
        let square = strength * strength;
        shares[player.index()] = square * square;
        player = board.position().after(player);
    }
    let total: f32 = shares.iter().sum();
    shares.map(|share| share / total)
}

/// The expected score that a share stands for. Rivals turn on a leader, so in self-play its odds
/// are only about the cube root of what the search makes them: see `examples/calibration.rs`.
pub(super) fn calibrated(share: f32, position: &Position) -> f32 {
    let rivals = (position.remaining() - 1) as f32;
    1.0 / (1.0 + rivals * ((1.0 - share).max(0.0) / (rivals * share)).cbrt())
}

/// The players who may win a position that is searched to its end, a bit for each. There are
/// several where a player who cannot win chooses who does, and none in a draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Winners(u8);

impl Winners {
    pub(super) fn only(player: Player) -> Self {
        Self(1 << player.index())
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The share of `player`, in parts of the whole.
    pub(super) fn stake(self, player: Player, position: &Position) -> u16 {
        match self.0.count_ones() {
            0 if position.has_left(player) => 0,
            0 => WHOLE / position.remaining() as u16,
            count => WHOLE / count as u16 * u16::from(self.0 >> player.index() & 1),
        }
    }

    pub(super) fn shares(self, position: &Position) -> Shares {
        let stake = |index| self.stake(Player::from_index(index), position);
        std::array::from_fn(|index| f32::from(stake(index)) / f32::from(WHOLE))
    }
}
