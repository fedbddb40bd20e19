//! A position of Connect6, as lists of windows.
//!
//! A *window* is `k` cells in a line. It belongs to a player while it holds that player's stones
//! and no others. Each player's windows are listed by the number of stones that they lack, so a
//! search looks only near the stones, however large the board is.

use crate::rules::{CONNECT6_MOST_K, Player, Position};
use crate::search::scramble;

/// The stones of a whole turn.
pub(crate) const TURN: usize = 2;

/// The rough cost of a node that places a stone, as a budget counts it.
pub(crate) const STONE_WORK: u32 = 8;

/// A place that no window has. Both players hold it in a window that runs off the board.
const OFF_BOARD: u16 = 1 << CONNECT6_MOST_K;

#[derive(Clone, Copy)]
struct Window {
    /// For each player, a bit for each place that it holds.
    stones: [u16; 2],
    /// The number of empty cells.
    lacking: u8,
    /// Where it is in its owner's list.
    slot: u16,
}

/// Cells go by their index in reading order. A window's number is four times the sum of `margin`
/// and its first cell, plus its direction.
pub(crate) struct Board {
    k: usize,
    steps: [usize; 4],
    /// Room for the windows that would begin before the first cell.
    margin: usize,
    windows: Vec<Window>,
    /// For each player, and each number of stones lacking. Empty windows are in no list.
    lists: [[Vec<u16>; CONNECT6_MOST_K + 1]; 2],
    /// Counts the stones of a round of two turns, from X's first.
    phase: usize,
    key: u64,
    /// Where [`Self::weigh`] adds up each cell's weight. All zero between calls.
    weights: Vec<i32>,
    weighed: Vec<u16>,
}

impl Board {
    pub(crate) fn new(position: &Position) -> Self {
        let rules = position.rules();
        let (k, steps) = (rules.k(), rules.steps());
        let margin = (k - 1) * (rules.cols() + 1);
        let off_board = Window {
            stones: [OFF_BOARD; 2],
            lacking: k as u8,
            slot: 0,
        };
        let mut board = Self {
            k,
            steps,
            margin,
            windows: vec![off_board; 4 * (margin + rules.area())],
            lists: Default::default(),
            phase: TURN * position.to_move().index() + TURN - position.moves_left_in_turn(),
            key: 0,
            weights: vec![0; rules.area()],
            weighed: Vec::new(),
        };
        for (direction, line) in rules.lines() {
            for window in line.windows(k) {
                board.windows[4 * (margin + window.first) + direction].stones = [0; 2];
            }
        }
        for (cell, player) in position.board().marks() {
            board.put(cell, player);
        }
        board
    }

    pub(super) fn area(&self) -> usize {
        self.weights.len()
    }

    pub(crate) fn mover(&self) -> Player {
        Player::from_index(self.phase / TURN)
    }

    /// The stones that the mover has left in this turn.
    pub(crate) fn left(&self) -> usize {
        TURN - self.phase % TURN
    }

    /// Two positions may, very rarely, share a key.
    pub(super) fn key(&self) -> u64 {
        self.key ^ self.phase as u64
    }

    /// Puts the mover's stone on an empty cell.
    pub(crate) fn place(&mut self, cell: usize) {
        self.put(cell, self.mover());
        self.phase = (self.phase + 1) % (2 * TURN);
    }

    /// Takes back the last stone.
    pub(crate) fn take_back(&mut self, cell: usize) {
        self.phase = (self.phase + 2 * TURN - 1) % (2 * TURN);
        let (own, other) = (self.mover().index(), self.mover().other().index());
        self.key ^= scramble((2 * cell + own + 1) as u64);
        for direction in 0..4 {
            for place in 0..self.k {
                let number = self.window_at(cell, direction, place);
                let window = &mut self.windows[number];
                window.stones[own] ^= 1 << place;
                window.lacking += 1;
                let (stones, lacking) = (window.stones, usize::from(window.lacking));
                if stones[other] == 0 {
                    self.unlist(number, own, lacking - 1);
                    if stones[own] != 0 {
                        self.list(number, own, lacking);
                    }
                } else if stones[own] == 0 {
                    self.list(number, other, lacking);
                }
            }
        }
    }

    /// Runs `search` as if the mover had given up the rest of its turn.
    pub(crate) fn after_pass<T>(&mut self, search: impl FnOnce(&mut Self) -> T) -> T {
        let next = TURN * self.mover().other().index();
        let phase = std::mem::replace(&mut self.phase, next);
        let result = search(self);
        self.phase = phase;
        result
    }

    fn put(&mut self, cell: usize, player: Player) {
        let (own, other) = (player.index(), player.other().index());
        self.key ^= scramble((2 * cell + own + 1) as u64);
        for direction in 0..4 {
            for place in 0..self.k {
                let number = self.window_at(cell, direction, place);
                let window = &mut self.windows[number];
                let (stones, lacking) = (window.stones, usize::from(window.lacking));
                window.stones[own] ^= 1 << place;
                window.lacking -= 1;
                if stones[other] == 0 {
                    if stones[own] != 0 {
                        self.unlist(number, own, lacking);
                    }
                    self.list(number, own, lacking - 1);
                } else if stones[own] == 0 {
                    self.unlist(number, other, lacking);
                }
            }
        }
    }

