//! What the engine says of a position or a game: hint, analysis, review and Solve.

mod findings;
mod review;
mod solve;
#[cfg(test)]
mod tests;
pub mod view;

use inarow::{Cell, Game, NodeId};
use inarow_worker::{Answer, Task};

pub use findings::Findings;
pub use solve::Edit;

use crate::library::Library;
use crate::table::Table;
use crate::words::{Happening, Problem};
use review::{Retry, Review};
use solve::Solve;

#[derive(Default)]
pub struct Analysis {
    findings: Findings,
    review: Option<Review>,
    /// The game whose turning point the review has had its chance to show, since it was opened.
    turned: Option<String>,
    solve: Solve,
}

pub enum Action {
    /// Look at this position of the table's game.
    GoTo(NodeId),
    /// Add a line of the analysis to that game as a variation, and look at it after so many moves.
    ShowLine(Vec<Cell>, usize),
    Hint,
    GoDeeper,
    SetCounts(bool),
    /// Play this in place of the mistake that was made in the position shown.
    Try(Cell),
    /// Look at the mistake in this position, and at what was better.
    ShowAnswer(NodeId),
    Edit(Edit),
}

impl Analysis {
    pub fn apply(
        &mut self,
        action: Action,
        table: &mut Table,
        library: &mut Library,
    ) -> Result<Happening, Problem> {
        match action {
            Action::GoTo(node) => {
                table.go_to(node);
                return Ok(Happening::Stepped);
            }
            Action::ShowLine(line, shown) => {
                let (mut game, ply) = (table.game().clone(), table.timeline().ply());
                _ = line.iter().try_for_each(|&cell| game.play(cell).map(drop));
                table.add_variation(library, &game);
                table.go_to(table.timeline().node_at(ply + shown));
                table.hold_computer();
                return Ok(Happening::Stepped);
            }
            Action::Hint => self.findings.hints_asked = self.findings.hints_asked.saturating_add(1),
            Action::GoDeeper => self.findings.go_deeper(),
            Action::SetCounts(on) => library.change_settings(|settings| settings.counts = on),
            Action::ShowAnswer(node) => {
                table.go_to(node);
                if let Some(review) = &mut self.review {
                    review.answered.insert(node);
                    review.retry = None;
                }
            }
            Action::Try(cell) => {
                if let Some(retry) = self.review.as_mut().and_then(|it| it.retry.as_mut()) {
                    return Happening::of_move(table.rules(), cell, retry.play(table.game(), cell));
                }
            }
            Action::Edit(Edit::CopyGame) if table.is_playing_friend() => {}
            Action::Edit(edit) => return self.solve.edit(edit, table.game()),
        }
        Ok(Happening::Nothing)
    }

    /// A hint belongs to one puzzle or game, even where the next has the same position.
    pub fn drop_hint(&mut self) {
        (self.findings.hint, self.findings.hints_asked) = (None, 0);
    }

    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    /// The position in Solve, unless it is impossible.
    pub fn solve_position(&self) -> Option<&Game> {
        Some(self.solve.position.as_ref().ok()?.game())
    }

    /// Puts a game in Solve.
    pub fn set_up_solve(&mut self, game: &Game) -> Result<(), Problem> {
        self.solve.show(game)
    }

    /// Drops what was found of another position than the one shown.
    pub fn follow(&mut self, position: Option<&Game>) {
        if let Some(position) = position.filter(|&game| *game != self.findings.position) {
            self.findings = Findings::of(position.clone());
        }
    }

    /// Drops the review of other moves than the table's, and begins one if it is wanted. When that
    /// is done, the table goes from the end of the game to its turning point.
    pub fn follow_review(&mut self, table: &mut Table, is_reviewing: bool) {
        self.review.take_if(|review| !review.is_of(table));
        if is_reviewing && self.review.is_none() && can_review(table) {
            self.review = Some(Review::of(table));
        }
        self.turned.take_if(|id| !is_reviewing || id != table.id());
        let has_found_better = self.has_found_better();
        let Some(review) = self.review.as_mut().filter(|it| it.is_done) else {
            return;
        };
        if is_reviewing
            && self.turned.replace(table.id().to_owned()).is_none()
            && table.is_at_main_end()
        {
            review.turning_point().inspect(|&node| table.go_to(node));
        }
        let solved = review.retry.iter().filter(|_| has_found_better);
        review.answered.extend(solved.map(|it| it.played.from));
        review.retry_at(is_reviewing.then(|| table.timeline().tree().node()));
    }

    /// Someone is writing about the position shown, so a review that ends must not leave it.
    pub fn keep_place(&mut self, table: &Table) {
        self.turned = Some(table.id().to_owned());
    }

    /// The game that is still to be reviewed.
    pub fn review_task(&self) -> Option<(Task, &Game)> {
        let review = self.review.as_ref().filter(|review| !review.is_done)?;
        Some((Task::Review, &review.game))
    }

    pub fn take_answer(&mut self, answer: Answer, is_last: bool) {
        let findings = &mut self.findings;
        match (answer, &mut self.review) {
            (Answer::Hint(hint), _) => findings.hint = Some(hint),
            (Answer::Analysed(analysis), _) => findings.take_analysis(analysis, is_last),
            (Answer::Counted(counts), _) => findings.counts = Some(counts),
            (Answer::Reviewed(found, explanations), Some(review)) => {
                review.explanations = explanations;
                (review.found, review.is_done) = (Some(found.into()), is_last);
            }
            _ => {}
        }
    }

    /// The mistake that is being tried again.
    pub fn retry(&self) -> Option<&Retry> {
        self.review.as_ref()?.retry.as_ref()
    }

    /// Whether the move that was tried again is good, so that no other need be.
    pub fn has_found_better(&self) -> bool {
        self.retry().is_some_and(|it| it.is_solved(&self.findings))
    }
}

/// Whether there are moves to review, in a game that the solver can judge.
pub fn can_review(table: &Table) -> bool {
    table.rules().players() == 2 && !table.played().game().history().is_empty()
}
