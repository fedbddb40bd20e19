//! What a game and its pieces look like.

use crate::rules::{Cell, Player, Rules, Variant};

/// Boards with a longer side than this are too large to be drawn as tiles.
const TILED_SIDE: usize = 7;
/// Five in a row is Gomoku on a board with sides of this length or more.
const GOMOKU_SIDE: usize = 9;

/// Boards with shorter sides than this have their star points on the third lines, not the fourth.
const FOURTH_LINE_SIDE: usize = 13;

/// How a game is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Large marks in a grid.
    Tiles,
    /// Marks on squared paper.
    Paper,
    /// Discs in a rack.
    Rack,
    /// Stones on the intersections of a wooden board.
    Stones,
}

impl Look {
    /// The look that people know these rules by.
    pub fn of(rules: Rules) -> Self {
        let (shorter, longer) = (
            rules.rows().min(rules.cols()),
            rules.rows().max(rules.cols()),
        );
        match rules.variant() {
            _ if rules.gravity() => Self::Rack,
            Variant::Renju | Variant::Connect6 => Self::Stones,
            Variant::Ultimate => Self::Tiles,
            Variant::Plain if (rules.players(), rules.k()) == (2, 5) && shorter >= GOMOKU_SIDE => {
                Self::Stones
            }
            _ if longer <= TILED_SIDE => Self::Tiles,
            _ => Self::Paper,
        }
    }
}

/// A player's mark, as an SVG path on a canvas of 24×24: X, O, triangle, square, rhombus, plus,
/// hexagon or asterisk. Every step is relative, so it can be drawn from any corner.
pub fn mark(player: Player) -> &'static str {
    [
        "m5 5l14 14m0-14l-14 14",
        "m12 4a8 8 0 0 0 0 16 8 8 0 0 0 0-16",
        "m12 4.3l8.3 14.7h-16.6z",
        "m5 5h14v14h-14z",
        "m12 3l7 9-7 9-7-9z",
        "m12 3.5v17m-8.5-8.5h17",
        "m7.6 4.4h8.8l4.4 7.6-4.4 7.6h-8.8l-4.4-7.6z",
        "m12 3.5v17m-7.4-12.75l14.8 8.5m0-8.5l-14.8 8.5",
    ][player.index()]
}

/// The intersections that have a dot, on a board for stones.
pub fn star_points(rules: Rules) -> Vec<Cell> {
    let (rows, cols) = (rules.rows(), rules.cols());
    let inset = if rows.min(cols) < FOURTH_LINE_SIDE {
        2
    } else {
        3
    };
    if rows.min(cols) <= 2 * inset {
        return Vec::new();
    }
    let corners = [inset, rows - inset - 1].into_iter();
    let corners = corners.flat_map(|row| [inset, cols - inset - 1].map(|col| Cell::new(row, col)));
    let centre = (rows % 2 == 1 && cols % 2 == 1).then_some(Cell::new(rows / 2, cols / 2));
    corners.chain(centre).collect()
}

/// What is written under a column. That is a move's name, where the column alone makes one.
pub fn column_label(rules: Rules, col: usize) -> String {
    if has_row_labels(rules) {
        rules.column_name(col)
    } else {
        rules.move_name(Cell::new(0, col))
    }
}

/// Whether a move's name says its row.
pub fn has_row_labels(rules: Rules) -> bool {
    let corner = Cell::new(0, 0);
    rules.move_name(corner) == rules.cell_name(corner)
}
