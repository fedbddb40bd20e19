//! Judging n×n tic-tac-toe in O(1) a move, with a counter for each line.

mod counter;
mod marking;

use thiserror::Error;

use self::counter::Counter;
use self::marking::{ROW_WORDS, Size, Touched};
use crate::error::{ErrorCode, Fault};
use crate::limits;
use crate::rules::{Cell, MoveError, Player, RulesError};

/// A judge for n×n tic-tac-toe, where a full row, column or diagonal wins.
///
/// It keeps one counter a line and no board: a move takes O(1) time, and memory is O(n) however
/// many players there are. Any player may move at any time.
///
/// A repeated cell is refused up to n = [`limits::TICTACTOE_CHECKED_SIDE`]. Above that, O(n)
/// memory cannot record the cells, so the caller must not repeat one.
///
/// ```
/// use inarow::{Cell, Player, TicTacToe};
///
/// let mut game = TicTacToe::new(2, 2)?;
/// assert_eq!(game.play(Cell::new(0, 0), Player::O)?, None);
/// assert_eq!(game.play(Cell::new(1, 1), Player::O)?, Some(Player::O));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TicTacToe {
    size: Size,
    won: bool,
    /// How many lines hold marks of several players.
    mixed_lines: u32,
    /// Each line's [`Counter`].
    rows: Box<[u32]>,
    cols: Box<[u32]>,
    diagonals: [u32; 2],
    /// A bit for each taken cell, row by row. Empty on a board that is too large to check.
    taken: Box<[u32]>,
}

impl TicTacToe {
    /// An empty n×n board.
    ///
    /// # Errors
    ///
    /// `n` is not from 1 to [`limits::TICTACTOE_SIDE`], or `players` is not from 2 to 255.
    pub fn new(n: usize, players: usize) -> Result<Self, RulesError> {
        let taken = vec![0; Self::taken_words(n, players)? * n].into();
        let players = players as u8;
        Ok(Self {
            size: Size { n, players },
            won: false,
            mixed_lines: 0,
            rows: vec![Counter::EMPTY.0; n].into(),
            cols: vec![Counter::EMPTY.0; n].into(),
            diagonals: [Counter::EMPTY.0; 2],
            taken,
        })
    }

    /// Marks `cell`, and returns `player` if that wins.
    ///
    /// # Errors
    ///
    /// The game is won, the cell is off the board or taken, or there is no such player.
    #[inline]
    pub fn play(&mut self, cell: Cell, player: Player) -> Result<Option<Player>, MoveError> {
        if self.won {
            return Err(MoveError::GameOver);
        }
        self.mark(cell, player)
    }

    /// Like [`play`](Self::play), but goes on after a win: it returns `player` for every mark
    /// that completes a line.
    ///
    /// # Errors
    ///
    /// The cell is off the board or taken, or there is no such player.
    #[inline]
    pub fn mark(&mut self, cell: Cell, player: Player) -> Result<Option<Player>, MoveError> {
        self.size.check(cell, player)?;
        let words = Touched {
            row: &mut self.rows[cell.row],
            col: &mut self.cols[cell.col],
            diagonals: self.diagonals.each_mut(),
            taken: self.taken.get_mut(cell.row * ROW_WORDS + cell.col / 32),
            mixed_lines: &mut self.mixed_lines,
        };
        let completed = self.size.mark(words, cell, player)?;
        self.won |= completed;
        Ok(completed.then_some(player))
    }

    /// Whether every line holds marks of two players, so that nobody can win.
    pub fn draw_certain(&self) -> bool {
        self.mixed_lines as usize == 2 * self.size.n + 2
    }
}

/// What the JavaScript package needs. None of it is stable.
#[doc(hidden)]
impl TicTacToe {
    /// Checks a size as [`new`](Self::new) does, and gives the words of taken cells for each row.
    pub fn taken_words(n: usize, players: usize) -> Result<usize, RulesError> {
        RulesError::check("n", n, 1..=limits::TICTACTOE_SIDE)?;
        RulesError::check("players", players, 2..=u8::MAX.into())?;
        Ok(if n <= limits::TICTACTOE_CHECKED_SIDE {
            ROW_WORDS
        } else {
            0
        })
    }

