//! Tables for a grid of three by three: a small board, or the nine boards themselves.
//!
//! A set of its squares is nine bits, in reading order. A set of its lines is eight.

pub(crate) const FULL: u16 = 0o777;

/// Each octal digit is a row.
pub(crate) const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// What a set of squares does to the lines.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    /// The lines with at least one of the squares.
    pub(crate) once: u8,
    /// The lines with at least two.
    pub(crate) twice: u8,
    /// The squares that would complete a line.
    pub(crate) completing: u16,
}

impl Grid {
    #[inline]
    pub(crate) fn of(squares: u16) -> Self {
        GRIDS[usize::from(squares & FULL)]
    }
}

static GRIDS: [Grid; 512] = {
    let mut grids = [Grid {
        once: 0,
        twice: 0,
        completing: 0,
    }; 512];
    let mut entry = 0;
    while entry < 512 * LINES.len() {
        let (squares, line) = (entry / LINES.len(), entry % LINES.len());
        let (grid, lacking) = (&mut grids[squares], LINES[line] & !(squares as u16));
        if lacking.count_ones() <= 2 {
            grid.once |= 1 << line;
        }
        if lacking.count_ones() <= 1 {
            grid.twice |= 1 << line;
            grid.completing |= lacking;
        }
        entry += 1;
    }
    grids
};
