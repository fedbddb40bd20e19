//! The players' marks and the icons, each one stroke on a 24×24 canvas.

use inarow::Player;
use yew::prelude::*;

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
pub fn colour(player: Player) -> String {
    format!("p{}", player.number())
}

pub fn mark(player: Player) -> Html {
    let path = MARKS[usize::from(player.number()) - 1];
    html! {
        <svg class={classes!("mark", colour(player))} viewBox="0 0 24 24" aria-hidden="true">
            <path d={path} pathLength="1" />
        </svg>
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Undo,
    Redo,
    Hint,
    Learn,
    Share,
    Rules,
    Theme,
    Close,
    Delete,
    Earlier,
    Later,
    ZoomOut,
    ZoomIn,
}

pub fn icon(icon: Icon) -> Html {
    let path = match icon {
        Icon::Undo => "M8.5 5L4 9.5 8.5 14M4 9.5h11a5 5 0 0 1 0 10h-4",
        Icon::Redo => "M15.5 5L20 9.5 15.5 14M20 9.5H9a5 5 0 0 0 0 10h4",
        Icon::Hint => "M9.5 17c0-3.5-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 4.5-3.5 8zM10 20.5h4",
        Icon::Learn => {
            "M12 7C10 5 6.5 4.5 3 5v13c3.5-.5 7 0 9 2 2-2 5.5-2.5 9-2V5c-3.5-.5-7 0-9 2v13"
        }
        Icon::Share => "M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8",
        Icon::Rules => {
            "M4 7.5h8m5 0h3M4 16.5h3m5 0h8M12 7.5a2.5 2.5 0 1 0 0-.01M7 16.5a2.5 2.5 0 1 0 0-.01"
        }
        Icon::Theme => "M20 14.5A8.5 8.5 0 1 1 9.5 4 7.5 7.5 0 0 0 20 14.5z",
        Icon::Close => "M6.5 6.5l11 11m0-11l-11 11",
        Icon::Delete => "M5 7h14M10 4h4M7 7l.8 13h8.4L17 7M10.5 11v5m3-5v5",
        Icon::Earlier => "M14.5 6l-6 6 6 6",
        Icon::Later => "M9.5 6l6 6-6 6",
        Icon::ZoomOut => "M15.5 15.5a7 7 0 1 0-.01.01L20.5 20.5M7.5 10.5h6",
        Icon::ZoomIn => "M15.5 15.5a7 7 0 1 0-.01.01L20.5 20.5M7.5 10.5h6m-3-3v6",
    };
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
}
