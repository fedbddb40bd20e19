//! A position as SVG.

mod board;
mod canvas;
mod frame;
mod palette;
mod pieces;

pub use self::palette::Theme;

use self::canvas::Canvas;
use super::Look;
use crate::game::Game;
use crate::rules::{Cell, Player, Rules};

/// How [`Game::to_svg`] draws.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Svg {
    /// Whether each piece has its move's number.
    pub numbers: bool,
    /// Whether the rows and columns are named.
    pub coordinates: bool,
    /// Its colours.
    pub theme: Theme,
    /// What a screen reader says, in place of the rules and the status in English.
    pub title: Option<String>,
}

impl Game {
    /// The position as an SVG file that needs no other, with its last move and its winning line.
    pub fn to_svg(&self, options: &Svg) -> String {
        let mut drawing = Drawing::new(self, Some(options.theme), options.numbers);
        drawing.frame(options);
        drawing.finish()
    }
}

/// The part of the board that has pieces, with no margin and no words. It takes its theme from the web
/// page in which it stands inline.
pub fn thumbnail(game: &Game) -> String {
    let mut drawing = Drawing::new(game, None, false);
    drawing.crop();
    drawing.finish()
}

struct Drawing<'a> {
    game: &'a Game,
    rules: Rules,
    look: Look,
    has_numbers: bool,
    canvas: Canvas,
}

impl<'a> Drawing<'a> {
    fn new(game: &'a Game, theme: Option<Theme>, has_numbers: bool) -> Self {
        let (rules, text) = (game.rules(), String::new());
        Self {
            game,
            rules,
            look: Look::of(rules),
            has_numbers,
            canvas: Canvas { text, theme },
        }
    }

    /// Draws the position into the frame.
    fn finish(mut self) -> String {
        let rules = self.rules;
        self.board();
        self.last_turn();
        rules.each_player().for_each(|player| self.pieces(player));
        self.small_boards();
        self.line();
        if self.has_numbers {
            rules.each_player().for_each(|player| self.numbers(player));
        }
        self.canvas.text + "</svg>\n"
    }

    fn cells_of(&self, player: Player) -> Vec<Cell> {
        self.rules
            .cells()
            .filter(|&cell| self.game.at(cell) == Some(player))
            .collect()
    }
}
