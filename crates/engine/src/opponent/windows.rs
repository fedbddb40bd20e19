//! A position under any rules, with what each cell is worth to each player.
//!
//! A *window* is `k` cells in a line. It belongs to a player while it holds that player's marks
//! and no others, and is worth more the fewer it lacks.

use std::ops::Range;

use super::table::{mark_key, memory_key};
use crate::limits;
use crate::rules::{Board, Player, Position, Rules, Run};

/// The players, and nobody, who owns the empty windows.
const MAX_OWNERS: usize = limits::PLAYERS + 1;

/// Window weight to a point of score. A window that lacks one mark is then worth about 130 points.
pub(super) const WEIGHT_PER_POINT: i32 = 32;

/// Where a line loses, the urgency of a cell that is in nobody's window.
const HARMLESS: i32 = 100_000;

fn number(owner: Option<Player>) -> usize {
    owner.map_or(0, Player::number).into()
}

/// A sum over windows: `lacking one mark:16 | lacking two marks:16 | weight:32`. The largest
/// board has fewer than 40,000 windows, so no field overflows into the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Worth(u64);

impl Worth {
    /// A window's weight quadruples with each of its last few marks. The small term for every mark
    /// gives direction when `k` is so large that no window is nearly full.
    fn of_window(marks: usize, k: usize) -> Self {
        let lacking = k - marks;
        let weight = (16_384_u64 >> (2 * lacking).min(15)) + 4 * marks as u64 + 1;
        Self(u64::from(lacking == 1) << 48 | u64::from(lacking == 2) << 32 | weight)
    }

    /// Whether one more mark completes a window.
    pub(super) fn wins(self) -> bool {
        self.0 >> 48 != 0
    }

    /// Whether one more mark leaves a window a single mark short.
    pub(super) fn threatens(self) -> bool {
        (self.0 >> 32) as u16 != 0
    }

    /// How many windows lack one mark or two.
    pub(super) fn nearly_full(self) -> usize {
        usize::from((self.0 >> 48) as u16) + usize::from((self.0 >> 32) as u16)
    }

    pub(super) fn weight(self) -> i32 {
        self.0 as i32
    }
}

/// Cells go by their index in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Windows {
    position: Position,
    /// For each cell and then each owner, the windows through that cell.
    worths: Vec<Worth>,
    totals: [Worth; MAX_OWNERS],
    marks_key: u64,
}

impl Windows {
    /// Takes time in proportion to the cells, whatever `k` is.
    pub(super) fn new(position: &Position) -> Self {
        Self::noticing(position, &mut || true)
    }

    /// The position as it looks to someone who overlooks whole rows, columns and diagonals:
    /// `notices` is asked once for each. Such a view is only for reading, not for playing on.
    pub(super) fn noticing(position: &Position, notices: &mut dyn FnMut() -> bool) -> Self {
        let (rules, marks) = (position.rules(), position.board().marks());
        let mut windows = Self {
            position: position.clone(),
            worths: vec![Worth::default(); rules.area() * (rules.players() + 1)],
            totals: [Worth::default(); MAX_OWNERS],
            marks_key: marks.fold(0, |key, (cell, player)| key ^ mark_key(cell, player)),
        };
        for (_, line) in rules.lines().filter(|_| notices()) {
            windows.sweep(line, 0..line.len, 1);
        }
        windows
    }

    pub(super) fn position(&self) -> &Position {
        &self.position
    }

    pub(super) fn board(&self) -> &Board {
        self.position.board()
    }

    pub(super) fn rules(&self) -> Rules {
        self.position.rules()
    }

    pub(super) fn mover(&self) -> Player {
        self.position.to_move()
    }

    /// Whose turn follows the mover's.
    pub(super) fn next(&self) -> Player {
        self.position.after(self.mover())
    }

    /// Nobody, and then each player who can still fill a window.
    pub(super) fn owners(&self) -> impl Iterator<Item = Option<Player>> {
        let all = (0..=self.rules().players() as u8).map(Player::new);
        all.filter(|owner| !owner.is_some_and(|player| self.position.has_left(player)))
    }

    pub(super) fn key(&self) -> u64 {
        let (memory, ply) = (self.position.memory(), self.position.ply());
        let memory = memory.into_iter().enumerate();
        memory.fold(self.marks_key, |key, (place, cell)| {
            key ^ memory_key(ply, place, cell)
        })
    }

