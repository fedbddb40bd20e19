//! The moves that Renju forbids to X.

use std::fmt;
use std::ops::Range;

use super::{Board, MoveError, Player, Run};
use crate::limits;

/// Why Renju forbids a move to X. A move that makes exactly five is never forbidden.
///
/// ```
/// use inarow::{Cell, Foul, Game, Rules};
///
/// let game = Game::from_moves("f8 a1 g8 a2 h9 a3 h10 o15", Rules::RENJU)?;
/// assert_eq!(game.forbidden_moves(), [(Cell::new(7, 7), Foul::DoubleThree)]);
/// # Ok::<(), inarow::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    /// Two fours, which may share a line. One more mark makes a four into exactly five.
    DoubleFour,
    /// Two threes. One more mark, which is not forbidden and makes no five, makes a three into a
    /// four with two winning ends.
    DoubleThree,
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double four",
            Self::DoubleThree => "double three",
        })
    }
}

/// The cells on each side that bear on a mark: the rest of a five, and its flank.
const REACH: usize = 5;

/// Whether a player may mark an empty cell.
#[derive(Clone, Copy)]
pub(crate) struct Ruling {
    /// A refusal is [`MoveError::Forbidden`] or [`MoveError::Undecided`].
    pub(crate) answer: Result<(), MoveError>,
    /// The steps that went into telling real threes from false ones. A search must pay for them.
    pub(crate) steps: usize,
}

impl Ruling {
    pub(super) const LEGAL: Self = Self {
        answer: Ok(()),
        steps: 0,
    };
}

/// Whether X may mark this empty cell. It depends on the board alone, not on earlier questions.
pub(super) fn ruling(board: &Board, index: usize) -> Ruling {
    let lines = board.rules().lines_through(index);
    let made = lines.map(|(line, place)| Made::along(board, line, place));
    match by_runs_and_fours(&made) {
        Some(Err(foul)) => Ruling {
            answer: Err(MoveError::Forbidden(foul)),
            steps: 0,
        },
        None if apparent_threes(&made) > 1 => Threes::ruling(board, index),
        Some(Ok(())) | None => Ruling::LEGAL,
    }
}

/// Whether this empty cell is forbidden, or would be if each of its apparent threes were real.
/// Marks of O make no new line, but they can make a false three real.
pub(super) fn may_be_forbidden(board: &Board, index: usize) -> bool {
    let lines = board.rules().lines_through(index);
    let made = lines.map(|(line, place)| Made::along(board, line, place));
    by_runs_and_fours(&made).map_or_else(|| apparent_threes(&made) > 1, |ruling| ruling.is_err())
}

/// The first mark of X that is in a run of six or more.
pub(super) fn overline(board: &Board) -> Option<usize> {
    let is_in_overline = |&(index, player): &(usize, Player)| {
        let lines = board.rules().lines_through(index).into_iter();
        let mut runs = lines.filter_map(|(line, place)| board.run(line, place, player));
        player == Player::X && runs.any(|(run, _)| run.len > 5)
    };
    Some(board.marks().find(is_in_overline)?.0)
}

/// Tells whether a mark makes two real threes.
///
/// A three is real if one of the points that make it a straight four is legal, and such a point may
/// make threes of its own. So the question is a tree, which can be exponential in the board. It is
/// searched a little deeper in each round, so that a long chain does not hide a short answer, and
/// what a round decides is remembered. A point is decided only under the marks that are supposed on
/// the way to it, so the same cell may be several points.
struct Threes {
    /// With the supposed marks.
    board: Board,
    /// The mark in question comes first.
    points: Vec<Point>,
    steps: usize,
}

#[derive(Clone, Default)]
struct Point {
    index: usize,
    /// Whether a mark here is legal and makes no five, once that is decided.
    is_usable: Option<bool>,
    /// For each direction, the points that make its three a straight four, once they are listed.
    threes: Option<[Range<u32>; 4]>,
}

impl Threes {
    fn ruling(board: &Board, index: usize) -> Ruling {
        let mut search = Self {
            board: board.clone(),
            points: Vec::with_capacity(8),
            steps: 0,
        };
        search.add(index);
        let mut depth = 1;
        let answer = loop {
            depth += 2;
            match search.is_usable(0, depth) {
                Some(true) => break Ok(()),
                Some(false) => break Err(MoveError::Forbidden(Foul::DoubleThree)),
                None if search.steps == limits::RENJU_STEPS => break Err(MoveError::Undecided),
                None => {}
            }
        };
        Ruling {
            answer,
            steps: search.steps,
        }
    }

