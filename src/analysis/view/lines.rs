//! The evaluation bar, the best moves and their lines.

use inarow::analysis::Value;
use inarow::{Cell, Game, Player};
use inarow_worker::Valued;
use yew::prelude::*;

use super::Tools;
use crate::analysis::{Action, Findings};
use crate::board::{colour, value_class};
use crate::browser::focus;
use crate::controls::{aside, busy, button};
use crate::words::{self, Counted, Rating};

/// So many moves of a line are listed. All of it can be stepped through.
const LISTED_MOVES: usize = 12;

impl Tools<'_> {
    /// `on_line` gets a line, and how many of its moves to show.
    pub(super) fn lines(&self, on_line: &Callback<(Vec<Cell>, usize)>) -> Html {
        let (findings, game) = (&self.analysis.findings, &self.analysis.findings.position);
        let best = findings.ratings().filter(|it| !it.0.line.is_empty());
        let key = match Counted::under(game.rules()) {
            Counted::Moves if findings.is_ranked() => "analysis.ranksKey",
            Counted::Moves => "analysis.key",
            Counted::Stones => "analysis.stonesKey",
            Counted::LosersMoves => "analysis.misereKey",
        };
        html! {
            <div class="stack analysis">
                { (game.rules().players() == 2).then(|| bar(findings, game)) }
                <ol class="lines" aria-label={t!("analysis.best")}>{ for best.map(|it| line(game, it, on_line)) }</ol>
                { progress(self) }
                { findings.do_most_lose().then(|| aside(t!("analysis.shaded"))) }
                { aside(t!(key)) }
            </div>
        }
    }
}

/// The verdict, or failing that the estimate, in words.
pub fn summary(findings: &Findings) -> Option<String> {
    let rules = findings.position.rules();
    Some(match findings.value_for_x()? {
        Value::Proved(_) => words::verdict(rules, findings.verdict()),
        Value::Estimate(for_x) => {
            // The moves are labelled with the mover's score, so this gives that too.
            let mover = inarow_match::to_move(&findings.position)?;
            let score = if mover == Player::X {
                for_x
            } else {
                1.0 - for_x
            };
            t!(
                "verdict.estimate",
                player = words::player(rules, mover),
                percent = words::percent(score)
            )
        }
    })
}

fn bar(findings: &Findings, game: &Game) -> Html {
    let value = findings.value_for_x();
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
            <b>{ summary(findings).unwrap_or_else(|| t!("verdict.unknown")) }</b>
            if value.is_some() || !findings.is_ranked() {
                <div {class} aria-hidden="true">
                    <i class={colour(game.rules(), Player::X)} ~style={format!("width:{share}%")} />
                    <i class={colour(game.rules(), Player::O)} />
                </div>
            }
        </div>
    }
}

fn line(
    game: &Game,
    (it, rating): (&Valued, Rating),
    on_line: &Callback<(Vec<Cell>, usize)>,
) -> Html {
    let step = |(shown, &cell)| {
        let line = it.line.clone();
        let onclick = on_line.reform(move |_| {
            focus::on(".moves [aria-current]");
            (line.clone(), shown)
        });
        html! { <button type="button" {onclick}>{ game.rules().move_name(cell) }</button> }
    };
    let text = match rating {
        Rating::Proved(_) => words::value(rating),
        Rating::Estimate(_) | Rating::Rank(_) => words::short_value(rating),
    };
    html! {
        <li>
            <span class={classes!("value", value_class(rating))} title={words::value(rating)}>{ text }</span>
            <span class="line">{ for (1..).zip(&it.line).take(LISTED_MOVES).map(step) }</span>
        </li>
    }
}

fn progress(tools: &Tools) -> Html {
    let findings = &tools.analysis.findings;
    let is_complete = findings
        .analysis
        .as_ref()
        .is_some_and(|analysis| analysis.is_complete);
    let deeper = tools.on.reform(|_| {
        focus::on(".lines button");
        Action::GoDeeper
    });
    html! {
        <p class="aside progress" aria-live="polite">
            if is_complete {
                { t!("analysis.complete") }
            } else if findings.has_stopped {
                { t!("analysis.stopped") }{ button("inline", t!("analysis.deeper"), deeper) }
            } else if tools.is_down {
                { t!("analysis.failed") }
            } else {
                { busy(t!("analysis.working")) }
            }
        </p>
    }
}
