//! What is drawn over and around the cells. Screen readers get the same facts elsewhere.

use inarow::{Cell, Player, Rules};
use yew::prelude::*;

use super::Picture;
use crate::components::drawings::{colour, mark};

/// The suggested move and the winning line.
pub(super) fn notes(picture: &Picture) -> Html {
    html! {
        <>
            { picture.suggested.map(|cell| spot(cell, classes!("suggested"), Html::default())) }
            { picture.win.as_ref().and_then(|(player, line)| strike(picture.shape, *player, line)) }
        </>
    }
}

/// A preview of a move. It is `held` while a second touch is awaited.
pub(super) fn ghost(cell: Cell, player: Option<Player>, held: bool) -> Html {
    let class = classes!("ghost", player.map(colour), held.then_some("held"));
    spot(cell, class, player.map(mark).unwrap_or_default())
}

fn spot(cell: Cell, class: Classes, content: Html) -> Html {
    let style = format!("--row:{};--col:{}", cell.row, cell.col);
    html! { <div class={classes!("spot", class)} ~style={style}>{ content }</div> }
}

fn strike(shape: Rules, player: Player, line: &[Cell]) -> Option<Html> {
    let (from, to) = (line.first()?, line.last()?);
    let view_box = format!("0 0 {} {}", shape.cols(), shape.rows());
    Some(html! {
        <svg class={classes!("strike", colour(player))} viewBox={view_box}>
            <path d={format!("M{}.5 {}.5L{}.5 {}.5", from.col, from.row, to.col, to.row)} pathLength="1" />
        </svg>
    })
}

/// Whether moves are named by their column alone, so that rows need no names.
pub(super) fn names_columns_only(shape: Rules) -> bool {
    let corner = Cell::new(0, 0);
    shape.move_name(corner) != shape.cell_name(corner)
}

#[derive(PartialEq, Properties)]
pub(super) struct CoordinatesProps {
    pub shape: Rules,
}

#[component]
pub(super) fn Coordinates(&CoordinatesProps { shape }: &CoordinatesProps) -> Html {
    let columns_only = names_columns_only(shape);
    let file = |col| {
        if columns_only {
            shape.move_name(Cell::new(0, col))
        } else {
            shape.column_name(col)
        }
    };
    let name = |text: String| html! { <span>{ text }</span> };
    html! {
        <>
            if !columns_only {
                <div class="ranks" aria-hidden="true">
                    { for (1..=shape.rows()).rev().map(|rank| name(rank.to_string())) }
                </div>
            }
            <div class="files" aria-hidden="true">{ for (0..shape.cols()).map(file).map(name) }</div>
        </>
    }
}
