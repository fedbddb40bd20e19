//! The value of a position.

use super::board::Board;
use super::leaves::Leaf;
use super::pattern::Threat;
use crate::opponent::score::{MAX_EVALUATION, win_at};

const FOURS: [Threat; 4] = [
    Threat::Four,
    Threat::FourAndStart,
    Threat::FourAndThree,
    Threat::OpenFour,
];

impl Board<'_> {
    /// The score of a position that is decided whatever either side does, `ply` plies from the
    /// root. Shapes allow for the variant, all but for rare blocks in Caro.
    #[inline]
    pub(super) fn outcome(&self, ply: i32) -> Option<i32> {
        let (mover, waiter) = (self.side, self.side ^ 1);
        if self.count(mover, Threat::Five) > 0 {
            return Some(win_at(ply + 1));
        }
        match self.count(waiter, Threat::Five) {
            0 => {}
            1 if !self.can_foul(mover) => return None,
            _ => {
                return self
                    .blocks(waiter)
                    .next()
                    .is_none()
                    .then_some(-win_at(ply + 2));
            }
        }
        if self.can_make(mover, Threat::OpenFour) {
            return Some(win_at(ply + 3));
        }
        // One reply cannot stop threats on two lines, unless it is a four that gains time.
        let forks =
            self.can_make(mover, Threat::FourAndThree) || self.can_make(mover, Threat::DoubleThree);
        (forks && !self.can_make_four(waiter)).then_some(win_at(ply + 5))
    }

    #[inline]
    fn can_make_four(&self, side: usize) -> bool {
        FOURS.iter().any(|&threat| self.count(side, threat) > 0)
    }

    /// The position as a leaf. It must have no outcome, and no five for either side to make.
    #[inline]
    pub(super) fn leaf(&mut self) -> Leaf {
        self.tables.leaves.get(self.key).unwrap_or_else(|| {
            let value = self.network.value(self.side);
            let leaf = Leaf {
                estimate: value.clamp(-MAX_EVALUATION, MAX_EVALUATION),
                is_quiet: false,
            };
            self.tables.leaves.put(self.key, leaf);
            leaf
        })
    }
}
