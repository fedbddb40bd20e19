//! The SVG elements that a picture is made of. Many cells share one path, so the file stays small.
//!
//! Fractions are given as text, since the code that prints a float would add to the page's download.

use std::fmt::Write;

use super::palette::{Colour, Theme};
use crate::diagram::mark;
use crate::rules::{Cell, Player};

/// The side of a cell, which is that of a [`mark`]'s canvas.
pub(super) const CELL: i32 = 24;

const FONTS: &str = "Helvetica,Arial,'Liberation Sans','DejaVu Sans',sans-serif";

pub(super) struct Canvas {
    pub text: String,
    pub theme: Option<Theme>,
}

/// The left, the top, the width and the height.
pub(super) type Area = [i32; 4];

pub(super) fn length(cells: usize) -> i32 {
    cells as i32 * CELL
}

pub(super) fn centre(cell: Cell) -> (i32, i32) {
    (length(cell.col) + CELL / 2, length(cell.row) + CELL / 2)
}

impl Canvas {
    pub fn rectangle(
        &mut self,
        [x, y, width, height]: Area,
        radius: i32,
        colour: Colour,
        opacity: &str,
    ) {
        let fill = colour.under(self.theme);
        _ = write!(
            self.text,
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}" opacity="{opacity}"/>"#
        );
    }

    /// `more` is further attributes.
    pub fn stroke(&mut self, steps: &str, colour: Colour, width: &str, more: &str) {
        if !steps.is_empty() {
            let colour = colour.under(self.theme);
            _ = write!(
                self.text,
                r#"<path d="{steps}" stroke="{colour}" stroke-width="{width}"{more}/>"#
            );
        }
    }

    /// A stroke with round ends and next to no length is a circle.
    pub fn circles(&mut self, cells: &[Cell], colour: Colour, diameter: &str) {
        let mut steps = String::new();
        for (x, y) in cells.iter().copied().map(centre) {
            _ = write!(steps, "M{x} {y}h.01");
        }
        self.stroke(&steps, colour, diameter, "");
    }

    /// Marks that are so many `hundredths` of a cell wide.
    pub fn marks(
        &mut self,
        cells: &[Cell],
        player: Player,
        hundredths: i32,
        colour: Colour,
        more: &str,
    ) {
        let (mut steps, corner) = (String::new(), |middle| middle * 100 / hundredths - CELL / 2);
        for (x, y) in cells.iter().copied().map(centre) {
            _ = write!(steps, "M{} {}{}", corner(x), corner(y), mark(player));
        }
        let more = format!(
            r#" transform="scale({}.{:02})"{more}"#,
            hundredths / 100,
            hundredths % 100
        );
        self.stroke(&steps, colour, "3", &more);
    }

    /// Each label is centred on its point.
    pub fn labels(
        &mut self,
        labels: &[((i32, i32), String)],
        size: i32,
        colour: Colour,
        more: &str,
    ) {
        if labels.is_empty() {
            return;
        }
        let fill = colour.under(self.theme);
        _ = write!(
            self.text,
            r#"<g font-family="{FONTS}" font-size="{size}" text-anchor="middle" fill="{fill}"{more}>"#
        );
        for ((x, y), label) in labels {
            _ = write!(
                self.text,
                r#"<text x="{x}" y="{}">{label}</text>"#,
                y + (size + 1) / 3
            );
        }
        self.text.push_str("</g>");
    }

    /// An element that holds any text, without the characters that XML has no way to write.
    pub fn element(&mut self, name: &str, text: &str) {
        _ = write!(self.text, "<{name}>");
        for character in text.chars() {
            match character {
                '&' => self.text.push_str("&amp;"),
                '<' => self.text.push_str("&lt;"),
                '>' => self.text.push_str("&gt;"),
                '\0'..' ' | '\u{fffe}' | '\u{ffff}' => self.text.push(' '),
                _ => self.text.push(character),
            }
        }
        _ = write!(self.text, "</{name}>");
    }
}
