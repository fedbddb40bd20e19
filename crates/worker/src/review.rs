//! Passes on the mistakes of a game, as the engine finds them.

use std::time::Duration;

use inarow::Game;
use inarow::analysis::Review;

use crate::analyst::{Job, Outcome};
use crate::{Answer, Mistake, Reviewed, at};

/// The time for a whole game.
const TOTAL_TIME: Duration = Duration::from_secs(10);

impl Job<'_> {
    pub fn review(&mut self, game: &Game) -> Outcome<Answer> {
        let (report, budget) = (self.report, &mut self.budget(TOTAL_TIME));
        let mut send = |review: &Review| {
            let mistakes = review.mistakes.iter().map(|mistake| Mistake {
                ply: mistake.ply,
                led_to: mistake.value.outcome().map(Into::into),
                had: mistake.better_value.outcome().map(Into::into),
                better: at(mistake.better),
            });
            report(Answer::Reviewed(Reviewed {
                mistakes: mistakes.collect(),
                unsettled: review.unsettled,
            }));
        };
        let review = self.analyzer.review(game, budget, &mut send)?;
        send(&review);
        Ok(Answer::Done)
    }
}
