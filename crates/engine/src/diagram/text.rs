//! A position as lines of text.

use std::fmt::Write;

use anstyle::AnsiColor::{Blue, BrightMagenta, BrightRed, Cyan, Green, Magenta, Red, Yellow};
use anstyle::Style;

use super::{Look, column_label, has_row_labels};
use crate::game::{Game, Status};
use crate::rules::{Cell, Player};

const DIM: Style = Style::new().dimmed();

/// A line of emoji for each row. It says nothing of the rules, so send the game's link with it.
pub fn emoji(game: &Game) -> String {
    let rules = game.rules();
    let (empty, pieces) = match Look::of(rules) {
        Look::Stones => ('🟫', "⚫⚪"),
        Look::Tiles | Look::Paper if rules.players() == 2 => ('⬜', "❌⭕"),
        _ => ('⚪', "🔴🟡🟢🟣🟠🔵🟤⚫"),
    };
    let mut text = String::new();
    for cell in rules.cells() {
        let piece = game
            .at(cell)
            .and_then(|player| pieces.chars().nth(player.index()));
        text.push(piece.unwrap_or(empty));
        text.extend((cell.col + 1 == rules.cols()).then_some('\n'));
    }
    text
}

/// The board with its coordinates, in ANSI colours. The last move is underlined, and the line that
/// ended the game is inverted, unless it is one of small boards.
pub fn terminal(game: &Game) -> String {
    let (rules, mut text) = (game.rules(), String::new());
    let row_label = |row| {
        if has_row_labels(rules) {
            format!("{} ", rules.rows() - row)
        } else {
            String::new()
        }
    };
    let (beside, width) = (
        row_label(0).len(),
        column_label(rules, rules.cols() - 1).len(),
    );
    let is_nested = !game.small_boards().is_empty();
    let has_gap = |place: usize| is_nested && [3, 6].contains(&place);
    let field = |col| width + usize::from(col > 0) + 2 * usize::from(has_gap(col));
    let line = match game.status() {
        Status::Won { line, .. } if !is_nested => line,
        _ => Vec::new(),
    };
    for row in 0..rules.rows() {
        text.extend(has_gap(row).then_some('\n'));
        _ = write!(text, "{DIM}{:>beside$}{DIM:#}", row_label(row));
        for cell in (0..rules.cols()).map(|col| Cell::new(row, col)) {
            let mut style = game.at(cell).map_or(DIM, |it| style(Look::of(rules), it));
            if game.history().last() == Some(&cell) {
                style = style.underline();
            }
            if line.contains(&cell) {
                style = style.invert();
            }
            let (before, letter) = (
                field(cell.col) - 1,
                game.at(cell).map_or('.', Player::letter),
            );
            _ = write!(text, "{:before$}{style}{letter}{style:#}", "");
        }
        text.push('\n');
    }
    _ = write!(text, "{DIM}{:beside$}", "");
    for col in 0..rules.cols() {
        _ = write!(text, "{:>1$}", column_label(rules, col), field(col));
    }
    format!("{text}{DIM:#}\n")
}

/// The nearest of a terminal's colours to that in a picture. Black and white would get lost there,
/// so the eighth player has the text's own.
fn style(look: Look, player: Player) -> Style {
    let colours = match look {
        Look::Rack => [Red, Yellow, Green, Magenta, BrightRed, BrightMagenta, Cyan],
        _ => [Blue, Red, Green, Magenta, Yellow, BrightMagenta, Cyan],
    };
    let colour = colours.get(player.index()).map(|&it| it.into());
    Style::new().fg_color(colour).bold()
}
