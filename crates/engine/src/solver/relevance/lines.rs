//! Each side's live lines, sorted by the marks they lack, on a board of any size.
//!
//! Keeping them beside the referee's board pays in `bench/solver.mjs`, on its rows for 15×15 and
//! 100×100.

use crate::rules::{Board, Player, Rules, Run};

/// `direction * cells + first cell`. A line is a window of `k` cells.
pub(super) type Line = u16;

/// What one side has made of one line.
#[derive(Clone, Copy)]
struct Progress {
    missing: u8,
    /// What stops the side from winning here: the other side's marks in the line, and one
    /// more if the rules object to those on its flanks. A line with none is live.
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
pub(super) struct Lines {
    board: Board,
    sides: [Side; 2],
}

impl Lines {
    pub(super) fn new(rules: Rules) -> Self {
        let (cells, k) = (rules.area(), rules.k());
        let unlisted = Progress {
            missing: k as u8,
            spoilers: 1,
            place: 0,
        };
        let mut side = Side {
            progress: vec![unlisted; 4 * cells],
            live: vec![Vec::new(); k + 1],
        };
        for (direction, whole) in rules.lines() {
            for window in whole.windows(k) {
                side.update(direction * cells + window.first, 0, -1);
            }
        }
        Self {
            board: Board::new(rules),
            sides: [side.clone(), side],
        }
    }

    pub(super) fn board(&self) -> &Board {
        &self.board
    }

    pub(super) fn rules(&self) -> Rules {
        self.board.rules()
    }

    pub(super) fn put(&mut self, index: usize, player: Player) {
        self.board.put(index, player);
        self.count(index, player, 1);
    }

    pub(super) fn remove(&mut self, index: usize, player: Player) {
        self.board.remove(index);
        self.count(index, player, -1);
    }

    /// Counts a mark in (`change` is 1) or out (-1) of every line that it touches.
    fn count(&mut self, index: usize, player: Player, change: i8) {
        let (rules, k) = (self.rules(), self.rules().k());
        for (direction, (whole, place)) in rules.lines_through(index).into_iter().enumerate() {
            let line = |start| direction * rules.area() + whole.cell(start);
            let starts = (whole.len + 1).saturating_sub(k);
            for start in (place.saturating_sub(k - 1)..starts.min(place + 1)).rev() {
                self.sides[player.index()].update(line(start), -change, 0);
                self.sides[player.other().index()].update(line(start), 0, change);
            }
            if !rules.flanks_matter() {
                continue;
            }
            // The line that starts after the mark, and the one that ends before it.
            for (start, far_end) in [(place + 1, 1), (place.wrapping_sub(k), 0)] {
                if start < starts {
                    let far = whole.flanks(start, k)[far_end].and_then(|far| self.board.at(far));
                    for side in [Player::X, Player::O] {
                        let [with, without] =
                            [Some(player), None].map(|near| rules.wins(side, [near, far]));
                        if with != without {
                            self.sides[side.index()].update(line(start), 0, change);
                        }
                    }
                }
            }
        }
    }

    /// The live lines of `player` that lack exactly `missing` marks.
    pub(super) fn lacking(&self, player: Player, missing: usize) -> &[Line] {
        self.sides[player.index()]
            .live
            .get(missing)
            .map_or(&[], Vec::as_slice)
    }

    pub(super) fn is_live(&self, player: Player, line: Line) -> bool {
        self.sides[player.index()].progress[usize::from(line)].spoilers == 0
    }

    /// A line's direction and cells.
    pub(super) fn locate(&self, line: Line) -> (usize, Run) {
        let (rules, cells) = (self.rules(), self.rules().area() as Line);
        let (direction, first) = (usize::from(line / cells), usize::from(line % cells));
        (
            direction,
            Run {
                first,
                step: rules.steps()[direction],
                len: rules.k(),
            },
        )
    }

    /// The empty cells of a line.
    pub(super) fn gaps(&self, line: Line) -> impl Iterator<Item = usize> {
        self.locate(line)
            .1
            .cells()
            .filter(|&index| self.board.at(index).is_none())
    }

    /// The empty cells next to a line's ends.
    pub(super) fn flanks(&self, line: Line) -> impl Iterator<Item = usize> {
        let (direction, run) = self.locate(line);
        let (whole, place) = self.rules().lines_through(run.first)[direction];
        let flanks = whole.flanks(place, run.len).into_iter().flatten();
        flanks.filter(|&index| self.board.at(index).is_none())
    }

    /// Each line that `player` could finish with its next move, and that move.
    pub(super) fn threats(&self, player: Player) -> impl Iterator<Item = (Line, usize)> {
        let lines = self.lacking(player, 1).iter();
        lines
            .filter_map(|&line| Some((line, self.gaps(line).next()?)))
            .filter(|&(_, gap)| self.board.is_supported(gap))
    }

    pub(super) fn has_threat(&self, player: Player) -> bool {
        self.threats(player).next().is_some()
    }

    /// The other side's moves, forbidden or not, that stop every threat of `player`.
    pub(super) fn blocks(&self, player: Player) -> impl Iterator<Item = usize> + use<> {
        let gaps = self.threats(player).map(|(_, gap)| gap);
        self.board.stops(gaps, player).into_iter().flatten()
    }
}