    fn add(&mut self, index: usize) {
        self.points.push(Point {
            index,
            ..Point::default()
        });
    }

    /// `None` unless a look at `depth` more marks decides it, in the steps that are left.
    fn is_usable(&mut self, point: usize, depth: usize) -> Option<bool> {
        if self.points[point].is_usable.is_none() && depth > 0 && self.steps < limits::RENJU_STEPS {
            self.steps += 1;
            self.points[point].is_usable = self.decide(point, depth);
        }
        self.points[point].is_usable
    }

    fn decide(&mut self, point: usize, depth: usize) -> Option<bool> {
        let index = self.points[point].index;
        if self.points[point].threes.is_none() {
            let lines = self.board.rules().lines_through(index);
            let made = lines.map(|(line, place)| Made::along(&self.board, line, place));
            if by_runs_and_fours(&made).is_some() {
                return Some(false);
            }
            if apparent_threes(&made) < 2 {
                return Some(true);
            }
            self.points[point].threes = Some(std::array::from_fn(|direction| {
                let ((line, place), first) = (lines[direction], self.points.len() as u32);
                (0..2 * REACH)
                    .filter(|bit| made[direction].straight_fours >> bit & 1 == 1)
                    .for_each(|bit| self.add(line.cell(place + bit - REACH)));
                first..self.points.len() as u32
            }));
        }
        let threes = self.points[point].threes.clone()?;
        // So many threes are real, at least and at most.
        let (mut least, mut most) = (0, threes.iter().filter(|it| !it.is_empty()).count());
        self.board.put(index, Player::X);
        for three in threes {
            if least < 2 && most >= 2 && !three.is_empty() {
                let is_real = self.is_real(three, depth - 1);
                least += usize::from(is_real == Some(true));
                most -= usize::from(is_real == Some(false));
            }
        }
        self.board.remove(index);
        (least >= 2 || most < 2).then_some(most < 2)
    }

    fn is_real(&mut self, three: Range<u32>, depth: usize) -> Option<bool> {
        let mut is_real = Some(false);
        for point in three {
            match self.is_usable(point as usize, depth) {
                Some(true) => return Some(true),
                Some(false) => {}
                None => is_real = None,
            }
        }
        is_real
    }
}

/// `Ok` for a five, or else the foul, if threes have no say in it.
fn by_runs_and_fours(made: &[Made; 4]) -> Option<Result<(), Foul>> {
    if made.iter().any(|made| made.run == 5) {
        Some(Ok(()))
    } else if made.iter().any(|made| made.run > 5) {
        Some(Err(Foul::Overline))
    } else {
        (made.iter().map(|made| made.fours).sum::<u32>() > 1).then_some(Err(Foul::DoubleFour))
    }
}

fn apparent_threes(made: &[Made; 4]) -> usize {
    made.iter().filter(|made| made.straight_fours != 0).count()
}

/// What a mark of X makes along one line.
#[derive(Default)]
struct Made {
    /// The length of its unbroken run, which is exact up to six.
    run: u32,
    fours: u32,
    /// The cells where one more mark gives a four with two winning ends. The mark itself is at bit
    /// [`REACH`].
    straight_fours: u32,
}

impl Made {
    fn along(board: &Board, line: Run, place: usize) -> Self {
        let (mut own, mut usable) = (1_u32 << REACH, 0);
        for other in place.saturating_sub(REACH)..line.len.min(place + REACH + 1) {
            let (index, bit) = (line.cell(other), other + REACH - place);
            own |= u32::from(board.at(index) == Some(Player::X)) << bit;
            usable |= u32::from(board.at(index) != Some(Player::O)) << bit;
        }
        let mut made = Self {
            run: (own >> REACH).trailing_ones() + (own << (32 - REACH)).leading_ones(),
            ..Self::default()
        };
        // The marks in each five cells through this one that can still become exactly five.
        let mut previous = 0;
        for start in 1..=REACH {
            let (five, flanks) = (0b1_1111 << start, 0b100_0001 << (start - 1));
            let marks = if usable & five == five && own & flanks == 0 {
                own & five
            } else {
                0
            };
            // Two such neighbours with the same marks are the two ends of one straight four.
            match (marks.count_ones(), marks == previous) {
                (4, false) => made.fours += 1,
                (3, true) => made.straight_fours |= five & five >> 1 & !marks,
                _ => {}
            }
            previous = marks;
        }
        made
    }
}
