//! A board as a small picture.

use std::fmt::Write;

use inarow::{Game, Player};
use yew::prelude::*;

use crate::components::drawings::colour;

/// One path for each player, so that a list of a thousand stays light.
pub fn thumbnail(game: &Game) -> Html {
    let rules = game.rules();
    let marks = |player| {
        let mut path = String::new();
        for cell in rules.cells().filter(|&cell| game.at(cell) == Some(player)) {
            _ = write!(path, "M{}.5 {}.5h0", cell.col, cell.row);
        }
        html! { <path class={colour(player)} d={path} /> }
    };
    let players = (1..=rules.players() as u8).filter_map(Player::new);
    html! {
        <svg class="thumbnail" viewBox={format!("0 0 {} {}", rules.cols(), rules.rows())} aria-hidden="true">
            { for players.map(marks) }
        </svg>
    }
}
