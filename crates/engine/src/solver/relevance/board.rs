//! A board of any size that keeps each side's live lines sorted by the marks they lack.

use crate::rules::{Cell, Player, Rules};

/// A cell's number, row by row from the top left.
pub(super) type Index = usize;

/// `direction * cells + first cell`. A line is a window of `k` cells.
pub(super) type Line = u16;

/// Where a side could win with its next move.
#[derive(Clone, Copy)]
pub(super) enum Threats {
    None,
    One(Index),
    /// Two of the cells.
    Several(Index, Index),
}

/// What one side has made of one line.
#[derive(Clone, Copy)]
struct Progress {
    missing: u8,
    /// The marks that stop the side from winning here: the other side's in the line and, under
    /// the exact rule, its own next to either end. A line with none is live.
    spoilers: u8,
    /// Where the line stands in its list, while it is live.
    place: u16,
}

#[derive(Clone)]
struct Side {
    progress: Vec<Progress>,
    /// The live lines, listed by how many marks they lack.
    live: Vec<Vec<Line>>,
}

impl Side {
    /// Adds to a line's counts, and moves it to the list where it then belongs.
    fn update(&mut self, line: usize, missing: i8, spoilers: i8) {
        let old = self.progress[line];
        if old.spoilers == 0 {
            let list = &mut self.live[usize::from(old.missing)];
            list.swap_remove(usize::from(old.place));
            if let Some(&moved) = list.get(usize::from(old.place)) {
                self.progress[usize::from(moved)].place = old.place;
            }
        }
        let new = &mut self.progress[line];
        new.missing = old.missing.wrapping_add_signed(missing);
        new.spoilers = old.spoilers.wrapping_add_signed(spoilers);
        if new.spoilers == 0 {
            let list = &mut self.live[usize::from(new.missing)];
            new.place = list.len() as u16;
            list.push(line as Line);
        }
    }
}

/// The marks and the live lines. A move costs O(k), whatever the area.
pub(super) struct Board {
    pub(super) rules: Rules,
    marks: Vec<Option<Player>>,
    /// The number of empty cells in each column.
    room: Vec<usize>,
    empty: usize,
    /// From one cell of a line to the next: right, down, down right, down left.
    steps: [usize; 4],
    sides: [Side; 2],
}

impl Board {
    pub(super) fn new(rules: Rules) -> Self {
        let (rows, cols, k) = (rules.rows(), rules.cols(), rules.k());
        let cells = rows * cols;
        let unlisted = Progress {
            missing: k as u8,
            spoilers: 1,
            place: 0,
        };
        let side = Side {
            progress: vec![unlisted; 4 * cells],
            live: vec![Vec::new(); k + 1],
        };
        let mut board = Self {
            rules,
            marks: vec![None; cells],
            room: vec![rows; cols],
            empty: cells,
            steps: [1, cols, cols + 1, cols - 1],
            sides: [side.clone(), side],
        };
        for first in 0..cells {
            for (direction, (_, ahead)) in board.reach(first).into_iter().enumerate() {
                if ahead + 1 >= k {
                    board
                        .sides
                        .iter_mut()
                        .for_each(|side| side.update(direction * cells + first, 0, -1));
                }
            }
        }
        board
    }

    pub(super) fn cells(&self) -> usize {
        self.marks.len()
    }

    pub(super) fn empty(&self) -> usize {
        self.empty
    }

    pub(super) fn at(&self, index: Index) -> Option<Player> {
        self.marks[index]
    }

    pub(super) fn cell(&self, index: Index) -> Cell {
        self.rules.cell(index)
    }

    pub(super) fn place(&mut self, index: Index, player: Player) {
        self.marks[index] = Some(player);
        self.room[index % self.rules.cols()] -= 1;
        self.empty -= 1;
        self.count(index, player, 1);
    }

    pub(super) fn take_back(&mut self, index: Index) {
        if let Some(player) = self.marks[index].take() {
            self.room[index % self.rules.cols()] += 1;
            self.empty += 1;
            self.count(index, player, -1);
        }
    }

    /// Counts a mark in (`change` is 1) or out (-1) of every line that it touches.
    fn count(&mut self, index: Index, player: Player, change: i8) {
        let (k, cells, reach) = (self.rules.k(), self.cells(), self.reach(index));
        let [x, o] = &mut self.sides;
        let (own, other) = if player == Player::X { (x, o) } else { (o, x) };
        for (direction, (behind, ahead)) in reach.into_iter().enumerate() {
            let (here, step) = (direction * cells + index, self.steps[direction]);
            for back in (k - 1).saturating_sub(ahead)..(behind + 1).min(k) {
                own.update(here - back * step, -change, 0);
                other.update(here - back * step, 0, change);
            }
            if self.rules.exact() && ahead >= k {
                own.update(here + step, 0, change);
            }
            if self.rules.exact() && behind >= k {
                own.update(here - k * step, 0, change);
            }
        }
    }

    /// For each direction, how many cells lie behind `index` and ahead of it.
    fn reach(&self, index: Index) -> [(usize, usize); 4] {
        let Cell { row: up, col: left } = self.cell(index);
        let (down, right) = (self.rules.rows() - 1 - up, self.rules.cols() - 1 - left);
        [
            (left, right),
            (up, down),
            (up.min(left), down.min(right)),
            (up.min(right), down.min(left)),
        ]
    }