    /// [`mark`](Self::mark), on a board that is kept elsewhere and begins as zeros. `words` are its
    /// row, column, two diagonals, taken cells and number of mixed lines.
    #[inline(always)]
    #[expect(
        clippy::inline_always,
        reason = "the package is built for size, and a call would slow each move"
    )]
    pub fn mark_words(
        n: usize,
        players: u8,
        words: &mut [u32; 6],
        cell: Cell,
        player: Player,
    ) -> Result<Option<Player>, MoveError> {
        let size = Size { n, players };
        size.check(cell, player)?;
        let [row, col, falling, rising, taken, mixed_lines] = words;
        let taken = (n <= limits::TICTACTOE_CHECKED_SIDE).then_some(taken);
        let touched = Touched {
            row,
            col,
            diagonals: [falling, rising],
            taken,
            mixed_lines,
        };
        Ok(size.mark(touched, cell, player)?.then_some(player))
    }

    /// Marks each `[row, col, player]`, and writes the player where it completes a line. `results`
    /// must begin as zeros. An error has the index of its move.
    pub fn mark_all(
        &mut self,
        moves: &[[u32; 3]],
        results: &mut [u8],
    ) -> Result<(), (usize, MoveError)> {
        let mut index = 0;
        loop {
            let (rows, cols, taken) = (&mut *self.rows, &mut *self.cols, &mut *self.taken);
            index += if taken.is_empty() {
                self.size
                    .mark_quiet::<false>(&moves[index..], rows, cols, taken)
            } else {
                self.size
                    .mark_quiet::<true>(&moves[index..], rows, cols, taken)
            };
            let (Some(&[row, col, number]), Some(result)) =
                (moves.get(index), results.get_mut(index))
            else {
                return Ok(());
            };
            let player = u8::try_from(number).ok().and_then(Player::new);
            let cell = Cell::new(row as usize, col as usize);
            let marked = player
                .ok_or(MoveError::NoSuchPlayer)
                .and_then(|it| self.mark(cell, it));
            *result = marked
                .map_err(|reason| (index, reason))?
                .map_or(0, Player::number);
            index += 1;
        }
    }
}

/// Judges a list of moves on an empty n×n board: one entry a move, which is the mover if that
/// move completes a line. The list may go on after a win.
///
/// ```
/// use inarow::{Cell, Player, simulate};
///
/// let moves = [(Cell::new(0, 0), Player::X), (Cell::new(0, 1), Player::X)];
/// assert_eq!(simulate(2, 2, moves)?, [None, Some(Player::X)]);
/// # Ok::<(), inarow::SimulateError>(())
/// ```
///
/// # Errors
///
/// Those of [`TicTacToe::new`] and [`TicTacToe::mark`].
pub fn simulate(
    n: usize,
    players: usize,
    moves: impl IntoIterator<Item = (Cell, Player)>,
) -> Result<Vec<Option<Player>>, SimulateError> {
    let mut board = TicTacToe::new(n, players)?;
    let judge = |(index, (cell, player))| {
        board
            .mark(cell, player)
            .map_err(|reason| SimulateError::Move { index, reason })
    };
    moves.into_iter().enumerate().map(judge).collect()
}

/// Why [`simulate`] stopped.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum SimulateError {
    /// The size or the number of players is out of range.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// A move was refused.
    #[error("move at index {index}: {reason}")]
    Move {
        /// The move's place in the list, from 0.
        index: usize,
        /// Why it was refused.
        reason: MoveError,
    },
}

impl Fault for SimulateError {
    fn code(&self) -> ErrorCode {
        match self {
            Self::Rules(error) => error.code(),
            Self::Move { reason, .. } => reason.code(),
        }
    }
}
