//! One row of cells.

use std::rc::Rc;

use inarow::{Cell, Rules};
use yew::prelude::*;

use super::picture::{Label, Square};
use crate::components::drawings::{colour, mark};

#[derive(PartialEq, Properties)]
pub(super) struct RowProps {
    pub shape: Rules,
    pub row: usize,
    pub squares: Rc<Vec<Square>>,
    /// The column of the grid's one tab stop, if it is in this row.
    pub tab_stop: Option<usize>,
}

#[component]
pub(super) fn Row(props: &RowProps) -> Html {
    let cell = |(col, &square)| {
        let cell = Cell::new(props.row, col);
        html! { <GridCell shape={props.shape} {cell} {square} is_tab_stop={props.tab_stop == Some(col)} /> }
    };
    html! {
        <div role="row" class="row" aria-rowindex={(props.row + 1).to_string()}
            ~style={format!("--row:{}", props.row)}>
            { for props.squares.iter().enumerate().map(cell) }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct GridCellProps {
    shape: Rules,
    cell: Cell,
    square: Square,
    is_tab_stop: bool,
}

#[component]
fn GridCell(props: &GridCellProps) -> Html {
    let GridCellProps {
        shape,
        cell,
        square,
        is_tab_stop,
    } = *props;
    let name = match square.mark {
        Some(player) => format!("{}, {player}", shape.cell_name(cell)),
        None if square.is_forbidden() => format!("{}, empty, forbidden", shape.cell_name(cell)),
        None => format!("{}, empty", shape.cell_name(cell)),
    };
    let class = classes!(
        "cell",
        square.mark.map(colour),
        square.is_last.then_some("last"),
        square.is_winning.then_some("winning"),
    );
    html! {
        <div role="gridcell" {class} aria-label={name} aria-colindex={(cell.col + 1).to_string()}
            title={square.label.map(Label::long)} tabindex={if is_tab_stop { "0" } else { "-1" }}>
            { square.mark.map(mark).or_else(|| square.label.map(label)) }
        </div>
    }
}

/// The style sheet shows the short form where the long one does not fit.
fn label(label: Label) -> Html {
    if let Label::Forbidden(_) = label {
        return html! { <div class={label.class()} aria-hidden="true" /> };
    }
    html! {
        <div class={classes!("label", label.class())} data-short={label.short()} aria-hidden="true">
            <span>{ label.long() }</span>
        </div>
    }
}
