//! Searching the learner's own games for mistakes that make puzzles.

use inarow::analysis::Review;
use inarow::{Game, Link, Player};
use inarow_worker::Explanation;

use crate::library::{Library, SavedMistake};

/// Only so many of the latest games are searched, since each may take ten seconds.
const LATEST: usize = 10;

/// A finished game that has yet to be searched.
pub struct Unreviewed {
    id: String,
    you: Player,
    pub game: Game,
}

impl Unreviewed {
    pub fn next(library: &Library) -> Option<Self> {
        let reviewed = library.progress().reviewed;
        let own = library.newest_first().into_iter().filter_map(|saved| {
            let is_finished = saved.tree.rules().players() == 2 && saved.tree.result().is_some();
            Some((saved, saved.you().filter(|_| is_finished)?))
        });
        let mut unreviewed = own.take(LATEST).filter(|it| !reviewed.contains(&it.0.id));
        unreviewed.find_map(|(saved, you)| {
            let (id, game) = (saved.id.clone(), saved.tree.to_tree()?.main_line());
            Some(Self { id, you, game })
        })
    }

    pub fn record(&self, review: &Review, explanations: &[Explanation], library: &mut Library) {
        let explained = review.mistakes.iter().zip(explanations);
        let own = explained.filter(|it| it.0.player == self.you);
        let puzzles = own.filter_map(|(mistake, explanation)| {
            let mut before = self.game.clone();
            while before.history().len() > mistake.ply && before.undo() {}
            Some(SavedMistake {
                game: self.id.clone(),
                link: Link::new(before, &[]).to_string(),
                goal: explanation.goal?,
            })
        });
        library.change_progress(|it| it.add_reviewed(vec![self.id.clone()], puzzles.collect()));
    }
}
