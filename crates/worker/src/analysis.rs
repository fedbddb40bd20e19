//! Passes on what each legal move leads to, as the engine finds it.

use std::time::Duration;

use inarow::Game;
use inarow::analysis::{self, MoveValue};

use crate::analyst::Job;
use crate::{Answer, At, Value, at};

/// The time for the whole analysis. After it the worker rests, to spare the battery.
const TOTAL_TIME: Duration = Duration::from_secs(30);
const CANDIDATES: usize = 3;

impl Job<'_> {
    pub fn analyse(&mut self, game: &Game) -> Answer {
        let (report, budget) = (self.report, &mut self.budget(TOTAL_TIME));
        let (mut proved, mut candidates) = (Vec::new(), Vec::new());
        // Only news is sent, so that the page redraws no more than it must.
        let mut send = |moves: &[MoveValue]| {
            let news: Vec<_> = moves
                .iter()
                .filter_map(proof)
                .filter(|proof| !proved.contains(proof))
                .collect();
            if !news.is_empty() {
                proved.extend_from_slice(&news);
                report(Answer::Proved(news));
            }
            let estimated = moves
                .iter()
                .filter(|it| matches!(it.value, Some(analysis::Value::Estimate(_))));
            let estimated: Vec<_> = estimated.map(|it| at(it.cell)).collect();
            if estimated != candidates {
                candidates.clone_from(&estimated);
                report(Answer::Candidates(estimated));
            }
        };
        let moves = self.analyzer.analyze(game, CANDIDATES, budget, &mut send);
        send(&moves);
        Answer::Done
    }
}

fn proof(it: &MoveValue) -> Option<(At, Value)> {
    Some((at(it.cell), it.value?.outcome()?.into()))
}
