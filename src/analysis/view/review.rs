//! The mistakes of a game, and trying them again.

use inarow::Move;
use inarow::analysis::Mistake;
use inarow_worker::Cause;
use yew::prelude::*;

use super::Tools;
use super::graph::graph;
use crate::analysis::Action;
use crate::analysis::review::{Comparison, Review};
use crate::board::Picture;
use crate::browser::focus;
use crate::controls::{aside, busy, button};
use crate::words;

impl Tools<'_> {
    /// The review of the table's game.
    pub fn review(&self) -> Html {
        let Some(review) = &self.analysis.review else {
            return aside(t!(if self.table.rules().players() > 2 {
                "review.twoPlayers"
            } else {
                "review.needsMoves"
            }));
        };
        let list = |are_own| {
            let mistakes = review
                .mistakes()
                .filter(|it| review.is_own(it.1) == are_own);
            let items: Vec<_> = mistakes
                .map(|(it, played)| mistake(self, review, &it, played))
                .collect();
            (!items.is_empty()).then(|| html! { <ol class="mistakes">{ items }</ol> })
        };
        html! {
            <div class="stack">
                { list(true).unwrap_or_default() }
                { missed_block(self, review).unwrap_or_default() }
                <p class="aside" aria-live="polite">{ summary(self, review) }</p>
                { graph(review, self.table, &self.on) }
                if let Some(theirs) = list(false) {
                    <details><summary>{ t!("review.theirs") }</summary>{ theirs }</details>
                }
            </div>
        }
    }

    /// Draws the mistake that was made in the position shown, and once it is answered, why it is one.
    pub fn blame(&self, picture: &mut Picture) {
        let Some((review, mistake, played)) = mistake_shown(self) else {
            return;
        };
        (picture.blamed, picture.next) = (Some(played.cell), Some(played.player));
        if review.retry.is_none() {
            picture.suggested = Some(mistake.better);
            match review.cause(&mistake) {
                Some(Cause::Missed(win)) => picture.foresee(std::slice::from_ref(win)),
                Some(Cause::Allowed(win)) => {
                    picture.refute(played.player, played.cell, std::slice::from_ref(win));
                }
                None => {}
            }
        } else if !self.analysis.has_found_better() {
            // The next try is made in the position before the one that is drawn.
            picture.show_small_boards(self.table.game());
        }
    }

    /// What there is to say of that mistake under the status.
    pub fn review_remark(&self) -> Option<Html> {
        let (rules, (review, mistake, played)) = (self.table.rules(), mistake_shown(self)?);
        let Some(retry) = &review.retry else {
            return Some(words::answer(rules, &mistake, review.cause(&mistake)).into());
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

/// It counts the player's own mistakes.
fn summary(tools: &Tools, review: &Review) -> Html {
    let Some(found) = review.found.as_ref().filter(|_| review.is_done) else {
        return if tools.is_down {
            t!("analysis.failed").into()
        } else {
            busy(t!("review.working"))
        };
    };
    let own = || review.mistakes().filter(|it| review.is_own(it.1));
    let verdict = match (own().count(), found.mistakes.len(), found.unsettled) {
        (_, 0, 0) => t!("review.flawless"),
        (_, 0, _) => t!("review.none"),
        (0, ..) => t!("review.noneOfYours"),
        (count, ..) if own().all(|it| it.0.is_proved()) => t!("review.proved", count = count),
        (count, ..) => t!("review.doubtful", count = count),
    };
    match found.unsettled {
        0 => verdict.into(),
        count => format!("{verdict} {}", t!("review.estimated", count = count)).into(),
    }
}

fn mistake(tools: &Tools, review: &Review, mistake: &Mistake, played: Move) -> Html {
    let (rules, node, is_answered) = (tools.table.rules(), played.from, review.is_answered(played));
    let onclick = tools.on.reform(move |_| {
        if is_answered {
            return Action::ShowAnswer(node);
        }
        focus::on(focus::BOARD);
        Action::GoTo(node)
    });
    let answer = is_answered.then(|| words::answer(rules, mistake, review.cause(mistake)));
    let class = classes!(
        (!mistake.is_proved()).then_some("estimate"),
        (tools.table.timeline().tree().node() == node).then_some("shown")
    );
    html! {
        <li key={mistake.ply} {class}>
            <p>{ words::mistake(rules, mistake, played) }{ " " }<span class="aside">{ answer }</span></p>
            { button("small", t!(if is_answered { "review.show" } else { "review.tryAgain" }), onclick) }
        </li>
    }
}

fn missed_block(tools: &Tools, review: &Review) -> Option<Html> {
    let (rules, (ply, played, cell)) = (tools.table.rules(), review.missed_block()?);
    let (loser, name) = (
        words::player(rules, played.player),
        words::move_name(rules, cell),
    );
    let show = tools.on.reform(move |_| Action::GoTo(played.from));
    Some(html! {
        <ul class="mistakes">
            <li>
                <p>{ t!("review.unblocked", number = ply + 1, player = loser, move = name) }</p>
                { button("small", t!("review.show"), show) }
            </li>
        </ul>
    })
}

fn mistake_shown<'a>(tools: &'a Tools) -> Option<(&'a Review, Mistake, Move)> {
    let review = tools.analysis.review.as_ref()?;
    let (mistake, played) = review.mistake_at(tools.table.timeline().tree().node())?;
    Some((review, mistake, played))
}
