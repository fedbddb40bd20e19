//! The colours of a picture. They are the page's, and tests/palette.rs at the root holds them to that.

use crate::diagram::Look;
use crate::rules::Player;

/// Light or dark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// Dark on light.
    #[default]
    Light,
    /// Light on dark.
    Dark,
}

/// A colour in the light theme, and in the dark.
#[derive(Clone, Copy)]
pub(super) struct Colour(pub &'static str, pub &'static str);

pub(super) const PAGE: Colour = Colour("#f7f5f0", "#15181d");
pub(super) const CARD: Colour = Colour("#ffffff", "#282f38");
pub(super) const BAR: Colour = Colour("#3a4049", "#aab2be");
pub(super) const RULE: Colour = Colour("#c9d4e2", "#3d4551");
pub(super) const SOFT: Colour = Colour("#5d626b", "#a6aeba");
pub(super) const RACK: Colour = Colour("#2459c4", "#1f469c");
pub(super) const WOOD: Colour = Colour("#e5bd78", "#c39a58");
pub(super) const GRAIN: Colour = both("#4a3414");
pub(super) const RED: Colour = both("#d6332b");
pub(super) const BLACK: Colour = both("#1d1f23");
pub(super) const WHITE: Colour = both("#f6f4ee");

const MARKS: [Colour; 8] = [
    Colour("#2563b8", "#7db2f7"),
    Colour("#c04a22", "#f6a07a"),
    Colour("#23794c", "#74cf9c"),
    Colour("#7a4cc0", "#bda0f5"),
    Colour("#8f6a00", "#e6c45c"),
    Colour("#bb3a7d", "#f397c4"),
    Colour("#0b7783", "#62cdd8"),
    Colour("#535c69", "#c3cad4"),
];
const DISCS: [&str; 8] = [
    "#e2413a", "#f7c933", "#3dbb6e", "#a678ee", "#f58a2c", "#f592c4", "#35c4c9", "#aab1bb",
];

const fn both(colour: &'static str) -> Colour {
    Colour(colour, colour)
}

impl Colour {
    pub(super) fn of(look: Look, player: Player) -> Self {
        match look {
            Look::Tiles | Look::Paper => MARKS[player.index()],
            Look::Rack => both(DISCS[player.index()]),
            Look::Stones if player == Player::X => BLACK,
            Look::Stones => WHITE,
        }
    }

    /// With no theme, a browser chooses.
    pub(super) fn under(self, theme: Option<Theme>) -> String {
        match theme {
            Some(Theme::Light) => self.0.to_owned(),
            Some(Theme::Dark) => self.1.to_owned(),
            None => format!("light-dark({},{})", self.0, self.1),
        }
    }
}
