//! What one side's lines say about the next few moves.

use crate::search::Bits;

/// Copies the lines that pass `keep` to the front of `scratch`. Returns them, and the rest of
/// `scratch`.
#[inline]
fn sift<'s, B: Bits>(
    lines: &[B],
    scratch: &'s mut [B],
    keep: impl Fn(B) -> bool,
) -> (&'s [B], &'s mut [B]) {
    let mut count = 0;
    for &line in lines {
        scratch[count] = line;
        count += usize::from(keep(line));
    }
    let (kept, rest) = scratch.split_at_mut(count);
    (kept, rest)
}

/// One side's lines, and the cells where they are nearly done.
#[derive(Clone, Copy)]
pub(super) struct Lines<'a, B> {
    pub(super) list: &'a [B],
    empty: B,
    /// Every cell of the lines, marked or not.
    pub(super) cells: B,
    /// The cells that finish a line.
    pub(super) threats: B,
    /// The cells that make a threat.
    pub(super) forcing: B,
    /// The cells that make a threat in two lines.
    doubled: B,
}

impl<'a, B: Bits> Lines<'a, B> {
    /// Surveys the lines that pass `keep`, copied to the front of `scratch`. Returns the rest of
    /// `scratch` too.
    #[inline]
    pub(super) fn survey(
        lines: &[B],
        empty: B,
        scratch: &'a mut [B],
        keep: impl Fn(B) -> bool,
    ) -> (Self, &'a mut [B]) {
        let (list, rest) = sift(lines, scratch, keep);
        let [mut cells, mut threats, mut forcing, mut doubled] = [B::NONE; 4];
        for &line in list {
            let gaps = line & empty;
            let missing = gaps.len();
            cells |= line;
            threats |= gaps.when(missing == 1);
            doubled |= forcing & gaps.when(missing == 2);
            forcing |= gaps.when(missing == 2);
        }
        (
            Self {
                list,
                empty,
                cells,
                threats,
                forcing,
                doubled,
            },
            rest,
        )
    }

    pub(super) fn gaps(&self) -> impl Iterator<Item = B> {
        self.list.iter().map(|&line| line & self.empty)
    }

    /// The moves that make two threats at once, each with the threats that it makes.
    pub(super) fn forks(&self) -> impl Iterator<Item = Fork<B>> {
        self.doubled.members().filter_map(|number| {
            let cell = B::single(number);
            let cells = self.gaps().fold(B::NONE, |cells, gaps| {
                cells | gaps.when((gaps & cell).any() & (gaps.len() == 2))
            });
            (cells.len() > 2).then_some(Fork { cell, cells })
        })
    }

    /// Where there is no fork yet, the moves that may lead to one which a single mark cannot stop.
    ///
    /// A new fork needs the move to be in a line that lacks three marks. If all such lines run
    /// along one row and meet no forcing cell, a block beside the move leaves only one of them.
    /// So the move must cross two rows, or force, or share such a line with a forcing cell.
    pub(super) fn fork_makers(&self) -> B {
        let [mut makers, mut earlier_rows, mut row, mut previous] = [B::NONE; 4];
        for gaps in self.gaps().filter(|gaps| gaps.len() == 3) {
            // Lines that share two cells are in one row.
            earlier_rows |= row.when(!(gaps & previous).several());
            makers |= (gaps & earlier_rows) | gaps.when((gaps & self.forcing).any());
            (row, previous) = (row | gaps, gaps);
        }
        makers
    }

    /// Whether the bound of Erdős and Selfridge shows that the other side, moving next, can block
    /// every line. Weigh a line that lacks `m` marks as 2^-m. Always taking the heaviest cell keeps
    /// the sum from rising over a pair of moves, so from below 1 it never lets a line fill.
    pub(super) fn are_too_light(&self) -> bool {
        const ONE: u64 = 1 << 32;
        self.gaps()
            .map(|gaps| ONE >> gaps.len().min(32))
            .sum::<u64>()
            < ONE
    }

    /// `zone`, widened until each line has `least` of its gaps in it, or all that it has.
    pub(super) fn cover(&self, mut zone: B, least: u32) -> B {
        if zone != B::ALL {
            for gaps in self.gaps() {
                while (gaps & zone).len() < least && (gaps & !zone).any() {
                    zone |= (gaps & !zone).only_first();
                }
            }
        }
        zone
    }
}

/// A move that makes two threats or more.
#[derive(Clone, Copy)]
pub(super) struct Fork<B> {
    pub(super) cell: B,
    /// The move and the cells that it threatens.
    pub(super) cells: B,
}

impl<B: Bits> Fork<B> {
    /// The cells where one mark leaves fewer than two threats.
    pub(super) fn blocks(self) -> B {
        if self.cells.len() == 3 {
            self.cells
        } else {
            self.cell
        }
    }
}
