//! Judging n×n tic-tac-toe in O(1) a move, with a counter for each line.

mod counter;

use thiserror::Error;

use self::counter::Counter;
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
    players: u8,
    won: bool,
    /// The lines that are not yet mixed.
    open_lines: u32,
    /// Row `i` and column `i`.
    straight: Box<[[Counter; 2]]>,
    /// The falling diagonal and the rising one.
    diagonals: [Counter; 2],
    /// A bit for each taken cell, row by row. Empty on a board that is too large to check.
    taken: Box<[[u32; ROW_WORDS]]>,
}

const ROW_WORDS: usize = limits::TICTACTOE_CHECKED_SIDE / 32;

impl TicTacToe {
    /// An empty n×n board.
    ///
    /// # Errors
    ///
    /// `n` is not from 1 to [`limits::TICTACTOE_SIDE`], or `players` is not from 2 to 255.
    pub fn new(n: usize, players: usize) -> Result<Self, RulesError> {
        RulesError::check("n", n, 1..=limits::TICTACTOE_SIDE)?;
        RulesError::check("players", players, 2..=u8::MAX.into())?;
        let checked_rows = if n <= limits::TICTACTOE_CHECKED_SIDE {
            n
        } else {
            0
        };
        Ok(Self {
            players: players as u8,
            won: false,
            open_lines: 2 * n as u32 + 2,
            straight: vec![[Counter::EMPTY; 2]; n].into(),
            diagonals: [Counter::EMPTY; 2],
            taken: vec![[0; ROW_WORDS]; checked_rows].into(),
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
        let (n, Cell { row, col }) = (self.straight.len(), cell);
        if row >= n || col >= n {
            return Err(MoveError::OutOfBounds);
        }
        if player.number() > self.players {
            return Err(MoveError::NoSuchPlayer);
        }
        if let Some(words) = self.taken.get_mut(row) {
            let (word, bit) = (&mut words[col / 32 % ROW_WORDS], 1 << (col % 32));
            if *word & bit != 0 {
                return Err(MoveError::Occupied);
            }
            *word |= bit;
        }

        let mut completed = false;
        let mut count = |line: &mut Counter| {
            if *line != Counter::MIXED {
                *line = line.with(player);
                self.open_lines -= u32::from(*line == Counter::MIXED);
                completed |= *line == Counter::of(player, n);
            }
        };
        count(&mut self.straight[row][0]);
        count(&mut self.straight[col][1]);
        if row == col {
            count(&mut self.diagonals[0]);
        }
        if row + col == n - 1 {
            count(&mut self.diagonals[1]);
        }
        self.won |= completed;
        Ok(completed.then_some(player))
    }

    /// Whether every line holds marks of two players, so that nobody can win.
    pub fn draw_certain(&self) -> bool {
        self.open_lines == 0
    }

    /// The whole state, for the JavaScript package to keep on its own heap. Not a stable format.
    #[doc(hidden)]
    pub fn save(&self) -> Vec<u32> {
        let lines = self.diagonals.iter().chain(self.straight.as_flattened());
        let mut words = vec![self.won.into(), self.open_lines];
        words.extend(lines.map(|line| line.0));
        words.extend(self.taken.as_flattened());
        words
    }

    /// Takes on the state that [`save`](Self::save) gave for a board of the same size.
    #[doc(hidden)]
    pub fn restore(&mut self, words: &[u32]) {
        let mut words = words.iter().copied();
        let mut next = || words.next().unwrap_or(0);
        (self.won, self.open_lines) = (next() != 0, next());
        self.diagonals.fill_with(|| Counter(next()));
        self.straight
            .as_flattened_mut()
            .fill_with(|| Counter(next()));
        self.taken.as_flattened_mut().fill_with(next);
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
