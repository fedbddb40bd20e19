//! The limits on input. Past one, a call is refused at once.

/// The most rows or columns of a [`Game`](crate::Game).
pub const SIDE: usize = 100;

/// The most players of a [`Game`](crate::Game).
pub const PLAYERS: usize = 8;

/// The longest side of a [`TicTacToe`](crate::TicTacToe).
pub const TICTACTOE_SIDE: usize = 1_000_000;

/// The longest side on which a [`TicTacToe`](crate::TicTacToe) refuses a repeated cell at once.
/// Above it, the move that would win by a repeat is refused.
pub const TICTACTOE_CHECKED_SIDE: usize = 128;

/// The most steps in telling whether a move of Renju makes two real threes. A step is one look at a
/// cell that would make a three into a four. Real games take about ten at most.
pub const RENJU_STEPS: usize = 1_000;

/// The most bytes in a board, move list, link, hand or record.
pub const TEXT_BYTES: usize = 4 << 20;

/// The deepest nesting of variations in an SGF file.
pub const SGF_NESTING: usize = 10_000;

/// The most games in an SGF file.
pub const SGF_GAMES: usize = 10_000;

/// The most threads of one search.
pub const THREADS: usize = 64;
