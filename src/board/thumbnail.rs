//! A board as a small picture.

use inarow::{Game, diagram};
use yew::prelude::*;

pub fn thumbnail(game: &Game) -> Html {
    // A thumbnail has no words, so nothing in it comes from a person.
    html! { <span class="thumbnail">{ Html::from_html_unchecked(diagram::thumbnail(game).into()) }</span> }
}
