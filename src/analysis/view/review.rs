//! The mistakes of a game, and trying them again.

use inarow::Move;
use inarow::analysis::Mistake;
use yew::prelude::*;

use super::Tools;
use super::graph::graph;
use crate::analysis::Action;
use crate::analysis::review::{Comparison, Retry, Review};
use crate::board::Picture;
use crate::browser::focus;
use crate::controls::{aside, busy, button};
use crate::words;

impl Tools<'_> {
    /// The review of the table's game, above its `moves`.
    pub fn review(&self, moves: Html) -> Html {
        match self.analysis.retry() {
            Some(it) => retry(self, it),
            None => html! { <>{ review(self) }{ moves }</> },
        }
    }

    /// Draws the mistake that was made in the position shown.
    pub fn blame(&self, picture: &mut Picture) {
        if let Some((mistake, played)) = mistake_shown(self) {
            picture.blamed = Some(played.cell);
            picture.suggested = self.analysis.retry().is_none().then_some(mistake.better);
            picture.next = Some(played.player);
            // The next try is made in the position before the one that is drawn.
            if !self.analysis.has_found_better() {
                picture.show_small_boards(self.table.game());
            }
        }
    }

    /// What there is to say of that mistake under the status.
    pub fn review_remark(&self) -> Option<Html> {
        let (rules, (mistake, played)) = (self.table.rules(), mistake_shown(self)?);
        let Some(retry) = self.analysis.retry() else {
            return Some(words::better_move(rules, &mistake).into());
        };
        let (key, cell) = match retry.comparison(&self.analysis.findings) {
            None => ("review.find", played.cell),
            Some((_, Comparison::Checking)) if !self.is_down => {
                return Some(busy(t!("review.checking")));
            }
            Some((cell, Comparison::Better)) => ("review.right", cell),
            Some((cell, Comparison::LooksBetter)) => ("review.looksRight", cell),
            Some((cell, Comparison::NotTheBest)) => ("review.notTheBest", cell),
            Some((cell, Comparison::NoBetter)) => ("review.wrong", cell),
            Some((cell, Comparison::Unsure | Comparison::Checking)) => ("review.unsure", cell),
        };
        let name = words::player(rules, played.player);
        Some(t!(key, player = name, move = words::move_name(rules, cell)).into())
    }
}

fn review(tools: &Tools) -> Html {
    let Some(review) = &tools.analysis.review else {
        return aside(t!(if tools.table.rules().players() > 2 {
            "review.twoPlayers"
        } else {
            "review.needsMoves"
        }));
    };
    html! {
        <div class="stack">
            { graph(review, tools.table, &tools.on) }
            <p class="aside" aria-live="polite">{ summary(tools, review) }</p>
            if review.mistakes().next().is_some() {
                <ol class="mistakes">{ for review.mistakes().map(|(it, played)| mistake(tools, &it, played)) }</ol>
            }
        </div>
    }
}

fn summary(tools: &Tools, review: &Review) -> Html {
    let Some(found) = review.found.as_ref().filter(|_| review.is_done) else {
        return if tools.is_down {
            t!("analysis.failed").into()
        } else {
            busy(t!("review.working"))
        };
    };
    let verdict = match (found.mistakes.len(), found.unsettled) {
        (0, 0) => t!("review.flawless"),
        (0, _) => t!("review.none"),
        (count, _) if found.mistakes.iter().all(Mistake::is_proved) => {
            t!("review.proved", count = count)
        }
        (count, _) => t!("review.doubtful", count = count),
    };
    match found.unsettled {
        0 => verdict.into(),
        count => format!("{verdict} {}", t!("review.estimated", count = count)).into(),
    }
}

fn mistake(tools: &Tools, mistake: &Mistake, played: Move) -> Html {
    let (rules, node) = (tools.table.rules(), played.from);
    let try_again = tools.on.reform(move |_| {
        focus::on(focus::BOARD);
        Action::TryAgain(Some(node))
    });
    let class = classes!(
        (!mistake.is_proved()).then_some("estimate"),
        (tools.table.timeline().tree().node() == node).then_some("shown")
    );
    html! {
        <li key={mistake.ply} {class}>
            <p>{ words::mistake(rules, mistake, played) }{ " " }<span class="aside">{ words::better_move(rules, mistake) }</span></p>
            <div class="actions">
                { button("small", t!("review.tryAgain"), try_again) }
                { button("small quiet", t!("review.show"), tools.on.reform(move |_| Action::GoTo(node))) }
            </div>
        </li>
    }
}

/// The panel while a mistake is tried again. It does not give the better move away.
fn retry(tools: &Tools, retry: &Retry) -> Html {
    let back = tools.on.reform(|_| {
        focus::on(".mistakes .shown button");
        Action::TryAgain(None)
    });
    html! {
        <div class="stack">
            <p>{ words::mistake(tools.table.rules(), &retry.mistake, retry.played) }</p>
            { button(if tools.analysis.has_found_better() { "primary" } else { "" }, t!("review.back"), back) }
        </div>
    }
}

fn mistake_shown(tools: &Tools) -> Option<(Mistake, Move)> {
    let shown = tools.table.timeline().tree().node();
    tools.analysis.review.as_ref()?.mistake_at(shown)
}
