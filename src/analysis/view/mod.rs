//! The tools beside the game: its moves, analysis and review. And Solve, which has them too.

mod counts;
mod graph;
mod lines;
mod moves;
mod review;
mod solve;

use yew::prelude::*;

pub use counts::counts;
pub use lines::summary;
pub use solve::solve;

use super::{Action, Analysis, Findings};
use crate::board::Picture;
use crate::controls::busy;
use crate::table::Table;
use crate::words;

/// What the views draw from, and how they act.
pub struct Tools<'a> {
    pub analysis: &'a Analysis,
    pub table: &'a Table,
    pub shows_counts: bool,
    /// Whether there is no worker, so that nothing more will be found.
    pub is_down: bool,
    pub on: Callback<Action>,
}

impl Tools<'_> {
    /// The table's moves. In a review, variations are listed only while one is shown.
    pub fn moves(&self, is_reviewing: bool) -> Html {
        let review = self.analysis.review.as_ref();
        let with_variations = !is_reviewing || self.table.is_in_variation();
        moves::move_list(
            self.table.timeline(),
            review,
            with_variations,
            &self.on.reform(Action::GoTo),
        )
    }

    /// The analysis of the table's position, around its `moves`.
    pub fn analysis(&self, moves: Html) -> Html {
        let on_line = self
            .on
            .reform(|(line, shown)| Action::ShowLine(line, shown));
        html! { <>{ self.lines(&on_line) }{ moves }{ self.switchable_counts() }</> }
    }
}

pub fn label_moves(findings: &Findings, picture: &mut Picture) {
    picture.label_moves(
        &findings.position,
        findings.ratings().map(|(it, rating)| (it.cell, rating)),
        findings.do_most_lose(),
    );
}

/// The hint in words, once one is asked for.
pub fn hint(findings: &Findings, is_down: bool) -> Option<Html> {
    let rules = findings.position.rules();
    match &findings.hint {
        Some(hint) if findings.hinted_cell().is_some() => Some(words::hint(rules, hint).into()),
        Some(hint) => Some(words::idea(rules, hint).into()),
        None => (findings.wants_hint() && !is_down).then(|| busy(t!("hint.looking"))),
    }
}
