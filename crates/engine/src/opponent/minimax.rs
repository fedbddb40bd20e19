//! Perfect play on freestyle boards of at most nine cells, by minimax on bit masks.
//!
//! The solver would give the same moves. But this takes microseconds from a cold start, so it needs
//! no budget, and `best` cannot lose tic-tac-toe for want of time. Its own board pays in
//! `bench/package.mjs`, on the row for `bestMove`.

use crate::rules::{MINIMAX_CELLS, Position, Rules};
use crate::search::{Bits, Random};

const POWERS_OF_THREE: [usize; MINIMAX_CELLS + 1] =
    [1, 3, 9, 27, 81, 243, 729, 2_187, 6_561, 19_683];
const UNKNOWN: i8 = i8::MIN;

/// The fastest win, the longest defence, or the draw that leaves the most losing replies.
pub(super) fn choose(position: &Position, random: &mut Random) -> Option<usize> {
    let rules = position.rules();
    let mut root = Node {
        mover: 0,
        waiter: 0,
        empty: 0,
        index: 0,
        digit: 1,
    };
    for (number, cell) in rules.cells().enumerate() {
        match position.at(cell) {
            None => root.empty |= 1 << number,
            Some(player) if player == position.to_move() => root.mover |= 1 << number,
            Some(_) => root.waiter |= 1 << number,
        }
    }
    let mut minimax = Minimax::new(rules);
    let mut merit = |cell| {
        let (value, after) = (minimax.value_of_move(root, cell), root.after(cell));
        let replies = cells(if value == 0 { after.empty } else { 0 });
        (
            value,
            replies
                .filter(|&reply| minimax.value_of_move(after, reply) < 0)
                .count(),
        )
    };
    let merits: Vec<_> = cells(root.empty).map(|cell| (cell, merit(cell))).collect();
    let most = merits.iter().map(|&(_, merit)| merit).max()?;
    let best: Vec<_> = merits.iter().filter(|&&(_, merit)| merit == most).collect();
    random.pick(&best).map(|&(cell, _)| cell)
}

/// A position, as a bit for each cell.
#[derive(Clone, Copy)]
struct Node {
    mover: u16,
    waiter: u16,
    empty: u16,
    /// The moves since the root, as a number with a ternary digit for each cell.
    index: usize,
    /// The mover's digit: 1 or 2.
    digit: usize,
}

impl Node {
    fn after(self, cell: usize) -> Self {
        Self {
            mover: self.waiter,
            waiter: self.mover | 1 << cell,
            empty: self.empty ^ 1 << cell,
            index: self.index + self.digit * POWERS_OF_THREE[cell],
            digit: 3 - self.digit,
        }
    }
}

/// A value is 0 for a draw. A win is worth the number of cells that were empty before its last move.
struct Minimax {
    /// For each set of one player's marks, the cells that would complete a line.
    completing: [u16; 1 << MINIMAX_CELLS],
    values: Vec<i8>,
}

impl Minimax {
    fn new(rules: Rules) -> Self {
        let mut completing = [0; 1 << MINIMAX_CELLS];
        for window in rules.lines().flat_map(|(_, line)| line.windows(rules.k())) {
            let line: u16 = window.cells().map(|cell| 1 << cell).sum();
            for cell in window.cells() {
                completing[usize::from(line ^ 1 << cell)] |= 1 << cell;
            }
        }
        // What completes a line for some marks still does so with any one more.
        for marks in 1..completing.len() {
            for cell in cells(marks as u16) {
                completing[marks] |= completing[marks ^ 1 << cell];
            }
        }
        Self {
            completing,
            values: vec![UNKNOWN; POWERS_OF_THREE[rules.area()]],
        }
    }

    fn wins(&self, marks: u16, node: Node) -> u16 {
        self.completing[usize::from(marks)] & node.empty
    }

    fn value_of_move(&mut self, node: Node, cell: usize) -> i8 {
        if self.wins(node.mover, node) >> cell & 1 == 1 {
            node.empty.count_ones() as i8
        } else {
            -self.value(node.after(cell))
        }
    }

    fn value(&mut self, node: Node) -> i8 {
        if self.wins(node.mover, node) != 0 {
            return node.empty.count_ones() as i8;
        }
        if self.values[node.index] == UNKNOWN {
            // Where there is a threat, any move but a block loses at once.
            let threats = self.wins(node.waiter, node);
            let moves = cells(if threats == 0 { node.empty } else { threats });
            let value = moves.map(|cell| -self.value(node.after(cell))).max();
            self.values[node.index] = value.unwrap_or(0);
        }
        self.values[node.index]
    }
}

/// The numbers of the bits that are set.
fn cells(mask: u16) -> impl Iterator<Item = usize> {
    u64::from(mask).members()
}
