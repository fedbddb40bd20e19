//! What lies around the board: the picture's size, its words and its coordinates.

use std::fmt::Write;

use super::board::RIM;
use super::canvas::{Area, CELL, length};
use super::palette::{PAGE, SOFT};
use super::{Drawing, Svg};
use crate::diagram::{column_label, has_row_labels};
use crate::game::{Game, Status};
use crate::rules::{Cell, Variant};

/// A thumbnail shows at least so many cells a side.
const THUMBNAIL_SIDE: usize = 7;
/// The picture's longer side in pixels, unless its cells would then be smaller than their units.
const PIXELS: i32 = 480;

impl Drawing<'_> {
    /// The root element, with all that lies around the board.
    pub(super) fn frame(&mut self, options: &Svg) {
        let (rows, cols) = (self.rules.rows(), self.rules.cols());
        // The fewer the cells, the larger they are shown, and the less of one a label needs.
        let size = (rows.max(cols) as i32 + 1).clamp(4, 11);
        let margin = RIM + size / 2;
        let below = if options.coordinates { 3 * size / 2 } else { 0 };
        let beside = if has_row_labels(self.rules) { below } else { 0 };
        let area = [
            -margin - beside,
            -margin,
            length(cols) + 2 * margin + beside,
            length(rows) + 2 * margin + below,
        ];
        self.root(area, r#"role="img""#);
        self.canvas.element(
            "title",
            &options.title.clone().unwrap_or_else(|| title(self.game)),
        );
        self.canvas.element("desc", &self.description());
        self.canvas.rectangle(area, 0, PAGE, "1");
        if options.coordinates {
            let across = |col| (length(col) + CELL / 2, length(rows) + RIM + size);
            let mut labels: Vec<_> = (0..cols)
                .map(|col| (across(col), column_label(self.rules, col)))
                .collect();
            let down = |row| (-RIM - size, length(row) + CELL / 2);
            labels.extend(
                (0..rows)
                    .filter(|_| beside > 0)
                    .map(|row| (down(row), (rows - row).to_string())),
            );
            self.canvas.labels(&labels, size, SOFT, "");
        }
    }

    /// The root element of a thumbnail.
    pub(super) fn crop(&mut self) {
        self.root(self.window(), r#"aria-hidden="true""#);
    }

    fn root(&mut self, [x, y, width, height]: Area, role: &str) {
        let longer = width.max(height);
        let [wide, high] = [width, height].map(|side| side * PIXELS.max(longer) / longer);
        self.canvas.text = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}" width="{wide}" height="{high}" {role} fill="none" stroke-linecap="round" stroke-linejoin="round">"#
        );
    }

    /// `X: a1 b2. O: c3.`
    fn description(&self) -> String {
        let mut text = String::new();
        for player in self.rules.each_player() {
            let names: Vec<_> = self
                .cells_of(player)
                .into_iter()
                .map(|it| self.rules.cell_name(it))
                .collect();
            if !names.is_empty() {
                _ = write!(text, "{player}: {}. ", names.join(" "));
            }
        }
        text.trim_end().to_owned()
    }

    /// The square around the pieces, as far as the board has one.
    fn window(&self) -> Area {
        let (rows, cols) = (self.rules.rows(), self.rules.cols());
        let marked = self
            .rules
            .cells()
            .filter(|&cell| self.game.at(cell).is_some());
        let span = |place: fn(Cell) -> usize, side: usize| {
            let places = marked.clone().map(place);
            places
                .clone()
                .min()
                .zip(places.max())
                .unwrap_or((side / 2, side / 2))
        };
        let (down, across) = (span(|it| it.row, rows), span(|it| it.col, cols));
        let least = if self.game.small_boards().is_empty() {
            THUMBNAIL_SIDE
        } else {
            rows
        };
        let side = least.max(down.1 - down.0 + 1).max(across.1 - across.0 + 1);
        let [(left, width), (top, height)] =
            [(across, cols), (down, rows)].map(|((first, last), whole)| {
                let shown = side.min(whole);
                (
                    ((first + last + 1).saturating_sub(shown) / 2).min(whole - shown),
                    shown,
                )
            });
        [
            length(left) - RIM,
            length(top) - RIM,
            length(width) + 2 * RIM,
            length(height) + 2 * RIM,
        ]
    }
}

/// `15×15, 5 in a row, renju. X played h8`. It does not say who is to move, since a game may have ended
/// off the board, as by resignation.
fn title(game: &Game) -> String {
    let rules = game.rules();
    let mut title = format!("{}×{}, {} in a row", rules.rows(), rules.cols(), rules.k());
    if rules.variant() != Variant::Plain {
        _ = write!(title, ", {}", rules.variant());
    }
    title.extend(rules.gravity().then_some(", gravity"));
    title.extend((rules.exact() && rules.variant() == Variant::Plain).then_some(", exact"));
    title.extend((rules.players() > 2).then(|| format!(", {} players", rules.players())));
    match game.status() {
        Status::Turn { .. } => match game.movers().next_back().zip(game.history().last()) {
            Some((player, &cell)) => format!("{title}. {player} played {}", rules.cell_name(cell)),
            None => title,
        },
        Status::Won { player, .. } => format!("{title}. {player} wins"),
        Status::Draw => format!("{title}. Draw"),
    }
}
