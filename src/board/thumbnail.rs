//! A board as a small picture.

use inarow::Game;
use inarow::diagram::{Svg, Theme};
use yew::prelude::*;

pub fn thumbnail(game: &Game) -> Html {
    let mut options = Svg::default();
    (options.is_thumbnail, options.theme) = (true, Theme::Inherited);
    // A thumbnail has no words, so nothing in it comes from a person.
    html! { <span class="thumbnail">{ Html::from_html_unchecked(game.to_svg(&options).into()) }</span> }
}