    /// The windows of `owner` that pass through `cell`.
    pub(super) fn worth(&self, cell: usize, owner: impl Into<Option<Player>>) -> Worth {
        self.worths[cell * (self.rules().players() + 1) + number(owner.into())]
    }

    /// All the windows of `owner`.
    pub(super) fn total(&self, owner: impl Into<Option<Player>>) -> Worth {
        self.totals[number(owner.into())]
    }

    /// How much a mark of the mover's on `cell` would build and block, without a search.
    pub(super) fn urgency(&self, cell: usize) -> i32 {
        let (mover, next) = (self.mover(), self.next());
        if self.rules().line_loses() {
            // A mark should neither fill its owner's windows nor spoil the other's.
            let harm = 2 * self.worth(cell, mover).weight() + self.worth(cell, next).weight();
            return (HARMLESS - harm - self.worth(cell, None).weight()).max(0);
        }
        if self
            .board()
            .above(cell)
            .is_some_and(|above| self.worth(above, next).wins())
        {
            return 0;
        }
        // In quarters: building comes a little before blocking the next player, and well before
        // blocking later ones, whom others can stop.
        let share = |owner| match owner {
            None => 2,
            Some(player) if player == mover => 5,
            Some(player) if player == next => 4,
            Some(_) => 3,
        };
        let shares = self
            .owners()
            .map(|owner| share(owner) * self.worth(cell, owner).weight());
        1 + shares.sum::<i32>() / 4
    }

    /// The work of a move, as a budget counts it. A move sweeps lines of about 2k cells.
    pub(super) fn move_cost(&self) -> u32 {
        4 * self.rules().k() as u32
    }

    /// Plays a legal move.
    pub(super) fn place(&mut self, cell: usize) {
        let leaving = self.position.leaving();
        self.toggle_keys(cell, leaving);
        self.change(cell, leaving, Position::place);
    }

    /// Takes back the last move.
    pub(super) fn take_back(&mut self, cell: usize) {
        let left = self.position.left();
        self.change(cell, left, Position::take_back);
        self.toggle_keys(cell, left);
    }

    fn toggle_keys(&mut self, cell: usize, leaving: Option<usize>) {
        let key = |cell| mark_key(cell, self.mover());
        self.marks_key ^= key(cell) ^ leaving.map_or(0, key);
    }

    fn change(&mut self, cell: usize, leaving: Option<usize>, change: fn(&mut Position, usize)) {
        self.sweep_around(cell, leaving, -1);
        change(&mut self.position, cell);
        self.sweep_around(cell, leaving, 1);
    }

    /// Sweeps, once each, the windows on which either of two cells bears.
    fn sweep_around(&mut self, cell: usize, other: Option<usize>, sign: i64) {
        // A mark may also bear on the windows that end next to it.
        let flank = usize::from(self.rules().flanks_matter());
        let reach = self.rules().k() - 1 + flank;
        let starts = |place: usize| place.saturating_sub(reach)..place + 1 + flank;
        let lines = self.rules().lines_through(cell);
        for (line, place) in lines {
            self.sweep(line, starts(place), sign);
        }
        let Some(other) = other else { return };
        for ((line, place), swept) in self.rules().lines_through(other).into_iter().zip(lines) {
            let (own, others) = (starts(place), starts(swept.1));
            let rest = if line != swept.0 {
                own
            } else if place < swept.1 {
                own.start..own.end.min(others.start)
            } else {
                own.start.max(others.end)..own.end
            };
            self.sweep(line, rest, sign);
        }
    }

