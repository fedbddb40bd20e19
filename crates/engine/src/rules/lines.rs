//! The geometry of straight lines on a board. Cells go by their index in reading order.

use super::{Cell, Rules};

/// Consecutive cells in one direction, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub(crate) first: usize,
    /// The difference in index from one cell to the next.
    pub(crate) step: usize,
    pub(crate) len: usize,
}

impl Run {
    /// The cell that is `place` steps from the first.
    #[inline]
    pub(crate) const fn cell(self, place: usize) -> usize {
        self.first + place * self.step
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = usize> + Clone {
        (0..self.len).map(move |place| self.cell(place))
    }

    /// The `len` cells from `place` on.
    #[inline]
    pub(crate) const fn part(self, place: usize, len: usize) -> Self {
        Self {
            first: self.cell(place),
            len,
            ..self
        }
    }

    /// The cells next to the ends of that part, unless this run ends there too.
    #[inline]
    pub(crate) fn flanks(self, place: usize, len: usize) -> [Option<usize>; 2] {
        let before = place.checked_sub(1).map(|place| self.cell(place));
        [
            before,
            (place + len < self.len).then(|| self.cell(place + len)),
        ]
    }

    /// Every part of `len` cells, in order.
    pub(crate) fn windows(self, len: usize) -> impl Iterator<Item = Self> {
        (0..(self.len + 1).saturating_sub(len)).map(move |place| self.part(place, len))
    }
}

impl Rules {
    /// The step in each direction: across, down, falling and rising.
    #[inline]
    pub(crate) const fn steps(self) -> [usize; 4] {
        [1, self.cols(), self.cols() + 1, self.cols() - 1]
    }

    /// The whole line through a cell in each direction, with the cell's place in it.
    #[inline]
    pub(crate) fn lines_through(self, index: usize) -> [(Run, usize); 4] {
        let Cell { row: up, col: left } = self.cell(index);
        let (down, right) = (self.rows() - 1 - up, self.cols() - 1 - left);
        let line = |step: usize, behind: usize, ahead: usize| {
            let (first, len) = (index - behind * step, behind + 1 + ahead);
            (Run { first, step, len }, behind)
        };
        let steps = self.steps();
        [
            line(steps[0], left, right),
            line(steps[1], up, down),
            line(steps[2], up.min(left), down.min(right)),
            line(steps[3], up.min(right), down.min(left)),
        ]
    }

    /// Every whole row, column and diagonal, with its direction, in the order of their first cells.
    pub(crate) fn lines(self) -> impl Iterator<Item = (usize, Run)> {
        let (rows, cols) = (self.rows(), self.cols());
        let on_edge = (0..rows).flat_map(move |row| {
            let stride = if row == 0 { 1 } else { cols.max(2) - 1 };
            (row * cols..(row + 1) * cols).step_by(stride)
        });
        on_edge
            .flat_map(move |index| self.lines_through(index).into_iter().enumerate())
            .filter_map(|(direction, (line, place))| (place == 0).then_some((direction, line)))
    }

    /// The cells in line with this one and at most `reach` steps from it, itself included.
    pub(crate) fn star(self, index: usize, reach: usize) -> [Run; 4] {
        self.lines_through(index).map(|(line, place)| {
            let start = place.saturating_sub(reach);
            line.part(start, line.len.min(place + reach + 1) - start)
        })
    }
}
