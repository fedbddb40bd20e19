//! `inarow move`: the computer's move.

use std::hash::{BuildHasher, RandomState};

use inarow::{Game, opponent::Opponent};

use crate::{
    arguments::MoveRequest,
    batch::{self, Answer},
    outcome::{Failure, Outcome},
    progress::Progress,
};

pub fn run(request: &MoveRequest) -> Result<Outcome, Failure> {
    // One opponent takes all the lines, which may well be the positions of one game.
    batch::run(&request.positions, 1, &|_| {
        let mut opponent = Opponent::new();
        move |game: &Game, progress: &Progress| {
            let seed = (request.seed).unwrap_or_else(|| RandomState::new().hash_one(()));
            let cell = progress.search(Some(request.time), |budget| {
                opponent.best_move(game, request.level, seed, budget)
            })?;
            Ok(Answer {
                line: game.rules().move_name(cell),
                outcome: Outcome::Done,
            })
        }
    })
}