    /// The window in which `cell` has this `place`.
    #[inline]
    fn window_at(&self, cell: usize, direction: usize, place: usize) -> usize {
        4 * (self.margin + cell - place * self.steps[direction]) + direction
    }

    #[inline]
    fn list(&mut self, number: usize, owner: usize, lacking: usize) {
        let list = &mut self.lists[owner][lacking];
        self.windows[number].slot = list.len() as u16;
        list.push(number as u16);
    }

    #[inline]
    fn unlist(&mut self, number: usize, owner: usize, lacking: usize) {
        let (list, slot) = (&mut self.lists[owner][lacking], self.windows[number].slot);
        if let Some(last) = list.pop()
            && let Some(entry) = list.get_mut(usize::from(slot))
        {
            *entry = last;
            self.windows[usize::from(last)].slot = slot;
        }
    }

    /// The windows of `owner` that lack so many stones.
    pub(crate) fn windows(&self, owner: Player, lacking: usize) -> &[u16] {
        &self.lists[owner.index()][lacking]
    }

    /// The fewest stones that a window of `owner` lacks, if that is at most `most`.
    pub(crate) fn fewest_lacking(&self, owner: Player, most: usize) -> Option<usize> {
        (1..=most.min(self.k - 1)).find(|&lacking| !self.windows(owner, lacking).is_empty())
    }

    /// The windows that hold no stone, if `stones` are enough to fill one. This takes time in
    /// proportion to the board.
    pub(super) fn empty_windows(&self, stones: usize) -> impl Iterator<Item = u16> {
        let count = if stones < self.k {
            0
        } else {
            self.windows.len()
        };
        (0..count as u16).filter(|&number| self.windows[usize::from(number)].stones == [0; 2])
    }

    /// The empty cells of a window.
    #[inline]
    pub(super) fn gaps(&self, window: u16) -> impl Iterator<Item = usize> + use<> {
        let number = usize::from(window);
        let (first, step) = (number / 4 - self.margin, self.steps[number % 4]);
        let [x, o] = self.windows[number].stones;
        let mut places = !(x | o) & ((1 << self.k) - 1);
        std::iter::from_fn(move || {
            let place = (places != 0).then(|| places.trailing_zeros() as usize)?;
            places &= places - 1;
            Some(first + place * step)
        })
    }

    /// The windows of `owner` that lack so many stones, begin with two empty cells, and are still
    /// its own when moved two cells on, over two more empty ones. Filling the other gaps of such
    /// a window leaves it open at both ends, as an open four is.
    pub(crate) fn open_windows(&self, owner: Player, lacking: usize) -> impl Iterator<Item = u16> {
        let windows = self.windows(owner, lacking).iter().copied();
        windows.filter(move |&window| {
            let number = usize::from(window);
            let stones = self.windows[number].stones;
            let onward = self.windows.get(number + 8 * self.steps[number % 4]);
            stones[owner.index()].trailing_zeros() >= 2
                && onward.is_some_and(|onward| onward.stones == stones.map(|bits| bits >> 2))
        })
    }

    /// Calls `each` with the stones lacking in each window through `cell` that `owner` could fill.
    pub(super) fn lacking_through(&self, cell: usize, owner: Player, mut each: impl FnMut(usize)) {
        for direction in 0..4 {
            for place in 0..self.k {
                let window = self.windows[self.window_at(cell, direction, place)];
                if window.stones[owner.other().index()] == 0 {
                    each(window.lacking.into());
                }
            }
        }
    }

    /// Whether one of `cells` lies in `window`.
    pub(super) fn passes_through(&self, window: u16, cells: [usize; 2]) -> bool {
        let number = usize::from(window);
        let (first, step) = (number / 4 - self.margin, self.steps[number % 4]);
        (0..self.k).any(|place| cells.contains(&(first + place * step)))
    }

    /// Gives each empty cell the sum of the weights of the windows through it, and calls `each`
    /// with the cells that get any. `weights` are for the mover's windows and for the other
    /// player's, from those that lack one stone on, and are positive. Later windows are left out.
    pub(crate) fn weigh(&mut self, weights: [&[i32]; 2], mut each: impl FnMut(usize, i32)) {
        let mut sums = std::mem::take(&mut self.weights);
        let mut weighed = std::mem::take(&mut self.weighed);
        let owners = [self.mover(), self.mover().other()];
        for (owner, weights) in owners.into_iter().zip(weights) {
            for (windows, weight) in self.lists[owner.index()][1..].iter().zip(weights) {
                for cell in windows.iter().flat_map(|&window| self.gaps(window)) {
                    if sums[cell] == 0 {
                        weighed.push(cell as u16);
                    }
                    sums[cell] += weight;
                }
            }
        }
        for cell in weighed.drain(..).map(usize::from) {
            each(cell, std::mem::take(&mut sums[cell]));
        }
        (self.weights, self.weighed) = (sums, weighed);
    }
}
