//! Judging n×n tic-tac-toe in O(1) a move, with a counter for each line.

mod counter;
mod line;
mod marking;

use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;

use thiserror::Error;

use self::line::{Key, Line};
use self::marking::{ROW_WORDS, Setup, Touched};
use crate::error::{ErrorCode, Fault};
use crate::limits;
use crate::rules::{Cell, MoveError, Player, RulesError};

/// One for the process, so that boards with the same moves are equal.
static KEY: LazyLock<u64> = LazyLock::new(|| RandomState::new().hash_one(()));

/// [`simulate`] judges so many moves at a time, which stay in the processor's cache.
const BATCH: usize = 1024;

/// A judge for n×n tic-tac-toe, where a full row, column or diagonal wins.
///
/// It keeps one counter a line and no board: a move takes O(1) time, and memory is O(n) however
/// many players there are. Any player may move at any time.
///
/// A repeated cell never wins. Up to n = [`limits::TICTACTOE_CHECKED_SIDE`] it is refused at once.
/// Above that, the move that would complete its line is refused as [`MoveError::Repeated`].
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
    setup: Setup,
    won: bool,
    /// How many lines hold marks of several players.
    mixed_lines: u32,
    rows: Box<[Line]>,
    cols: Box<[Line]>,
    diagonals: [Line; 2],
    /// A bit for each taken cell, row by row. Empty on a board that is too large to record them.
    taken: Box<[u32]>,
    /// The weight of each place, once a list of moves has needed them.
    weights: Box<[u64]>,
}

impl TicTacToe {
    /// An empty n×n board.
    ///
    /// # Errors
    ///
    /// `n` is not from 1 to [`limits::TICTACTOE_SIDE`], or `players` is not from 2 to 255.
    pub fn new(n: usize, players: usize) -> Result<Self, RulesError> {
        Self::with_key(n, players, *KEY)
    }

    /// Marks `cell`, and returns `player` if that wins.
    ///
    /// # Errors
    ///
    /// The game is won, the cell is off the board or repeated, or there is no such player.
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
    /// The cell is off the board or repeated, or there is no such player.
    #[inline]
    pub fn mark(&mut self, cell: Cell, player: Player) -> Result<Option<Player>, MoveError> {
        self.setup.check(cell, player)?;
        let words = Touched {
            row: &mut self.rows[cell.row],
            col: &mut self.cols[cell.col],
            diagonals: self.diagonals.each_mut(),
            taken: self.taken.get_mut(cell.row * ROW_WORDS + cell.col / 32),
            mixed_lines: &mut self.mixed_lines,
        };
        let completed = self.setup.mark(words, cell, player)?;
        self.won |= completed;
        Ok(completed.then_some(player))
    }

    /// Whether every line holds marks of two players, so that nobody can win.
    pub fn draw_certain(&self) -> bool {
        self.mixed_lines as usize == 2 * self.setup.n + 2
    }
}

/// What the JavaScript package needs. None of it is stable.
#[doc(hidden)]
impl TicTacToe {
    /// [`new`](Self::new), with the caller's random key for the lines' sums.
    pub fn with_key(n: usize, players: usize, key: u64) -> Result<Self, RulesError> {
        let taken = vec![0; Self::taken_words(n, players)? * n].into();
        Ok(Self {
            setup: Setup {
                n,
                players: players as u8,
                key: Key(key),
                full_sum: Self::full_sum(n, key),
            },
            won: false,
            mixed_lines: 0,
            rows: vec![Line::EMPTY; n].into(),
            cols: vec![Line::EMPTY; n].into(),
            diagonals: [Line::EMPTY; 2],
            taken,
            weights: Box::default(),
        })
    }

    /// The sum of a line of `n` distinct cells.
    pub fn full_sum(n: usize, key: u64) -> u64 {
        Key(key).full_sum(n)
    }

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

    /// [`mark`](Self::mark), on a board that is kept elsewhere and begins as zeros. `words` are
    /// three for each of the cell's row, column, falling and rising diagonal, two for the full sum,
    /// the number of mixed lines, and the word of taken cells.
    #[inline(always)]
    #[expect(
        clippy::inline_always,
        reason = "the package is built for size, and a call would slow each move"
    )]
    pub fn mark_words(
        n: usize,
        players: u8,
        key: u64,
        words: &mut [u32; 16],
        cell: Cell,
        player: Player,
    ) -> Result<Option<Player>, MoveError> {
        let setup = Setup {
            n,
            players,
            key: Key(key),
            full_sum: u64::from(words[13]) << 32 | u64::from(words[12]),
        };
        setup.check(cell, player)?;
        let line = |at: usize| Line::from_words([words[at], words[at + 1], words[at + 2]]);
        let (mut row, mut col, mut falling, mut rising) = (line(0), line(3), line(6), line(9));
        let [.., mixed_lines, taken] = words;
        let touched = Touched {
            row: &mut row,
            col: &mut col,
            diagonals: [&mut falling, &mut rising],
            taken: (n <= limits::TICTACTOE_CHECKED_SIDE).then_some(taken),
            mixed_lines,
        };
        let completed = setup.mark(touched, cell, player)?;
        let (lines, _) = words.as_chunks_mut();
        (lines[0], lines[1]) = (row.to_words(), col.to_words());
        (lines[2], lines[3]) = (falling.to_words(), rising.to_words());
        Ok(completed.then_some(player))
    }

    /// Marks each `[row, col, player]`, and writes the player where it completes a line. `results`
    /// must begin as zeros. An error has the index of its move.
    pub fn mark_all(
        &mut self,
        moves: &[[u32; 3]],
        results: &mut [u8],
    ) -> Result<(), (usize, MoveError)> {
        let Setup { n, key, .. } = self.setup;
        if self.weights.is_empty() {
            self.weights = (0..n).map(|place| key.weight(place)).collect();
        }
        let mut index = 0;
        loop {
            let (rows, cols, taken) = (&mut *self.rows, &mut *self.cols, &mut *self.taken);
            index += if taken.is_empty() {
                self.setup
                    .mark_quiet::<false>(&moves[index..], rows, cols, taken, &self.weights)
            } else {
                self.setup
                    .mark_quiet::<true>(&moves[index..], rows, cols, taken, &self.weights)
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
    let narrow = |number: usize| u32::try_from(number).unwrap_or(u32::MAX);
    let mut moves = moves
        .into_iter()
        .map(|(cell, player)| [narrow(cell.row), narrow(cell.col), player.number().into()]);
    let (mut winners, mut batch) = (Vec::new(), Vec::new());
    loop {
        batch.clear();
        batch.extend(moves.by_ref().take(BATCH));
        let results = &mut [0; BATCH][..batch.len()];
        board.mark_all(&batch, results).map_err(|(index, reason)| {
            let index = winners.len() + index;
            SimulateError::Move { index, reason }
        })?;
        winners.extend(results.iter().map(|&number| Player::new(number)));
        if batch.len() < BATCH {
            return Ok(winners);
        }
    }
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
