//! Tic-tac-toe on any board, and its whole family: k in a row, Connect Four, Gomoku and games
//! for more players.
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
//! | judge moves on a huge n×n board in O(1) | [`TicTacToe`], [`simulate`] |
//! | prove who wins | [`search`] |
//! | get a computer's move | [`opponent`] |
//! | list or count every game | [`enumerate`] |
//! | play Winning Tile | [`tiles`] |
//!
//! The crate uses no clock, files or system randomness, so it runs unchanged in WebAssembly.

#![deny(missing_docs)]

mod cell;
mod coordinates;
pub mod enumerate;
mod fault;
mod game;
pub mod limits;
mod lines;
mod notation;
mod open_lines;
pub mod opponent;
mod player;
mod position;
mod rules;
pub mod search;
mod seat;
mod symmetry;
mod tally;
mod tictactoe;
pub mod tiles;
mod typing;

pub use cell::Cell;
pub use fault::{ErrorCode, Fault, MoveError, Unsupported};
pub use game::{Game, Status};
pub use notation::{Comment, Link, ReadError, Record, RecordFormat, SyntaxError, decode};
pub use player::Player;
pub use position::PositionError;
pub use rules::{PartialRules, Rules, RulesError};
pub use seat::{Level, Seat, UnknownName};
pub use tictactoe::{SimulateError, TicTacToe, simulate};

/// Runs the README's Rust example as a test.
#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;
