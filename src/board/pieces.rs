//! The players' pieces.

use inarow::diagram::{Look, mark};
use inarow::{Player, Rules};
use yew::prelude::*;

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
            { is_marked.then(|| html! { <path d={mark(player)} pathLength="1" /> }) }
        </svg>
    }
}
