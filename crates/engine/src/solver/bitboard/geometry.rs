//! A board's lines and symmetries, as bits.

use crate::rules::{Rules, Run, symmetries};
use crate::search::Bits;

/// Every window of `k` cells. Those along one row, column or diagonal stand together, in order.
pub(super) fn lines<B: Bits>(rules: Rules) -> Vec<B> {
    let mut lines = Vec::new();
    for direction in 0..4 {
        for (_, line) in rules.lines().filter(|line| line.0 == direction) {
            let bits = |window: Run| {
                window
                    .cells()
                    .fold(B::NONE, |bits, cell| bits | B::single(cell))
            };
            lines.extend(line.windows(rules.k()).map(bits));
        }
    }
    lines
}

/// A reflection or rotation of the board: where each cell goes, and where it comes from.
struct Mapping {
    forth: Vec<u8>,
    back: Vec<u8>,
}

/// One of them, or the identity.
#[derive(Clone, Copy)]
pub(super) struct Symmetry<'a>(Option<&'a Mapping>);

impl Symmetry<'_> {
    pub(super) fn apply<B: Bits>(self, cells: B) -> B {
        self.0.map_or(cells, |mapping| image(&mapping.forth, cells))
    }

    pub(super) fn undo<B: Bits>(self, cells: B) -> B {
        self.0.map_or(cells, |mapping| image(&mapping.back, cells))
    }
}

/// The full set has cells that are off the board, and is its own image.
fn image<B: Bits>(map: &[u8], cells: B) -> B {
    if cells == B::ALL {
        return cells;
    }
    cells
        .members()
        .fold(B::NONE, |image, cell| image | B::single(map[cell].into()))
}

/// A board's symmetries, but for the identity: seven on a square, otherwise three.
pub(super) struct Symmetries(Vec<Mapping>);

impl Symmetries {
    /// Positions with more marks than this are not compared with their images. By then a search
    /// rarely meets an image, and looking costs more than it saves.
    const MOST_MARKS: u32 = 10;

    pub(super) fn of(rules: Rules) -> Self {
        let tabulated = symmetries(rules).skip(1).map(|image| {
            let (mut forth, mut back) = (Vec::with_capacity(rules.area()), vec![0; rules.area()]);
            for (from, cell) in rules.cells().enumerate() {
                let to = rules.index(image(cell));
                forth.push(to as u8);
                back[to] = from as u8;
            }
            Mapping { forth, back }
        });
        Self(tabulated.collect())
    }

    /// The symmetry that takes these marks to the form that all their images share.
    pub(super) fn to_standard<B: Bits>(&self, first: B, second: B) -> Symmetry<'_> {
        if (first | second).len() > Self::MOST_MARKS {
            return Symmetry(None);
        }
        let (mut least, mut best) = ((first, second), Symmetry(None));
        for symmetry in self.0.iter().map(Some).map(Symmetry) {
            let image = symmetry.apply(first);
            if image <= least.0 && (image, symmetry.apply(second)) < least {
                (least, best) = ((image, symmetry.apply(second)), symmetry);
            }
        }
        best
    }
}
