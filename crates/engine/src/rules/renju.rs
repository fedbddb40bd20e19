//! The moves that Renju forbids to X.

use std::fmt;

use super::{Board, Player, Run};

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

/// Why X may not mark this empty cell.
pub(super) fn foul(board: &Board, index: usize) -> Option<Foul> {
    judge(board, index, &mut Vec::new()).err()
}

/// Whether this empty cell is forbidden, or would be if each of its apparent threes were real.
/// Marks of O make no new line, but they can make a false three real.
pub(super) fn may_be_forbidden(board: &Board, index: usize) -> bool {
    let lines = board.rules().lines_through(index);
    let made = lines.map(|(line, place)| Made::along(board, line, place, &[]));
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

/// Whether X's mark on this cell makes five, or else why it is forbidden. X also has the cells in
/// `supposed`.
fn judge(board: &Board, index: usize, supposed: &mut Vec<usize>) -> Result<bool, Foul> {
    let lines = board.rules().lines_through(index);
    let made = lines.map(|(line, place)| Made::along(board, line, place, supposed));
    if let Some(ruling) = by_runs_and_fours(&made) {
        return ruling;
    }
    // Once `doubts` of the apparent threes have proved false, no two real ones are left.
    let (mut real, mut doubts) = (0, apparent_threes(&made).saturating_sub(1));
    for (made, (line, place)) in made.iter().zip(lines) {
        if made.straight_fours != 0 && doubts > 0 && real < 2 {
            supposed.push(index);
            let mut cells = (0..2 * REACH).filter(|bit| made.straight_fours >> bit & 1 == 1);
            let is_real = cells
                .any(|bit| judge(board, line.cell(place + bit - REACH), supposed) == Ok(false));
            supposed.pop();
            real += usize::from(is_real);
            doubts -= usize::from(!is_real);
        }
    }
    if real > 1 {
        Err(Foul::DoubleThree)
    } else {
        Ok(false)
    }
}

fn by_runs_and_fours(made: &[Made; 4]) -> Option<Result<bool, Foul>> {
    if made.iter().any(|made| made.run == 5) {
        Some(Ok(true))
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
    fn along(board: &Board, line: Run, place: usize, supposed: &[usize]) -> Self {
        let (mut own, mut usable) = (1_u32 << REACH, 0);
        for other in place.saturating_sub(REACH)..line.len.min(place + REACH + 1) {
            let (index, bit) = (line.cell(other), other + REACH - place);
            own |=
                u32::from(board.at(index) == Some(Player::X) || supposed.contains(&index)) << bit;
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
