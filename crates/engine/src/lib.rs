//! Tic-tac-toe on any board, and its whole family: k in a row, Connect Four, Gomoku, Renju, Caro,
//! Connect6, Ultimate, misère, vanishing marks and games for more players.
//!
//! ```
//! use inarow::{Game, Player, Rules, Status};
//!
//! let mut game = Game::from_moves("445566", Rules::CONNECT_FOUR)?;
//! let status = game.drop_in(6)?;
//! assert!(matches!(status, Status::Won { player: Player::X, .. }));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | play a game under any [`Rules`], and read or write it | [`Game`] |
//! | keep variations, names, comments and a result | [`GameTree`], [`Record`] |
//! | judge moves on a huge n×n board in O(1) | [`TicTacToe`], [`simulate`] |
//! | prove who wins | [`search`] |
//! | get a computer's move | [`opponent`] |
//! | value each move, review a game or make a puzzle | [`analysis`] |
//! | list or count every game or position | [`enumerate`] |
//! | play Winning Tile | [`tiles`] |
//!
//! The crate uses no clock or files, and no more randomness than a `HashMap` does, so it runs
//! unchanged in WebAssembly. The feature `serde` adds `Serialize` and `Deserialize` to rules,
//! games and results, and `FlatTree`.

#![deny(missing_docs)]

// Each module uses only those above it.
pub mod limits;

mod error;

mod rules;

mod game;

mod notation;

pub mod diagram;

pub mod tiles;

/// Proves who wins a position with best play, and how soon.
///
/// A [`Solver`] gives a [`Verdict`] for any two-player game, within a [`Budget`] of time or
/// nodes. A verdict is a proof: what the budget did not settle is reported as unknown.
///
/// ```
/// use inarow::search::{Budget, Solver};
/// use inarow::{Game, Rules};
///
/// let game = Game::from_board("X-O------", Rules::TIC_TAC_TOE)?;
/// let verdict = Solver::new().verdict(&game, &mut Budget::unlimited())?;
/// assert_eq!(verdict.to_string(), "X3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// [`Solver`]: search::Solver
/// [`Verdict`]: search::Verdict
/// [`Budget`]: search::Budget
pub mod search {
    // The folder holds what all searches share. The solver is only exported from here.
    mod bits;
    mod budget;
    mod random;
    mod table;
    mod threads;

    pub(crate) use self::bits::Bits;
    pub use self::budget::{Budget, Slice};
    pub(crate) use self::budget::{Exhausted, SLICE};
    pub(crate) use self::random::{GOLDEN, Random, scramble};
    pub(crate) use self::table::Table;
    pub(crate) use self::threads::{SharedTable, usable_threads, with_helpers};
    pub use crate::solver::{BestMoves, Solution, Solver, Verdict};
    #[cfg(feature = "tuning")]
    #[doc(hidden)]
    pub use crate::solver::{Defender, pack_opening_book};
}

mod judge;

pub mod enumerate;

mod solver;

pub mod opponent;

pub mod analysis;

pub use error::{ErrorCode, Fault, NameKind, UnknownName};
pub use game::{Game, GameResult, GameTree, Level, Move, NodeId, Seat, Status, WinReason};
pub use judge::{SimulateError, TicTacToe, simulate};
#[cfg(feature = "serde")]
pub use notation::FlatTree;
pub use notation::{
    Expected, Form, Grid, Link, Order, ReadError, Record, RecordFormat, Square, SyntaxError,
    SyntaxErrorKind, decode, encoding_label,
};
pub use rules::{
    Cell, Foul, GamePart, MoveError, PartialRules, Player, PositionError, Rules, RulesError,
    RulesErrorKind, SmallBoard, Unsupported, UnsupportedKind, Variant,
};

/// Runs the README's Rust example as a test.
#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;
