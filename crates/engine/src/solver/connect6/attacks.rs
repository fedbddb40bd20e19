//! The turns that make two threats or more.

use super::board::{Board, STONE_WORK, TURN};
use super::threats::stones_to_stop;
use crate::search::{Budget, Exhausted};

/// What a stone is worth in a window of its own side, from one that lacks one stone on. A stone
/// that is to spare should prepare the next threat, rather than add to one that will be stopped.
const BUILDING: [i32; 5] = [1, 1, 12, 8, 2];
/// The same in a window of the defender's, whose blocks might otherwise make threats.
const SPOILING: [i32; 4] = [1, 1, 6, 1];

/// If one stone makes a double threat, the other is tried on so many cells.
const SPARE_CELLS: usize = 3;

/// An attack costs one unit of effort, and this much more if it does not build on the last one.
const DETOUR: u8 = 2;

/// The stones of the rest of a turn. If one is left, both are the same cell.
pub(super) type Stones = [usize; 2];

#[derive(Clone, Copy)]
pub(super) struct Attack {
    pub(super) stones: Stones,
    pub(super) effort: u8,
    priority: i32,
}

/// Ways for the mover to end its turn with every threat against it stopped, and with threats that
/// take two stones or more to stop. The mover cannot win in this turn.
pub(super) struct Attacks {
    /// One that takes three, and so wins.
    pub(super) triple: Option<Stones>,
    doubles: Vec<Attack>,
    /// The attack that these follow.
    last: Option<Stones>,
    /// Double threats that cost more are left out.
    effort: u8,
}

impl Attacks {
    pub(super) fn of(
        board: &mut Board,
        last: Option<Stones>,
        effort: u8,
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        let mut attacks = Self {
            triple: None,
            doubles: Vec::new(),
            last,
            effort,
        };
        if board.left() == 1 {
            attacks.add_last_stones(board, None, 0, &[]);
            return Ok(attacks);
        }
        let blocks = board.blocks();
        let firsts = blocks
            .clone()
            .map_or_else(|| threatening_cells(board), Vec::from_iter);
        for (tried, &first) in firsts.iter().enumerate() {
            budget.spend(2 * STONE_WORK)?;
            let first_promise = promise(board, first);
            board.place(first);
            attacks.add_last_stones(board, Some(first), first_promise, &firsts[..tried]);
            board.take_back(first);
            if attacks.triple.is_some() {
                return Ok(attacks);
            }
        }
        if blocks.is_none() && effort > 0 {
            attacks.add_open_fours(board, &firsts);
        }
        Ok(attacks)
    }

    pub(super) fn take_best(&mut self) -> Option<Attack> {
        let best = (0..self.doubles.len()).max_by_key(|&index| self.doubles[index].priority)?;
        Some(self.doubles.swap_remove(best))
    }

    /// Adds the pairs that make a double threat in one line, of which neither is among `tried`.
    fn add_open_fours(&mut self, board: &Board, tried: &[usize]) {
        for window in board.open_windows(board.mover(), 2 * TURN) {
            let mut inner = board.gaps(window).skip(2);
            if let (Some(first), Some(second)) = (inner.next(), inner.next())
                && !tried.contains(&first)
                && !tried.contains(&second)
            {
                let builds_on = |last| board.passes_through(window, last);
                let priority = promise(board, first) + promise(board, second);
                self.add([first, second], self.last.is_none_or(builds_on), priority);
            }
        }
    }

    /// Adds the attacks that the turn's last stone completes, on any cell but those `tried`.
    fn add_last_stones(
        &mut self,
        board: &mut Board,
        first: Option<usize>,
        first_promise: i32,
        tried: &[usize],
    ) {
        let mover = board.mover();
        let (made, mut threats) = (board.threats(mover, TURN), Vec::new());
        let mut cells = threatening_cells(board);
        if let Some(blocks) = board.blocks() {
            cells = blocks.collect();
        } else if stones_to_stop(&made) >= TURN {
            add_spare_cells(board, &mut cells);
        }
        for &cell in cells.iter().filter(|cell| !tried.contains(cell)) {
            threats.clear();
            threats.extend(made.iter().map(|&[one, other]| match cell {
                _ if cell == one => [other; 2],
                _ if cell == other => [one; 2],
                _ => [one, other],
            }));
            for &window in board.windows(mover, TURN + 1) {
                if board.gaps(window).any(|gap| gap == cell) {
                    let mut gaps = board.gaps(window).filter(|&gap| gap != cell);
                    threats.extend(gaps.next().zip(gaps.next()).map(<[usize; 2]>::from));
                }
            }
            let stones = [first.unwrap_or(cell), cell];
            match stones_to_stop(&threats) {
                0 | 1 => {}
                TURN if self.effort == 0 => {}
                TURN => {
                    let builds_on = |last| {
                        let threes = board.windows(mover, TURN + 1).iter();
                        let mut used = threes
                            .filter(|&&window| board.gaps(window).any(|gap| gap == cell))
                            .chain(board.windows(mover, TURN));
                        used.any(|&window| board.passes_through(window, last))
                    };
                    let priority = first_promise + promise(board, cell);
                    self.add(stones, self.last.is_none_or(builds_on), priority);
                }
                _ => return self.triple = Some(stones),
            }
        }
    }

    fn add(&mut self, stones: Stones, builds_on_last: bool, priority: i32) {
        let effort = if builds_on_last { 1 } else { 1 + DETOUR };
        if effort <= self.effort {
            self.doubles.push(Attack {
                stones,
                effort,
                priority,
            });
        }
    }
}

/// The cells on which one stone of the mover's makes a threat.
fn threatening_cells(board: &Board) -> Vec<usize> {
    let mut cells = Vec::new();
    for &window in board.windows(board.mover(), TURN + 1) {
        for cell in board.gaps(window) {
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
    }
    cells
}

/// Adds the best few cells for a stone that need not make a threat.
fn add_spare_cells(board: &mut Board, cells: &mut Vec<usize>) {
    let mut best = [(0, 0); SPARE_CELLS];
    board.weigh([&BUILDING, &SPOILING], |cell, weight| {
        let mut entry = (weight, cell);
        for kept in &mut best {
            (*kept, entry) = (entry.max(*kept), entry.min(*kept));
        }
    });
    for (weight, cell) in best {
        if weight > 0 && !cells.contains(&cell) {
            cells.push(cell);
        }
    }
}

/// How much a stone of the mover's on `cell` does for later threats.
fn promise(board: &Board, cell: usize) -> i32 {
    let mut sum = 0;
    board.lacking_through(cell, board.mover(), |lacking| {
        sum += BUILDING.get(lacking - 1).unwrap_or(&0);
    });
    sum
}
