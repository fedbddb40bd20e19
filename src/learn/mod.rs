//! Puzzles, How it works and Winning Tile.

mod counters;
mod puzzle;
#[cfg(test)]
mod tests;
pub mod view;

use inarow::tiles::{Hand, TileError};
use inarow::{Cell, Game, Rules};
use inarow_worker::{Answer, Listing};

pub use puzzle::{DAILY, Puzzle};

use crate::library::Library;
use crate::words::{Happening, Problem};

#[derive(Default)]
pub struct Learn {
    puzzle: Option<Puzzle>,
    /// The game that How it works explains.
    example: Game,
    /// The two hands of Winning Tile, as typed.
    hands: [String; 2],
    /// The lists of games that have been asked for and are not yet made.
    listings: Vec<Listing>,
}

pub enum Action {
    SetPuzzle(Box<Puzzle>),
    NextPuzzle(Rules),
    Attempt(Cell),
    /// Give up solving the puzzle without help.
    Hint,
    /// Play on the board of How it works, or begin it again with this side.
    Play(Cell),
    SetSide(usize),
    /// Make the list of all games, to download.
    List(Listing),
    SetHands([String; 2]),
}

impl Learn {
    pub fn apply(&mut self, action: Action, library: &mut Library) -> Result<Happening, Problem> {
        match (action, &mut self.puzzle) {
            (Action::SetPuzzle(new), puzzle) => *puzzle = Some(*new),
            (Action::NextPuzzle(rules), puzzle) => *puzzle = Some(Puzzle::next(rules, library)),
            (Action::Attempt(cell), Some(puzzle)) => return puzzle.attempt(cell, library),
            (Action::Hint, Some(puzzle)) => puzzle.score(false, library),
            (Action::Attempt(_) | Action::Hint, None) => {}
            (Action::Play(cell), _) => {
                return Happening::of_move(
                    self.example.rules(),
                    cell,
                    self.example.play(cell).map(drop),
                );
            }
            (Action::SetSide(side), _) => {
                self.example = Game::new(Rules::new(side, side, side).map_err(Problem::Rules)?);
            }
            (Action::List(listing), _) => {
                self.listings.retain(|&asked| asked != listing);
                self.listings.push(listing);
            }
            (Action::SetHands(hands), _) => {
                self.hands = hands;
                for (number, text) in (1..).zip(&self.hands) {
                    match text.parse::<Hand>() {
                        Ok(_) | Err(TileError::EmptyHand) => {}
                        Err(error) => return Err(Problem::Hand(number, error)),
                    }
                }
            }
        }
        Ok(Happening::Nothing)
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.as_ref()
    }

    pub fn example(&self) -> &Game {
        &self.example
    }

    /// The list that is to be made next.
    pub fn listing(&self) -> Option<Listing> {
        self.listings.first().copied()
    }

    pub fn take_answer(&mut self, answer: Answer, library: &mut Library) -> Happening {
        match (answer, &mut self.puzzle) {
            (Answer::Puzzle(made), Some(puzzle)) => puzzle.set(made),
            (Answer::Judged(attempt), Some(puzzle)) => return puzzle.judge(&attempt, library),
            (Answer::File(listing, _), _) => self.listings.retain(|&asked| asked != listing),
            _ => {}
        }
        Happening::Nothing
    }
}
