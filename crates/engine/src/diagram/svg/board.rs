//! The empty board.

use std::fmt::Write;

use super::Drawing;
use super::canvas::{CELL, length};
use super::palette::{BAR, CARD, GRAIN, PAGE, RACK, RULE, WOOD};
use crate::diagram::{Look, star_points};

/// The board reaches this far beyond its cells.
pub(super) const RIM: i32 = 2;

impl Drawing<'_> {
    pub(super) fn board(&mut self) {
        let (rows, cols) = (length(self.rules.rows()), length(self.rules.cols()));
        // Lines from the `first` on, that stop `short` of the edges.
        let lines = |first: i32, step: i32, short: i32| {
            let mut steps = String::new();
            for y in (first..rows).step_by(step as usize) {
                _ = write!(steps, "M{short} {y}H{}", cols - short);
            }
            for x in (first..cols).step_by(step as usize) {
                _ = write!(steps, "M{x} {short}V{}", rows - short);
            }
            steps
        };
        let is_nested = !self.game.small_boards().is_empty();
        let (canvas, whole) = (
            &mut self.canvas,
            [-RIM, -RIM, cols + 2 * RIM, rows + 2 * RIM],
        );
        match self.look {
            Look::Rack => {
                canvas.rectangle(whole, 6, RACK, "1");
                // A row's holes are the dashes of one stroke, so a large rack stays small.
                let mut steps = String::new();
                for y in (CELL / 2..rows).step_by(CELL as usize) {
                    _ = write!(steps, "M{} {y}H{cols}", CELL / 2);
                }
                canvas.stroke(&steps, PAGE, "19", r#" stroke-dasharray=".01 23.99""#);
            }
            Look::Stones => {
                canvas.rectangle(whole, 4, WOOD, "1");
                canvas.stroke(&lines(CELL / 2, CELL, CELL / 2), GRAIN, ".8", "");
                canvas.circles(&star_points(self.rules), GRAIN, "5");
            }
            Look::Tiles if !is_nested => {
                canvas.rectangle(whole, 6, CARD, "1");
                canvas.stroke(&lines(CELL, CELL, 1), BAR, "1", "");
            }
            Look::Tiles | Look::Paper => {
                canvas.rectangle(whole, 4, CARD, "1");
                canvas.stroke(&lines(CELL, CELL, 0), RULE, ".8", "");
            }
        }
        if is_nested {
            canvas.stroke(&lines(3 * CELL, 3 * CELL, 0), BAR, "2", "");
        }
    }
}
