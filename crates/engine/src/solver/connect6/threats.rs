//! Counts threats. A *threat* is a window that its owner can fill in one turn, and what matters is
//! how many stones it takes to stop them all.

use super::board::{Board, TURN};
use crate::rules::Player;

/// The empty cells of a threat. They are the same cell if it lacks one stone.
pub(super) type Threat = [usize; 2];

/// The fewest stones that put one in each of `threats`, or 3 if it takes more than a turn's.
pub(super) fn stones_to_stop(threats: &[Threat]) -> usize {
    // One of the stones is in the first threat, and the next in the first that it leaves.
    let Some(first) = threats.first() else {
        return 0;
    };
    let needed = first.map(|cell| stones_after(threats, cell));
    1 + needed[0].min(needed[1])
}

/// The further stones that it takes to stop `threats` after one on `cell`: 0, 1, or 2 for more.
fn stones_after(threats: &[Threat], cell: usize) -> usize {
    let mut rest = threats.iter().filter(|threat| !threat.contains(&cell));
    let Some(next) = rest.next() else {
        return 0;
    };
    let stops_rest = |cell| rest.clone().all(|threat| threat.contains(cell));
    2 - usize::from(next.iter().any(stops_rest))
}

impl Board {
    /// The windows of `owner` that lack at most `stones`, which is one or two.
    pub(super) fn threats(&self, owner: Player, stones: usize) -> Vec<Threat> {
        let mut threats = Vec::new();
        for lacking in 1..=stones {
            for &window in self.windows(owner, lacking) {
                let mut gaps = self.gaps(window);
                threats.extend(gaps.next().map(|gap| [gap, gaps.next().unwrap_or(gap)]));
            }
        }
        threats
    }

    /// Whether the mover's stone on `cell` would fill a window.
    pub(crate) fn wins_at(&self, cell: usize) -> bool {
        self.threats(self.mover(), 1).contains(&[cell; 2])
    }

    /// The empty cells of a window that the mover can fill in this turn, and soonest.
    pub(crate) fn winning_cells(&self) -> Option<impl Iterator<Item = usize> + use<>> {
        let lacking = self.fewest_lacking(self.mover(), self.left())?;
        Some(self.gaps(self.windows(self.mover(), lacking)[0]))
    }

    /// If the mover is threatened, the cells with which it can begin to stop every threat in this
    /// turn. There are none if it cannot.
    ///
    /// They are the cells of one threat only. Any defence has a stone there, and the order of a
    /// turn's stones makes no difference, so that stone may as well come first.
    pub(crate) fn blocks(&self) -> Option<impl Iterator<Item = usize> + Clone + use<>> {
        let rival = self.mover().other();
        self.fewest_lacking(rival, TURN)?;
        let threats = self.threats(rival, TURN);
        let [first, second] = *threats.iter().min()?;
        let cells = [Some(first), Some(second).filter(|_| second != first)];
        let blocks = cells.map(|cell| cell.filter(|&it| stones_after(&threats, it) < self.left()));
        Some(blocks.into_iter().flatten())
    }
}
