//! The mistakes of a game, and trying them again.

use inarow::Move;
use inarow::analysis::Mistake;
use yew::prelude::*;

use super::graph::graph;
use crate::browser::focus;
use crate::components::Store;
use crate::components::board::Picture;
use crate::components::controls::{aside, busy, button};
use crate::state::{Action, Comparison, Review};
use crate::words;

pub fn review(store: &Store) -> Html {
    let Some(review) = &store.review else {
        return aside(t!(if store.table.rules().players() > 2 {
            "review.twoPlayers"
        } else {
            "review.needsMoves"
        }));
    };
    html! {
        <div class="stack">
            { graph(store, review) }
            <p class="aside" aria-live="polite">{ summary(store, review) }</p>
            if review.mistakes().next().is_some() {
                <ol class="mistakes">{ for review.mistakes().map(|(it, played)| mistake(store, &it, played)) }</ol>
            }
        </div>
    }
}

fn summary(store: &Store, review: &Review) -> Html {
    let Some(found) = review.found.as_ref().filter(|_| review.is_done) else {
        return if store.outage.is_some() {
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

fn mistake(store: &Store, mistake: &Mistake, played: Move) -> Html {
    let (rules, node) = (store.table.rules(), played.from);
    let try_again = store.on(move |_| {
        focus::on(focus::BOARD);
        Action::TryAgain(Some(node))
    });
    let class = classes!(
        (!mistake.is_proved()).then_some("estimate"),
        (store.table.timeline().tree().node() == node).then_some("shown")
    );
    html! {
        <li key={mistake.ply} {class}>
            <p>{ words::mistake(rules, mistake, played) }{ " " }<span class="aside">{ words::better_move(rules, mistake) }</span></p>
            <div class="actions">
                { button("small", t!("review.tryAgain"), try_again) }
                { button("small quiet", t!("review.show"), store.on(move |_| Action::GoTo(node))) }
            </div>
        </li>
    }
}

/// The panel while a mistake is tried again. It does not give the better move away.
pub fn retry(store: &Store) -> Html {
    let Some(retry) = store.retry() else {
        return Html::default();
    };
    let back = store.on(|_| {
        focus::on(".mistakes .shown button");
        Action::TryAgain(None)
    });
    html! {
        <div class="stack">
            <p>{ words::mistake(store.table.rules(), &retry.mistake, retry.played) }</p>
            { button(if store.has_found_better() { "primary" } else { "" }, t!("review.back"), back) }
        </div>
    }
}

fn mistake_shown(store: &Store) -> Option<(Mistake, Move)> {
    store
        .review
        .as_ref()?
        .mistake_at(store.table.timeline().tree().node())
}

pub fn annotate(store: &Store, picture: &mut Picture) {
    if let Some((mistake, played)) = mistake_shown(store) {
        picture.blamed = Some(played.cell);
        picture.suggested = store.retry().is_none().then_some(mistake.better);
        picture.next = Some(played.player);
    }
}

pub fn remark(store: &Store) -> Option<Html> {
    let (rules, (mistake, played)) = (store.table.rules(), mistake_shown(store)?);
    let Some(retry) = store.retry() else {
        return Some(words::better_move(rules, &mistake).into());
    };
    let (key, cell) = match retry.comparison(&store.findings) {
        None => ("review.find", played.cell),
        Some((_, Comparison::Checking)) if store.outage.is_none() => {
            return Some(busy(t!("review.checking")));
        }
        Some((cell, Comparison::Better)) => ("review.right", cell),
        Some((cell, Comparison::LooksBetter)) => ("review.looksRight", cell),
        Some((cell, Comparison::NoBetter)) => ("review.wrong", cell),
        Some((cell, Comparison::Unsure | Comparison::Checking)) => ("review.unsure", cell),
    };
    Some(
        t!(key, player = words::player(rules, played.player), move = words::move_name(rules, cell))
            .into(),
    )
}
