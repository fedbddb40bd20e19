//! Finds the moves of a game that threw away a win or a draw.

use std::time::Duration;

use inarow::Game;

use crate::analyst::{Job, Outcome, to_move, value};
use crate::{Answer, Check, Mistake, Value, at};

/// The time for a whole game. Each position gets an equal part of what is left.
const TOTAL_TIME: Duration = Duration::from_secs(30);
/// The most time for one position, so that a short game on a hard board ends soon.
const POSITION_TIME: Duration = Duration::from_secs(2);

impl Job<'_> {
    /// Works from the last move back, because each proof makes the one before it easier.
    pub fn review(&mut self, mut game: Game) -> Outcome<Answer> {
        let deadline = (self.clock)() + TOTAL_TIME;
        let mut later = self
            .solver
            .verdict(&game, &mut self.budget(POSITION_TIME))?;
        while game.undo() {
            let (ply, mover) = (game.history().len(), to_move(&game)?);
            let share = deadline.saturating_sub((self.clock)()) / (ply as u32 + 1);
            let earlier = self
                .solver
                .solve(&game, &mut self.budget(share.min(POSITION_TIME)))?;
            let check = match (
                value(earlier.verdict, mover),
                value(later, mover),
                earlier.best,
            ) {
                (Some(Value::Loss(_)), ..)
                | (_, Some(Value::Win(_)), _)
                | (Some(Value::Draw), Some(Value::Draw), _) => Check::Sound,
                (Some(had), Some(_), Some(better)) => Check::Mistake(Mistake {
                    ply,
                    had,
                    better: at(better),
                }),
                _ => Check::Unsettled,
            };
            (self.report)(Answer::Checked(check));
            later = earlier.verdict;
        }
        Ok(Answer::Done)
    }
}
