//! Lessons, puzzles, How it works and Winning Tile.

mod counters;
mod lessons;
mod mistakes;
mod points;
mod puzzle;
#[cfg(test)]
mod tests;
pub mod view;

use inarow::tiles::{Hand, TileError};
use inarow::{Cell, Game, Rules};
use inarow_worker::{Answer, Listing};

pub use puzzle::Puzzle;

use crate::library::Library;
use crate::table::is_same;
use crate::words::{Happening, Problem};
use lessons::{LESSON, Lesson};
use mistakes::Unreviewed;
use puzzle::Source;

/// The addresses of the lessons, and of each kind of puzzle.
pub const LEARN: &str = "#learn";
pub const PUZZLES: &str = "#puzzles";
const DAILY: &str = "#daily";
const MISTAKES: &str = "#mistakes";

/// Whether an address leads to a puzzle that it does not spell out.
pub fn names_puzzle(fragment: &str) -> bool {
    [PUZZLES, DAILY, MISTAKES].contains(&fragment) || fragment.starts_with(LESSON)
}

#[derive(Default)]
pub struct Learn {
    puzzle: Option<Puzzle>,
    /// The game that is being searched for mistakes.
    unreviewed: Option<Unreviewed>,
    /// The game that How it works explains.
    example: Game,
    /// The two hands of Winning Tile, as typed.
    hands: [String; 2],
    /// The lists of games that have been asked for and are not yet made.
    listings: Vec<Listing>,
}

pub enum Action {
    NextPuzzle(Rules),
    NextMistake,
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
            (Action::NextMistake, Some(puzzle)) => {
                if let Source::Mistake(link) = &puzzle.source
                    && let Some(next) = Puzzle::of_mistake(Some(link), library)
                {
                    *puzzle = next;
                }
            }
            (Action::NextPuzzle(rules), puzzle) => *puzzle = Some(Puzzle::next(rules, library)),
            (Action::Attempt(cell), Some(puzzle)) => return puzzle.attempt(cell, library),
            (Action::Hint, Some(puzzle)) => puzzle.count(false, library),
            (Action::NextMistake | Action::Attempt(_) | Action::Hint, None) => {}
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

    /// Sets the puzzle that an address [names](names_puzzle), if there is one. The game that is
    /// being `played` gets the first puzzle.
    pub fn visit(
        &mut self,
        fragment: &str,
        played: Rules,
        library: &mut Library,
    ) -> Result<(), Problem> {
        let is_open = |it: &mut Puzzle| it.source == Source::Position && it.takes_moves();
        self.puzzle = match fragment {
            PUZZLES => {
                (self.puzzle.take_if(is_open)).or_else(|| Some(Puzzle::first(played, library)))
            }
            DAILY => Some(Puzzle::daily(library.now())),
            MISTAKES => Puzzle::of_mistake(None, library),
            _ => {
                self.puzzle = Lesson::at(fragment).and_then(|it| Puzzle::of_lesson(it.0, it.1));
                return self.puzzle.as_ref().map(drop).ok_or(Problem::NoSuchLesson);
            }
        };
        Ok(())
    }

    /// Makes a puzzle of a position, unless it is the puzzle already.
    pub fn pose(&mut self, game: &Game) {
        let is_it = |it: &mut Puzzle| it.source == Source::Position && is_same(&it.start, game);
        self.puzzle = (self.puzzle.take_if(is_it)).or_else(|| Some(Puzzle::of(game.clone())));
    }

    /// The address of the puzzle, unless that is the link to its position.
    pub fn address(&self) -> Option<String> {
        match self.puzzle.as_ref()?.source {
            Source::Position => None,
            Source::Daily => Some(DAILY.to_owned()),
            Source::Lesson(lesson, place) => Some(lesson.address(place)),
            Source::Mistake(_) => Some(MISTAKES.to_owned()),
        }
    }

    /// Finds the next game to search for mistakes, while the learner's progress is shown.
    pub fn plan(&mut self, is_shown: bool, library: &Library) {
        self.unreviewed = is_shown.then(|| Unreviewed::next(library)).flatten();
    }

    pub fn is_in_lesson(&self) -> bool {
        matches!(
            self.puzzle,
            Some(Puzzle {
                source: Source::Lesson(..),
                ..
            })
        )
    }

    pub fn unreviewed(&self) -> Option<&Game> {
        Some(&self.unreviewed.as_ref()?.game)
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

    pub fn take_answer(
        &mut self,
        answer: Answer,
        is_last: bool,
        library: &mut Library,
    ) -> Happening {
        match (answer, &mut self.puzzle) {
            (Answer::Puzzle(made), Some(puzzle)) => puzzle.set(made),
            (Answer::Judged(attempt), Some(puzzle)) => return puzzle.judge(attempt, library),
            (Answer::Reviewed(review, explanations), _) if is_last => {
                (self.unreviewed.iter()).for_each(|it| it.record(&review, &explanations, library));
            }
            (Answer::File(listing, _), _) => self.listings.retain(|&asked| asked != listing),
            _ => {}
        }
        Happening::Nothing
    }
}
