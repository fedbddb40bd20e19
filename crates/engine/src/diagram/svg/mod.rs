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
    /// Whether to draw only the part of the board that has pieces, with no margin and no words.
    pub is_thumbnail: bool,
}

impl Game {
    /// The position as an SVG file that needs no other, with its last move and its winning line.
    pub fn to_svg(&self, options: &Svg) -> String {
        let (rules, theme) = (self.rules(), options.theme);
        let mut drawing = Drawing {
            game: self,
            rules,
            look: Look::of(rules),
            options,
            canvas: Canvas {
                text: String::new(),
                theme,
            },
        };
        drawing.frame();
        drawing.board();
        drawing.last_move();
        rules
            .each_player()
            .for_each(|player| drawing.pieces(player));
        drawing.small_boards();
        drawing.line();
        if options.numbers {
            rules
                .each_player()
                .for_each(|player| drawing.numbers(player));
        }
        drawing.canvas.text + "</svg>\n"
    }
}

struct Drawing<'a> {
    game: &'a Game,
    rules: Rules,
    look: Look,
    options: &'a Svg,
    canvas: Canvas,
}

impl Drawing<'_> {
    fn cells_of(&self, player: Option<Player>) -> Vec<Cell> {
        self.rules
            .cells()
            .filter(|&cell| self.game.at(cell) == player)
            .collect()
    }
}
