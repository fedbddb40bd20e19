//! The evaluation bar, the best moves and their lines.

use inarow::analysis::Value;
use inarow::{Game, Player};
use inarow_worker::Valued;
use yew::prelude::*;

use crate::browser::focus;
use crate::components::Store;
use crate::components::board::value_class;
use crate::components::controls::{aside, busy, button};
use crate::components::drawings::colour;
use crate::state::Action;
use crate::words;

/// So many moves of a line are listed. All of it can be stepped through.
const LISTED_MOVES: usize = 12;

pub fn analysis(store: &Store) -> Html {
    let (Some(game), findings) = (store.position(), &store.findings) else {
        return Html::default();
    };
    let moves = findings
        .analysis
        .as_ref()
        .map_or(&[][..], |analysis| &analysis.moves);
    let best = moves.iter().filter(|it| !it.line.is_empty());
    html! {
        <div class="stack analysis">
            { (game.rules().players() == 2).then(|| bar(store, game)) }
            <ol class="lines" aria-label={t!("analysis.best")}>{ for best.map(|it| line(store, game, it)) }</ol>
            { progress(store) }
            { aside(t!(if findings.do_most_lose() { "analysis.shaded" } else { "analysis.key" })) }
        </div>
    }
}

/// The verdict, or failing that the estimate, in words.
pub fn summary(store: &Store, game: &Game) -> Option<String> {
    let rules = game.rules();
    Some(match store.findings.value_for_x()? {
        Value::Proved(_) => words::verdict(rules, store.findings.verdict()),
        Value::Estimate(for_x) => {
            let leader = words::player(rules, if for_x < 0.5 { Player::O } else { Player::X });
            t!(
                "verdict.estimate",
                player = leader,
                percent = words::percent(for_x.max(1.0 - for_x))
            )
        }
    })
}

fn bar(store: &Store, game: &Game) -> Html {
    let value = store.findings.value_for_x();
    let share = words::percent(value.map_or(0.5, Value::expected_score));
    let class = classes!(
        "bar",
        value
            .and_then(Value::outcome)
            .is_none()
            .then_some("estimate")
    );
    html! {
        <div class="evaluation">
            <b>{ summary(store, game).unwrap_or_else(|| t!("verdict.unknown")) }</b>
            <div {class} aria-hidden="true">
                <i class={colour(game.rules(), Player::X)} ~style={format!("width:{share}%")} />
                <i class={colour(game.rules(), Player::O)} />
            </div>
        </div>
    }
}

fn line(store: &Store, game: &Game, it: &Valued) -> Html {
    let step = |(shown, &cell)| {
        let line = it.line.clone();
        let onclick = store.on(move |_| {
            focus::on(".moves [aria-current]");
            Action::ShowLine(line.clone(), shown)
        });
        html! { <button type="button" {onclick}>{ game.rules().move_name(cell) }</button> }
    };
    let text = match it.value {
        Value::Proved(_) => words::value(it.value),
        Value::Estimate(_) => words::short_value(it.value),
    };
    html! {
        <li>
            <span class={classes!("value", value_class(it.value))} title={words::value(it.value)}>{ text }</span>
            <span class="line">{ for (1..).zip(&it.line).take(LISTED_MOVES).map(step) }</span>
        </li>
    }
}

fn progress(store: &Store) -> Html {
    let findings = &store.findings;
    let is_complete = findings
        .analysis
        .as_ref()
        .is_some_and(|analysis| analysis.is_complete);
    let deeper = store.on(|_| {
        focus::on(".lines button");
        Action::GoDeeper
    });
    html! {
        <p class="aside progress" aria-live="polite">
            if is_complete {
                { t!("analysis.complete") }
            } else if findings.has_stopped {
                { t!("analysis.stopped") }{ button("inline", t!("analysis.deeper"), deeper) }
            } else if store.outage.is_some() {
                { t!("analysis.failed") }
            } else {
                { busy(t!("analysis.working")) }
            }
        </p>
    }
}
