//! Counting games without listing them.
//!
//! The games through a position are the paths that reach it, so the count goes forward one mark at
//! a time, adding up paths, and keeps only two layers of positions. Symmetric positions share an
//! entry.

use thiserror::Error;

use super::layer::{Layer, Reached};
use super::packing::Packing;
use super::{check_boards, forecast};
use crate::error::{ErrorCode, Fault};
use crate::game::Game;
use crate::rules::{Board, Player, Position, Unsupported};
use crate::search::Bits;

/// The most memory that [`count`] gives to the positions with one number of marks.
/// It holds two such layers at a time.
const LAYER_BYTES: usize = 288 << 20;

/// A count is refused unstarted when its forecast is this many eighths of the limit, which allows
/// for the forecast's error. Nearer the limit, only trying tells.
const HOPELESS_EIGHTHS: usize = 9;

/// What follows a position. Rotations and reflections count separately.
///
/// ```
/// use inarow::{Game, Rules, enumerate::count};
///
/// let counts = count(&Game::new(Rules::TIC_TAC_TOE))?;
/// assert_eq!((counts.x_wins, counts.o_wins, counts.draws), (131_184, 77_904, 46_080));
/// assert_eq!((counts.positions, counts.final_boards), (5_478, 958));
/// # Ok::<(), inarow::enumerate::CountError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// The sequences of moves that finish the game. A finished game has one: no moves.
    pub games: u128,
    /// The games that X wins.
    pub x_wins: u128,
    /// The games that O wins.
    pub o_wins: u128,
    /// The games that end with no winner.
    pub draws: u128,
    /// The different boards that occur in them, the first and last included.
    pub positions: u128,
    /// The different boards on which they end.
    pub final_boards: u128,
}

/// Why [`count`] refused.
///
/// ```
/// use inarow::{Game, Rules, enumerate::{CountError, count}};
///
/// assert_eq!(count(&Game::new(Rules::GOMOKU)), Err(CountError::TooManyPositions));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum CountError {
    /// The rules have more than two players, or [need the moves](crate::Variant::needs_moves).
    #[error(transparent)]
    Unsupported(#[from] Unsupported),
    /// A layer of positions does not fit in the memory limit, which the message states.
    #[error(
        "too many positions to count: those with the same number of marks must fit in {} MiB",
        LAYER_BYTES >> 20
    )]
    TooManyPositions,
    /// The number of games does not fit in 128 bits.
    #[error("too many games to count: the number must fit in 128 bits")]
    TooManyGames,
    /// From [`positions`](super::positions): they can be counted, but not held.
    #[error("too many positions to list: the limit is 20 million")]
    TooManyToList,
}

impl Fault for CountError {
    fn code(&self) -> ErrorCode {
        match self {
            Self::Unsupported(error) => error.code(),
            Self::TooManyPositions | Self::TooManyGames | Self::TooManyToList => {
                ErrorCode::TooLarge
            }
        }
    }
}

/// Counts the ways in which `game` can go on to its end.
///
/// # Errors
/// The rules cannot be counted, or the count is past a limit: see [`CountError`].
/// A board that is far past the memory limit is refused at once.
///
/// ```
/// use inarow::{Game, Rules, enumerate::count};
///
/// let centre = Game::from_moves("b2", Rules::TIC_TAC_TOE)?;
/// assert_eq!(count(&centre)?.games, 25_872);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn count(game: &Game) -> Result<Counts, CountError> {
    check_boards(game.rules())?;
    let start = game.position();
    let counter = Counter::new(start, LAYER_BYTES);
    let hopeless = counter.capacity * counter.packing.symmetries() / 8 * HOPELESS_EIGHTHS;
    if !start.is_over() && forecast::exceeds(start, hopeless as u32) {
        return Err(CountError::TooManyPositions);
    }
    counter.run(Reached {
        paths: 1,
        won: start.winner().is_some(),
    })
}

struct Counter {
    /// `board` and `packing` always hold the same position.
    board: Board,
    packing: Packing,
    start: Position,
    to_move: Player,
    /// Who has won a position of this layer that has a line.
    winner: Option<Player>,
    /// The most entries in a layer.
    capacity: usize,
    counts: Counts,
}

