//! The value of a position, and the priority of a move.

use super::board::Board;
use super::network::Policy;
use super::pattern::{Threat, pair};
use super::weights::{CLASH, NEAR_DANGER, NEAR_LAST, NEAR_OWN};
use crate::opponent::score::{MAX_EVALUATION, win_at};

const FOURS: [Threat; 4] = [
    Threat::Four,
    Threat::FourAndStart,
    Threat::FourAndThree,
    Threat::OpenFour,
];

/// What a move's priority depends on, beyond its own cell.
#[derive(Clone, Copy)]
pub(super) struct Scene {
    /// 2 if the other side has an open three, 1 if it threatens a winning combination, else 0.
    pressure: usize,
    /// The places of the last move, of the mover's own last move, and of a cell where
    /// the other side would make a four and a three.
    landmarks: [usize; 3],
}

/// A place too far from any cell to count as near.
const NOWHERE: usize = 200 << 8;
/// Two cells are near if they are at most this many rows and columns apart.
const NEAR: usize = 4;
/// The kind of distance between cells that are not near. The others come before it.
const FAR: usize = pair(NEAR + 1, 0);
const DISTANCES: usize = FAR + 1;
/// Where [`DISTANCE_KINDS`] has the distance from a place to itself.
const ORIGIN: usize = (NEAR << 8) + NEAR;

/// The kind of each difference between places. Rotations and reflections are of one kind.
static DISTANCE_KINDS: [u8; 2 * ORIGIN + 2] = {
    let mut kinds = [FAR as u8; 2 * ORIGIN + 2];
    let mut index = 0;
    while index <= 2 * ORIGIN {
        let (rows, cols) = ((index >> 8).abs_diff(NEAR), (index & 0xff).abs_diff(NEAR));
        if cols <= NEAR {
            kinds[index] = pair(rows, cols) as u8;
        }
        index += 1;
    }
    kinds
};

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

    /// An estimate for the side to move, where neither side can make five.
    #[inline]
    pub(super) fn evaluate(&mut self) -> i32 {
        self.network
            .value(self.side)
            .clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    pub(super) fn scene(&self) -> Scene {
        let waiter = self.side ^ 1;
        let danger = self.find(waiter, Threat::FourAndThree);
        let pressure = if self.count(waiter, Threat::OpenFour) > 0 {
            2
        } else {
            usize::from(danger.is_some() || self.count(waiter, Threat::DoubleThree) > 0)
        };
        let landmarks = [self.recent(0), self.recent(1), danger];
        Scene {
            pressure,
            landmarks: landmarks.map(|cell| cell.map_or(NOWHERE, |cell| self.lines.place_of(cell))),
        }
    }

    /// How likely a move is to be the best: the logarithm of its odds, on the scale of scores.
    #[expect(clippy::inline_always, reason = "runs for every move listed")]
    #[inline(always)]
    pub(super) fn priority(&self, cell: usize, scene: &Scene, policy: &Policy) -> i32 {
        self.prior(cell, scene) + self.network.priority(cell, policy)
    }

    /// The part of a priority that comes from tuned weights, which also know the recent moves.
    /// The network sees much of the same, and does best with about three quarters of their sum.
    #[expect(clippy::inline_always, reason = "runs for every move listed")]
    #[inline(always)]
    pub(super) fn prior(&self, cell: usize, scene: &Scene) -> i32 {
        let (patterns, table) = (self.patterns(cell), &self.tables.patterns);
        let [clash, last, own, danger] = self.move_terms(cell, scene);
        let sum = table.attack(patterns.pattern(self.side))
            + table.defence(patterns.pattern(self.side ^ 1))
            + i32::from(CLASH[clash] + NEAR_LAST[last] + NEAR_OWN[own] + NEAR_DANGER[danger]);
        sum * 3 / 4
    }

    /// A move's places in [`CLASH`], [`NEAR_LAST`], [`NEAR_OWN`] and [`NEAR_DANGER`].
    #[expect(clippy::inline_always, reason = "runs for every move listed")]
    #[inline(always)]
    pub(super) fn move_terms(&self, cell: usize, scene: &Scene) -> [usize; 4] {
        let (made, stopped) = (
            self.threat(cell, self.side),
            self.threat(cell, self.side ^ 1),
        );
        let place = self.lines.place_of(cell) + ORIGIN;
        let distance = |landmark| {
            usize::from(DISTANCE_KINDS[place.wrapping_sub(landmark).min(2 * ORIGIN + 1)])
        };
        let [last, own, danger] = scene.landmarks;
        let forcing = usize::from(made >= Threat::OpenThree) * DISTANCES;
        [
            (scene.pressure * Threat::COUNT + made as usize) * Threat::COUNT + stopped as usize,
            forcing + distance(last),
            forcing + distance(own),
            distance(danger),
        ]
    }
}
