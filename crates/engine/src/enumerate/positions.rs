//! The positions that games pass through: all of them, or a sample.

use std::collections::{BTreeSet, HashSet};
use std::{iter, mem};

use super::{CountError, check_boards, count};
use crate::game::Game;
use crate::rules::{Player, Position, Rules, Unsupported};
use crate::search::Random;

/// Those with the same number of marks are held at once, which for 4×4 takes 300 MB.
const MOST_POSITIONS: u128 = 20_000_000;

/// A sample ends after so many games in a row that give nothing new.
const MOST_REPEATS: usize = 100_000;

type Cells = Box<[Option<Player>]>;

/// Every position that a game for two can reach, once each, from the fewest marks on.
///
/// ```
/// let positions = inarow::enumerate::positions(inarow::Rules::TIC_TAC_TOE)?;
/// assert_eq!(positions.count(), 5_478);
/// # Ok::<(), inarow::enumerate::CountError>(())
/// ```
///
/// # Errors
///
/// Those of [`count`], or there are more than 20 million.
pub fn positions(rules: Rules) -> Result<impl Iterator<Item = Game>, CountError> {
    if count(&Game::new(rules))?.positions > MOST_POSITIONS {
        return Err(CountError::TooManyToList);
    }
    let (mut layer, mut next) = (
        BTreeSet::from([cells(&Position::new(rules))]),
        BTreeSet::new(),
    );
    Ok(iter::from_fn(move || {
        if layer.is_empty() {
            mem::swap(&mut layer, &mut next);
        }
        let mut position = Position::from_cells(rules, &layer.pop_last()?).ok()?;
        for index in position.legal_moves() {
            position.place(index);
            next.insert(cells(&position));
            position.take_back(index);
        }
        Some(Game::from_position(position))
    }))
}

/// Different positions, each from any point of a game of random moves. The same seed gives the
/// same ones. It ends when new ones have become very rare.
///
/// ```
/// let sample = inarow::enumerate::sample(inarow::Rules::GOMOKU, 7)?;
/// assert_eq!(sample.take(3).count(), 3);
/// # Ok::<(), inarow::Unsupported>(())
/// ```
///
/// # Errors
///
/// The rules have more than two players, or [need the moves](crate::Variant::needs_moves).
pub fn sample(rules: Rules, seed: u64) -> Result<impl Iterator<Item = Game>, Unsupported> {
    check_boards(rules)?;
    let (mut random, mut given) = (Random::new(seed), HashSet::new());
    Ok(iter::from_fn(move || {
        let mut tries =
            iter::repeat_with(|| random_position(rules, &mut random)).take(MOST_REPEATS);
        tries
            .find(|position| given.insert(cells(position)))
            .map(Game::from_position)
    }))
}

fn random_position(rules: Rules, random: &mut Random) -> Position {
    let (mut position, mut path) = (Position::new(rules), Vec::new());
    while let Some(index) = random.pick(&position.legal_moves()) {
        position.place(index);
        path.push(index);
    }
    for index in path.drain(random.below(path.len() + 1)..).rev() {
        position.take_back(index);
    }
    position
}

fn cells(position: &Position) -> Cells {
    position
        .rules()
        .cells()
        .map(|cell| position.at(cell))
        .collect()
}
