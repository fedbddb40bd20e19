//! The reflections and rotations of a board.

use super::{Cell, Rules, Variant};

/// Where each symmetry of the rules takes a cell. The identity comes first. A square has eight
/// and another rectangle four, but gravity leaves only the mirroring of columns.
pub(crate) fn symmetries(rules: Rules) -> impl Iterator<Item = impl Fn(Cell) -> Cell> {
    // Every rule is named, so that a new one does not compile until it has been thought about.
    let Rules {
        rows,
        cols,
        gravity,
        k: _,
        players: _,
        exact: _,
        first: _,
        variant:
            Variant::Plain
            | Variant::Renju
            | Variant::Caro
            | Variant::Misere
            | Variant::Vanishing
            | Variant::Ultimate
            | Variant::Connect6,
    } = rules;
    let (rows, cols) = (usize::from(rows), usize::from(cols));
    let count: u8 = match (gravity, rows == cols) {
        (true, _) => 2,
        (false, false) => 4,
        (false, true) => 8,
    };
    // The bits of a symmetry's number mirror the columns, mirror the rows, and transpose.
    (0..count).map(move |number| {
        move |Cell { row, col }| {
            let col = if number & 1 == 0 { col } else { cols - 1 - col };
            let row = if number & 2 == 0 { row } else { rows - 1 - row };
            if number & 4 == 0 {
                Cell::new(row, col)
            } else {
                Cell::new(col, row)
            }
        }
    })
}