    /// The live lines of `player` that lack exactly `missing` marks.
    pub(super) fn lines(&self, player: Player, missing: usize) -> &[Line] {
        self.sides[player.index()]
            .live
            .get(missing)
            .map_or(&[], Vec::as_slice)
    }

    pub(super) fn is_live(&self, player: Player, line: Line) -> bool {
        self.sides[player.index()].progress[usize::from(line)].spoilers == 0
    }

    /// The lines along each row, column and diagonal, in order.
    pub(super) fn strips(&self) -> impl Iterator<Item = impl ExactSizeIterator<Item = Line>> {
        let starts = (0..self.cells()).flat_map(|first| {
            self.reach(first)
                .into_iter()
                .enumerate()
                .map(move |(direction, reach)| (first, direction, reach))
        });
        starts
            .filter(|&(_, _, (behind, ahead))| behind == 0 && ahead + 1 >= self.rules.k())
            .map(move |(first, direction, (_, ahead))| {
                (0..ahead + 2 - self.rules.k()).map(move |along| {
                    (direction * self.cells() + first + along * self.steps[direction]) as Line
                })
            })
    }

    pub(super) fn direction(&self, line: Line) -> usize {
        self.start(line).0
    }

    pub(super) fn first_cell(&self, line: Line) -> Index {
        self.start(line).1
    }

    /// A line's direction and first cell.
    fn start(&self, line: Line) -> (usize, Index) {
        (
            usize::from(line) / self.cells(),
            usize::from(line) % self.cells(),
        )
    }

    /// The empty cells of a line.
    pub(super) fn gaps(&self, line: Line) -> impl Iterator<Item = Index> {
        let (direction, first) = self.start(line);
        let step = self.steps[direction];
        (0..self.rules.k())
            .map(move |along| first + along * step)
            .filter(|&index| self.marks[index].is_none())
    }

    /// The empty cells next to a line's ends.
    pub(super) fn flanks(&self, line: Line) -> impl Iterator<Item = Index> {
        let (direction, first) = self.start(line);
        let (k, step, (behind, ahead)) = (
            self.rules.k(),
            self.steps[direction],
            self.reach(first)[direction],
        );
        let flanks = [
            (behind > 0).then(|| first - step),
            (ahead >= k).then(|| first + k * step),
        ];
        flanks
            .into_iter()
            .flatten()
            .filter(|&index| self.marks[index].is_none())
    }

    /// The empty cells that are at most `k - 1` steps from `index` in some direction.
    pub(super) fn star(&self, index: Index) -> impl Iterator<Item = Index> {
        let far = self.rules.k() - 1;
        let rays = self.reach(index).into_iter().zip(self.steps).flat_map(
            move |((behind, ahead), step)| {
                let (behind, ahead) = (behind.min(far), ahead.min(far));
                (0..=behind + ahead).map(move |along| index - behind * step + along * step)
            },
        );
        rays.filter(|&index| self.marks[index].is_none())
    }

    /// The number of actions. An action is what a player chooses: with gravity a column, else a cell.
    pub(super) fn actions(&self) -> usize {
        if self.rules.gravity() {
            self.rules.cols()
        } else {
            self.cells()
        }
    }

    pub(super) fn action_of(&self, index: Index) -> usize {
        if self.rules.gravity() {
            index % self.rules.cols()
        } else {
            index
        }
    }

    /// The cell that a move at `action` fills, if there is room.
    pub(super) fn landing(&self, action: usize) -> Option<Index> {
        if self.rules.gravity() {
            self.room[action]
                .checked_sub(1)
                .map(|row| row * self.rules.cols() + action)
        } else {
            self.marks[action].is_none().then_some(action)
        }
    }

    /// Whether the empty cell `index` can be played now.
    pub(super) fn is_playable(&self, index: Index) -> bool {
        !self.rules.gravity()
            || self
                .marks
                .get(index + self.rules.cols())
                .is_none_or(Option::is_some)
    }

    pub(super) fn threats(&self, player: Player) -> Threats {
        let mut cells = self
            .lines(player, 1)
            .iter()
            .flat_map(|&line| self.gaps(line))
            .filter(|&gap| self.is_playable(gap));
        let Some(first) = cells.next() else {
            return Threats::None;
        };
        cells
            .find(|&gap| gap != first)
            .map_or(Threats::One(first), |second| {
                Threats::Several(first, second)
            })
    }

    /// Whether the lines show that `attacker` cannot win within `moves`.
    ///
    /// Only lines that lack at most `moves` marks can be finished. Without gravity there is also
    /// the bound of Erdős and Selfridge: weigh a line that lacks `m` marks as 2^-m. A defender
    /// who always takes the heaviest cell keeps the sum from rising over a pair of moves, so from
    /// below 1 on its own turn it never lets a line fill. The attacker's move at most doubles the
    /// sum. The exact rule only takes lines away, so the bound holds under it.
    pub(super) fn is_hopeless(
        &self,
        attacker: Player,
        moves: usize,
        attacker_to_move: bool,
    ) -> bool {
        const ONE: u64 = 1 << 40;
        let weigh =
            |missing: usize| self.lines(attacker, missing).len() as u64 * (ONE >> missing.min(40));
        let sum: u64 = (1..=moves.min(self.rules.k())).map(weigh).sum();
        sum < if self.rules.gravity() {
            1
        } else {
            ONE >> u32::from(attacker_to_move)
        }
    }
}
