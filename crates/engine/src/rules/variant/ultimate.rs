//! Ultimate tic-tac-toe: nine small boards, where each move names the board for the reply.
//!
//! A small board goes by its centre cell. It closes when it is won, so the marks show its winner.

use super::Ruleset;
use crate::rules::{Board, Cell, MoveError, Player, Position, Rules, RulesError, Run, Variant};

const SIDE: usize = 9;

/// The lines of a 3×3 board, as a first place and a step, in the order of [`Rules::steps`].
const LINES: [(usize, usize); 8] = [
    (0, 1),
    (3, 1),
    (6, 1),
    (0, 3),
    (1, 3),
    (2, 3),
    (0, 4),
    (2, 2),
];

/// One of the nine boards of [Ultimate](crate::Variant::Ultimate).
///
/// ```
/// use inarow::{Cell, Game, Rules};
///
/// let game = Game::from_moves("d6", Rules::ULTIMATE)?; // the top left of the middle board
/// let playable: Vec<_> = game.small_boards().into_iter().filter(|it| it.is_playable).collect();
/// assert_eq!((playable.len(), playable[0].centre), (1, Cell::new(1, 1)));
/// # Ok::<(), inarow::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SmallBoard {
    /// Its middle cell.
    pub centre: Cell,
    /// Who has three in a row in it.
    pub winner: Option<Player>,
    /// Whether the next move may be in it.
    pub is_playable: bool,
}

/// The cell at `place` of the small board `number`. Both count from 0 in reading order.
const fn cell(number: usize, place: usize) -> usize {
    (number / 3 * 3 + place / 3) * SIDE + number % 3 * 3 + place % 3
}

const fn centre(number: usize) -> usize {
    cell(number, 4)
}

const fn number_of(index: usize) -> usize {
    index / SIDE / 3 * 3 + index % SIDE / 3
}

const fn place_of(index: usize) -> usize {
    index / SIDE % 3 * 3 + index % 3
}

/// The first line of a 3×3 board that has one `owner` all along.
fn full_line(owner: impl Fn(usize) -> Option<Player>) -> Option<(usize, usize, Player)> {
    LINES.into_iter().find_map(|(first, step)| {
        let player = owner(first)?;
        let is_full = [1, 2].map(|steps| owner(first + steps * step)) == [Some(player); 2];
        is_full.then_some((first, step, player))
    })
}

fn winner(board: &Board, number: usize) -> Option<Player> {
    Some(full_line(|place| board.at(cell(number, place)))?.2)
}

fn is_open(board: &Board, number: usize) -> bool {
    (0..9).any(|place| board.at(cell(number, place)).is_none()) && winner(board, number).is_none()
}

/// The small board that the mover must use, unless any open one will do.
fn named(position: &Position) -> Option<usize> {
    let number = place_of((*position.moves().last()?).into());
    is_open(position.board(), number).then_some(number)
}

pub(in crate::rules) struct Ultimate;

impl Ruleset for Ultimate {
    const NAME: &'static str = "ultimate";
    const BOARD: (usize, usize) = (SIDE, 3);
    const USUAL_K: usize = 3;
    const NEEDS_MOVES: bool = true;

    fn check(rules: Rules) -> Result<(), RulesError> {
        rules.check_simple()?;
        rules.needs("rows", SIDE, rules.rows())?;
        rules.needs("cols", SIDE, rules.cols())?;
        rules.needs("k", 3, rules.k())
    }

    fn admits(position: &Position, index: usize) -> Result<(), MoveError> {
        match named(position) {
            Some(number) if number == number_of(index) => Ok(()),
            _ if !is_open(position.board(), number_of(index)) => Err(MoveError::ClosedBoard),
            Some(_) => Err(MoveError::OtherBoard),
            None => Ok(()),
        }
    }

    fn admits_any(position: &Position) -> bool {
        (0..9).any(|number| is_open(position.board(), number))
    }

    fn line(board: &Board, index: usize, _player: Player) -> Option<Run> {
        winner(board, number_of(index))?;
        let (first, step, _) = full_line(|number| winner(board, number))?;
        Some(Run {
            first: centre(first),
            step: centre(first + step) - centre(first),
            len: 3,
        })
    }

    /// The centre of the small board that the mover must use.
    fn memory(position: &Position) -> Vec<usize> {
        Vec::from_iter(named(position).map(centre))
    }
}

impl Position {
    /// In reading order. Only Ultimate has any.
    pub(crate) fn small_boards(&self) -> Vec<SmallBoard> {
        if self.rules().variant() != Variant::Ultimate {
            return Vec::new();
        }
        let small_board = |number| SmallBoard {
            centre: self.rules().cell(centre(number)),
            winner: winner(self.board(), number),
            is_playable: !self.is_over() && Ultimate::admits(self, centre(number)).is_ok(),
        };
        (0..9).map(small_board).collect()
    }
}
