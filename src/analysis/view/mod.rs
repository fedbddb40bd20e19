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
    /// The table's moves, with what stands `beneath` them and a record's comments on the position.
    pub fn moves(&self, beneath: Option<Html>, more_notes: Vec<String>) -> Html {
        let (timeline, review) = (self.table.timeline(), self.analysis.review.as_ref());
        let notes = [timeline.tree().comments().to_vec(), more_notes].concat();
        html! {
            <>
                { moves::move_list(timeline, review, &self.on.reform(Action::GoTo)) }
                { beneath.unwrap_or_default() }
                if !notes.is_empty() {
                    <section class="notes" tabindex="0" aria-label={t!("moves.notes")}>
                        { for notes.iter().map(|note| html! { <p>{ note }</p> }) }
                    </section>
                }
            </>
        }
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
        &findings.values(),
        findings.do_most_lose(),
    );
}

/// The hint in words, once one is asked for.
pub fn hint(findings: &Findings, is_down: bool) -> Option<Html> {
    match findings.hint {
        Some(hint) => Some(words::hint(findings.position.rules(), hint).into()),
        None => (findings.wants_hint && !is_down).then(|| busy(t!("hint.looking"))),
    }
}
