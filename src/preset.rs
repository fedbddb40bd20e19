//! Which games have a name.

use inarow::{Player, Rules};

/// A game that has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    /// Its name's key in the catalogue.
    pub name: &'static str,
    pub rules: Rules,
    /// A few moves, for its picture.
    pub sample: &'static str,
}

impl Preset {
    pub fn all() -> impl Iterator<Item = Self> {
        let three = Rules::new(6, 6, 4).and_then(|rules| rules.with_players(3));
        let presets = [
            ("game.ticTacToe", Ok(Rules::TIC_TAC_TOE), "b2a3c3a1a2"),
            ("game.connectFour", Ok(Rules::CONNECT_FOUR), "4435533624"),
            ("game.gomoku", Ok(Rules::GOMOKU), "h8i9i7g9j8h9j9f9k8g7"),
            (
                "game.ultimate",
                Ok(Rules::ULTIMATE),
                "e4e1d3a8b6e8d5c5g5b5d4a2a4b2d6a9a7c2",
            ),
            ("game.vanishing", Ok(Rules::VANISHING), "a3b2c1b1b3c3"),
            ("game.misere", Ok(Rules::MISERE), "a1b3b2c2c3"),
            (
                "game.standard",
                Rules::GOMOKU.with_exact(true),
                "e8g9f8h7h8i9i8g7j8f7",
            ),
            ("game.renju", Ok(Rules::RENJU), "h8h9j10i9g9i7i8g8j8j7"),
            ("game.caro", Ok(Rules::CARO), "h8i8h7h9g8i9i6f9"),
            (
                "game.connect6",
                Ok(Rules::CONNECT6),
                "j10i11k11i9k9j12h10l10j8",
            ),
            ("game.four", Rules::new(4, 4, 4), "b2c3b3b4a1c2"),
            ("game.three", three, "c3d4c4d3b2e5b5d2e3"),
        ];
        presets.into_iter().filter_map(|(name, rules, sample)| {
            Some(Self {
                name,
                rules: rules.ok()?,
                sample,
            })
        })
    }

    /// Those that can be solved, and so have puzzles.
    pub fn for_two() -> impl Iterator<Item = Self> {
        Self::all().filter(|preset| preset.rules.players() == 2)
    }

    pub fn of(rules: Rules) -> Option<Self> {
        Self::all().find(|preset| preset.rules == whoever_starts(rules))
    }
}

/// A game is the same game when the start changes sides.
pub fn whoever_starts(rules: Rules) -> Rules {
    rules.with_first(Player::X).unwrap_or(rules)
}