impl Counter {
    fn new(start: &Position, layer_bytes: usize) -> Self {
        let packing = Packing::new(start);
        Self {
            board: start.board().clone(),
            start: start.clone(),
            to_move: start.to_move(),
            winner: start.winner(),
            capacity: Layer::capacity(packing.words(), layer_bytes),
            packing,
            counts: Counts::default(),
        }
    }

    fn run(mut self, start: Reached) -> Result<Counts, CountError> {
        let words = self.packing.words();
        let mut layer = Layer::new(words);
        layer.insert(self.packing.key(), start);
        let mut ply = self.start.ply();
        while layer.len() > 0 {
            let mut next = Layer::new(words);
            for (key, reached) in layer.iter() {
                self.go_to(key);
                self.visit(reached, &mut next)?;
            }
            layer = next;
            ply += 1;
            self.winner = Some(self.board.rules().line_maker(self.to_move));
            self.to_move = self.start.mover(ply);
        }
        Ok(self.counts)
    }

    /// Changes only the marks that differ, as neighbours in a layer are mostly siblings.
    fn go_to(&mut self, key: &[u64]) {
        for (index, &next) in key.iter().enumerate() {
            let now = self.packing.word(index);
            for bit in (now & !next).members().chain((next & !now).members()) {
                let (cell, player) = self.packing.mark(64 * index + bit);
                if self.board.at(cell).is_none() {
                    self.board.put(cell, player);
                } else {
                    self.board.remove(cell);
                }
                self.packing.toggle(cell, player);
            }
        }
    }

    /// Counts the current position, and passes its paths on to its children.
    fn visit(
        &mut self,
        Reached { paths, won }: Reached,
        next: &mut Layer,
    ) -> Result<(), CountError> {
        let (counts, player) = (&mut self.counts, self.to_move);
        let images = self.packing.distinct_images() as u128;
        counts.positions += images;
        let mut moves = self.board.legal_moves(player, 0).peekable();
        if won || moves.peek().is_none() {
            counts.final_boards += images;
            add(&mut counts.games, paths)?;
            let outcome = match self.winner.filter(|_| won) {
                None => &mut counts.draws,
                Some(Player::X) => &mut counts.x_wins,
                Some(_) => &mut counts.o_wins,
            };
            return add(outcome, paths);
        }
        for cell in moves {
            self.packing.toggle(cell, player);
            let key = self.packing.key();
            if let Some(total) = next.paths_mut(key) {
                add(total, paths)?;
            } else if next.len() < self.capacity {
                next.insert(
                    key,
                    Reached {
                        paths,
                        won: self.board.winning_run(cell, player).is_some(),
                    },
                );
            } else {
                return Err(CountError::TooManyPositions);
            }
            self.packing.toggle(cell, player);
        }
        Ok(())
    }
}

fn add(total: &mut u128, paths: u128) -> Result<(), CountError> {
    *total = total.checked_add(paths).ok_or(CountError::TooManyGames)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rules;

    fn tic_tac_toe(layer_bytes: usize, paths: u128) -> Result<u128, CountError> {
        let counter = Counter::new(&Position::new(Rules::TIC_TAC_TOE), layer_bytes);
        Ok(counter.run(Reached { paths, won: false })?.games)
    }

    #[test]
    fn refuses_a_layer_past_the_memory_limit() {
        // The largest layer has 204 positions, up to symmetry, of 33 bytes each.
        assert_eq!(tic_tac_toe(256 * 33, 1), Ok(255_168));
        assert_eq!(tic_tac_toe(128 * 33, 1), Err(CountError::TooManyPositions));
    }

    #[test]
    fn refuses_rather_than_wraps() {
        let most = u128::MAX / 255_168;
        assert_eq!(tic_tac_toe(LAYER_BYTES, most), Ok(most * 255_168));
        for paths in [most + 1, u128::MAX] {
            assert_eq!(
                tic_tac_toe(LAYER_BYTES, paths),
                Err(CountError::TooManyGames)
            );
        }
    }
}