    /// Adds (`sign` 1) or removes (`sign` -1) the windows of `line` that begin at `starts`.
    /// Running sums make this one pass, in place of one for each window.
    fn sweep(&mut self, line: Run, starts: Range<usize>, sign: i64) {
        let k = self.rules().k();
        let starts = starts.start..starts.end.min((line.len + 1).saturating_sub(k));
        if starts.is_empty() {
            return;
        }
        let owners = self.rules().players() + 1;
        // One byte for each player counts that player's marks in the window.
        let board = self.position.board();
        let count = |cell| {
            board
                .at(cell)
                .map_or(0, |player| 1_u64 << (8 * player.index()))
        };
        let head = starts.start..starts.start + k - 1;
        let mut counts: u64 = head.map(|index| count(line.cell(index))).sum();
        let mut covering = [0_u64; MAX_OWNERS];
        // The counts of the window that ends at the current cell trail `k - 1` steps behind.
        let mut trailing = counts;
        for index in starts.start..starts.end + k - 1 {
            let cell = line.cell(index);
            if index < starts.end {
                counts += count(line.cell(index + k - 1));
                let (owner, worth) = claim(board, line, index, counts);
                let change = worth.0.wrapping_mul(sign as u64);
                covering[owner] = covering[owner].wrapping_add(change);
                self.totals[owner].0 = self.totals[owner].0.wrapping_add(change);
                counts -= count(cell);
            }
            for (worth, change) in self.worths[cell * owners..][..owners]
                .iter_mut()
                .zip(&covering)
            {
                worth.0 = worth.0.wrapping_add(*change);
            }
            if index + 1 >= starts.start + k {
                trailing += count(cell);
                let (owner, worth) = claim(board, line, index + 1 - k, trailing);
                covering[owner] = covering[owner].wrapping_sub(worth.0.wrapping_mul(sign as u64));
                trailing -= count(line.cell(index + 1 - k));
            }
        }
    }
}

/// The owner's number and the worth of the window at `start`, whose marks are counted in `counts`.
#[inline]
fn claim(board: &Board, line: Run, start: usize, counts: u64) -> (usize, Worth) {
    let (rules, k) = (board.rules(), board.rules().k());
    if counts == 0 {
        return (0, Worth::of_window(0, k));
    }
    let byte = counts.trailing_zeros() / 8;
    let (owner, marks) = (Player::from_index(byte as usize), counts >> (8 * byte));
    let flanks = || line.flanks(start, k).map(|flank| board.at(flank?));
    if marks > 0xff || rules.flanks_matter() && !rules.wins(owner, flanks()) {
        (0, Worth::default())
    } else {
        (owner.number().into(), Worth::of_window(marks as usize, k))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Variant;
    use crate::search::Random;

    /// Looks at each window through `cell` in turn.
    fn worth_by_scan(board: &Board, cell: usize, owner: Option<Player>) -> Worth {
        let (rules, k) = (board.rules(), board.rules().k());
        let mut sum = 0;
        for (line, place) in rules.lines_through(cell) {
            for start in (0..=place).filter(|start| start + k > place && start + k <= line.len) {
                let marks: Vec<_> = line
                    .part(start, k)
                    .cells()
                    .filter_map(|cell| board.at(cell))
                    .collect();
                let flanks = line.flanks(start, k).map(|flank| board.at(flank?));
                if marks.first().copied() == owner
                    && marks
                        .iter()
                        .all(|&player| Some(player) == owner && rules.wins(player, flanks))
                {
                    sum += Worth::of_window(marks.len(), k).0;
                }
            }
        }
        Worth(sum)
    }

    #[test]
    fn worths_agree_with_a_plain_scan() {
        let mut random = Random::new(3);
        for _ in 0..300 {
            let (rows, cols) = (1 + random.below(7), 1 + random.below(7));
            let rules = Rules::new(rows, cols, 1 + random.below(rows.max(cols))).unwrap();
            let rules = rules.with_players(random.below(9).max(2)).unwrap();
            let rules = rules
                .with_gravity(random.below(3) == 1)
                .unwrap()
                .with_exact(random.below(2) == 1)
                .unwrap();
            let rules = rules
                .with_variant(random.pick(Variant::ALL).unwrap())
                .unwrap_or(rules);
            let mut windows = Windows::new(&Position::new(rules));
            while let Some(cell) = random.pick(&windows.position.legal_moves()) {
                let before = windows.clone();
                windows.place(cell);
                windows.take_back(cell);
                assert_eq!(windows, before);
                windows.place(cell);
                assert_eq!(windows, Windows::new(&windows.position));
                for (cell, owner) in (0..rules.area())
                    .flat_map(|cell| windows.owners().map(move |owner| (cell, owner)))
                {
                    assert_eq!(
                        windows.worth(cell, owner),
                        worth_by_scan(windows.board(), cell, owner)
                    );
                }
            }
        }
    }
}
