//! The limits on input. Past one, a call is refused at once.

/// The most rows or columns of a [`Game`](crate::Game).
pub const SIDE: usize = 100;

/// The most players of a [`Game`](crate::Game).
pub const PLAYERS: usize = 8;

/// The longest side of a [`TicTacToe`](crate::TicTacToe).
pub const TICTACTOE_SIDE: usize = 1_000_000;

/// The longest side on which a [`TicTacToe`](crate::TicTacToe) refuses a repeated cell.
pub const TICTACTOE_CHECKED_SIDE: usize = 128;

/// The most bytes in a board, move list, link, hand or record.
pub const TEXT_BYTES: usize = 4 << 20;

/// The deepest nesting of variations in an SGF file.
pub const SGF_NESTING: usize = 10_000;

/// The most games in an SGF file.
pub const SGF_GAMES: usize = 10_000;

/// The most threads of one search.
pub const THREADS: usize = 64;
