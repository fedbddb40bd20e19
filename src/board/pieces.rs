//! The players' pieces. A mark is one stroke on a 24×24 canvas.

use inarow::{Player, Rules};
use inarow_match::seat_index;
use yew::prelude::*;

use crate::look::Look;

/// X, O, triangle, square, rhombus, plus, hexagon and asterisk.
const MARKS: [&str; 8] = [
    "M5 5l14 14M19 5L5 19",
    "M12 4a8 8 0 0 0 0 16 8 8 0 0 0 0-16",
    "M12 4.3l8.3 14.7H3.7z",
    "M5 5h14v14H5z",
    "M12 3l7 9-7 9-7-9z",
    "M12 3.5v17M3.5 12h17",
    "M7.6 4.4h8.8l4.4 7.6-4.4 7.6H7.6L3.2 12z",
    "M12 3.5v17M4.6 7.75l14.8 8.5M19.4 7.75l-14.8 8.5",
];

/// The class that gives an element a player's colour.
pub fn colour(rules: Rules, player: Player) -> String {
    let palette = match Look::of(rules) {
        Look::Rack => "disc",
        Look::Stones => "stone",
        Look::Tiles | Look::Paper => "mark",
    };
    format!("{palette}-{}", player.number())
}

/// A mark, a disc or a stone. Among more than two players, discs have marks on them too.
pub fn piece(rules: Rules, player: Player) -> Html {
    let (kind, is_marked) = match Look::of(rules) {
        Look::Rack => ("disc", rules.players() > 2),
        Look::Stones => ("stone", false),
        Look::Tiles | Look::Paper => ("mark", true),
    };
    html! {
        <svg class={classes!("piece", kind, colour(rules, player))} viewBox="0 0 24 24" aria-hidden="true">
            { is_marked.then(|| html! { <path d={MARKS[seat_index(player)]} pathLength="1" /> }) }
        </svg>
    }
}
