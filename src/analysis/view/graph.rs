//! How a game went, as a graph.

use std::fmt::Write;
use std::rc::Rc;

use inarow::Player;
use inarow::analysis::{self, Value};
use web_sys::Element;
use yew::prelude::*;

use crate::analysis::Action;
use crate::analysis::review::Review;
use crate::board::colour;
use crate::table::Table;
use crate::words;

/// How far down the graph a value lies, in hundredths.
fn depth(value: Value) -> u8 {
    100 - words::percent(value.expected_score()).min(100)
}

pub fn graph(review: &Review, table: &Table, on: &Callback<Action>) -> Html {
    let (rules, moves) = (table.rules(), review.moves.clone());
    let node = table.timeline().tree().node();
    let nodes = move |ply: usize| {
        moves
            .get(ply)
            .map(|next| next.from)
            .or(moves.last().map(|last| last.to))
    };
    let (plies, ply) = (review.moves.len(), table.timeline().ply());
    let is_shown = ply <= plies && nodes(ply) == Some(node);
    let action = move |event: MouseEvent| {
        let area = event
            .target_dyn_into::<Element>()?
            .closest("svg")
            .ok()??
            .get_bounding_client_rect();
        let across = (f64::from(event.client_x()) - area.x()) / area.width();
        nodes((across * f64::from(plies as u32)).round() as usize).map(Action::GoTo)
    };
    let on = on.clone();
    let onclick = move |event| _ = action(event).map(|action| on.emit(action));
    html! {
        <svg class="graph" viewBox={format!("0 0 {plies} 100")} preserveAspectRatio="none" role="img"
            aria-label={t!("review.graph", player = words::player(rules, Player::X))} {onclick}>
            <rect class={colour(rules, Player::O)} width="100%" height="100" />
            if let Some(found) = &review.found {
                <Curve {found} colour={colour(rules, Player::X)} />
            }
            <path class="level" d={format!("M0 50H{plies}")} />
            if is_shown {
                <path class="cursor" d={format!("M{ply} 0V100")} />
            }
        </svg>
    }
}

#[derive(PartialEq, Properties)]
struct CurveProps {
    found: Rc<analysis::Review>,
    colour: String,
}

#[component]
fn Curve(CurveProps { found, colour }: &CurveProps) -> Html {
    let [mut area, mut proved, mut estimated, mut mistakes] = [const { String::new() }; 4];
    let mut pen = None;
    for (ply, pair) in found.values.windows(2).enumerate() {
        let (from, to) = (depth(pair[0]), depth(pair[1]));
        let is_proved = pair.iter().all(|value| value.outcome().is_some());
        let path = if is_proved {
            &mut proved
        } else {
            &mut estimated
        };
        // Dashes run on only within one stroke.
        if pen.replace(is_proved) != Some(is_proved) {
            _ = write!(path, "M{ply} {from}");
        }
        _ = write!(path, "L{} {to}", ply + 1);
        _ = write!(area, "L{ply} {from}L{} {to}", ply + 1);
    }
    for mistake in &found.mistakes {
        let after = found.values.get(mistake.ply + 1).copied().map_or(0, depth);
        _ = write!(mistakes, "M{} {after}h0", mistake.ply + 1);
    }
    html! {
        <g>
            <path class={classes!("area", colour.clone())} d={format!("M0 100{area}V100z")} />
            <path class="curve" d={proved} />
            <path class="curve estimate" d={estimated} />
            <path class="mistake" d={mistakes} />
        </g>
    }
}
