//! What is drawn over and around the cells. Screen readers get the same facts elsewhere.

use std::fmt::Write;

use inarow::diagram::{column_label, has_row_labels, star_points};
use inarow::{Cell, Player, Rules};
use yew::prelude::*;

use super::{Picture, value_class};
use super::{colour, piece};
use crate::words;

/// The lines and star points of a board whose stones lie on intersections.
pub(super) fn ruling(shape: Rules) -> Html {
    let (rows, cols) = (shape.rows(), shape.cols());
    let (mut lines, mut stars) = (String::new(), String::new());
    (0..rows).for_each(|row| _ = write!(lines, "M.5 {row}.5h{}", cols - 1));
    (0..cols).for_each(|col| _ = write!(lines, "M{col}.5 .5v{}", rows - 1));
    for Cell { row, col } in star_points(shape) {
        _ = write!(stars, "M{col}.5 {row}.5h0");
    }
    html! {
        <svg class="ruling" viewBox={format!("0 0 {cols} {rows}")} aria-hidden="true">
            <path d={lines} /><path class="stars" d={stars} />
        </svg>
    }
}

/// The bars between the cells of a small board.
pub(super) fn bars(shape: Rules) -> Html {
    let (rows, cols, mut bars) = (shape.rows(), shape.cols(), String::new());
    (1..rows).for_each(|row| _ = write!(bars, "M.05 {row}H{}.95", cols - 1));
    (1..cols).for_each(|col| _ = write!(bars, "M{col} .05V{}.95", rows - 1));
    html! { <svg class="ruling" viewBox={format!("0 0 {cols} {rows}")} aria-hidden="true"><path d={bars} /></svg> }
}

/// The value of a move in each column. The room for them is always kept.
pub(super) fn column_values(picture: &Picture) -> Html {
    let value = |col| {
        let value = picture.column_value(col);
        let label = value.map(|value| html! { <b class={classes!("value", value_class(value))}>{ words::short_value(value) }</b> });
        html! { <span title={value.map(words::value)}>{ label }</span> }
    };
    html! { <div class="column-values" aria-hidden="true">{ for (0..picture.shape.cols()).map(value) }</div> }
}

/// Moves that could follow and their threats, the suggested move, a mistake and the winning line.
pub(super) fn notes(picture: &Picture) -> Html {
    let shape = picture.shape;
    let foreseen = |&(player, cell): &(Player, Cell)| {
        spot(cell, classes!("ghost", "foreseen"), piece(shape, player))
    };
    html! {
        <>
            <>{ for picture.foreseen.iter().map(foreseen) }</>
            <>{ for picture.threats.iter().map(|line| stroke(shape, classes!("threat"), line)) }</>
            { picture.blamed.map(|cell| spot(cell, classes!("blamed"), Html::default())).unwrap_or_default() }
            { picture.suggested.map(|cell| spot(cell, classes!("suggested"), Html::default())).unwrap_or_default() }
            { picture.win.as_ref().filter(|_| !picture.line_loses).map(|(player, line)| stroke(shape, classes!("strike", colour(shape, *player)), line)) }
        </>
    }
}

/// A preview of a move. It is `held` while a second touch is awaited.
pub(super) fn ghost(picture: &Picture, cell: Cell, held: bool) -> Html {
    let player = picture.next.filter(|_| !picture.is_forbidden(cell));
    let content = player.map(|player| piece(picture.shape, player));
    spot(
        cell,
        classes!("ghost", held.then_some("held")),
        content.unwrap_or_default(),
    )
}

pub(super) fn spot(cell: Cell, class: Classes, content: Html) -> Html {
    let style = format!("--row:{};--col:{}", cell.row, cell.col);
    html! { <div class={classes!("spot", class)} ~style={style}>{ content }</div> }
}

/// The path from one end of a line to the other.
fn through(line: &[Cell]) -> String {
    let ends = line.first().zip(line.last());
    let path =
        ends.map(|(from, to)| format!("M{}.5 {}.5L{}.5 {}.5", from.col, from.row, to.col, to.row));
    path.unwrap_or_default()
}

fn stroke(shape: Rules, class: Classes, line: &[Cell]) -> Html {
    let view_box = format!("0 0 {} {}", shape.cols(), shape.rows());
    html! {
        <svg {class} viewBox={view_box}>
            <path d={through(line)} pathLength="1" />
        </svg>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct CoordinatesProps {
    pub shape: Rules,
}

#[component]
pub(super) fn Coordinates(&CoordinatesProps { shape }: &CoordinatesProps) -> Html {
    let name = |text: String| html! { <span>{ text }</span> };
    html! {
        <>
            if has_row_labels(shape) {
                <div class="ranks" aria-hidden="true">
                    { for (1..=shape.rows()).rev().map(|rank| name(rank.to_string())) }
                </div>
            }
            <div class="files" aria-hidden="true">{ for (0..shape.cols()).map(|col| name(column_label(shape, col))) }</div>
        </>
    }
}
