//! The opening book of Connect Four: scores that the solver proved beforehand.
//!
//! `docs/opening-book.md` says what it covers, and `examples/opening_book` generates it.

mod table;

use std::sync::LazyLock;

use self::table::Table;
#[cfg(feature = "tuning")]
pub use self::table::pack;
use super::node::{Node, Score};
use super::shape::{ConnectFour, Shape};
use crate::rules::{Position, Rules};

/// The search looks in the book wherever at least this many cells are free, and else only at its
/// root.
pub(super) const FEWEST_FREE: i32 = 42 - table::LAST_LAYER;

const SHAPE: ConnectFour = ConnectFour { has_book: true };

struct Book {
    table: Table,
    /// Single positions, sorted by key.
    lines: Vec<(u64, Score)>,
}

static BOOK: LazyLock<Book> = LazyLock::new(|| {
    let mut lines: Vec<_> = include_str!("lines.txt")
        .lines()
        .filter_map(entry)
        .collect();
    lines.sort_unstable();
    Book {
        table: Table::new(include_bytes!("table.bin")),
        lines,
    }
});

/// The exact score, if the book has this position or its mirror image.
pub(super) fn score(node: &Node<u64>) -> Option<Score> {
    BOOK.table.get(node).or_else(|| {
        let place = BOOK.lines.binary_search_by_key(&key(node), |&(key, _)| key);
        Some(BOOK.lines[place.ok()?].1)
    })
}

fn key(node: &Node<u64>) -> u64 {
    let key = node.key(&SHAPE);
    key.min(SHAPE.mirror(key))
}

/// Reads `MOVES VERDICT`, such as `4453 X18`. The verdict is a win.
fn entry(line: &str) -> Option<(u64, Score)> {
    let (moves, verdict) = line.split_once(' ')?;
    let mut position = Position::new(Rules::CONNECT_FOUR);
    for digit in moves.bytes() {
        position.place(position.board().landing(usize::from(digit - b'1'))?);
    }
    let node = Node::new(&SHAPE, &position);
    let length: i32 = verdict[1..].parse().ok()?;
    let score = if verdict.starts_with(position.to_move().letter()) {
        node.win_in(2 * length - 1)
    } else {
        -node.win_in(2 * length)
    };
    Some((key(&node), score))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_read() {
        assert_eq!(BOOK.lines.len(), include_str!("lines.txt").lines().count());
    }
}
