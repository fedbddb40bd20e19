//! One row of cells.

use std::rc::Rc;

use inarow::{Cell, Rules};
use yew::prelude::*;

use super::picture::{Label, Role, Square, value_class};
use super::{colour, piece};
use crate::words::{self, Rating};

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
        <div role="row" class="row" aria-rowindex={(props.row + 1).to_string()} ~style={format!("--row:{}", props.row)}>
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
fn GridCell(
    &GridCellProps {
        shape,
        cell,
        square,
        is_tab_stop,
    }: &GridCellProps,
) -> Html {
    let content = square
        .mark
        .map_or_else(|| t!("board.empty"), |player| player.to_string());
    let (drawn, title) = match square.label {
        Some(Label::Value(value)) => (Some(words::value(value)), None),
        Some(Label::Shaded(loss)) => (Some(words::value(Rating::Proved(loss))), None),
        Some(Label::Forbidden(foul)) => (Some(t!("board.forbidden")), Some(words::foul(foul))),
        Some(Label::Open) => (Some(t!("verdict.unknown")), None),
        None => (
            square
                .number
                .map(|number| t!("board.number", number = number)),
            None,
        ),
    };
    let state = match (square.role, square.board_winner) {
        (Some(Role::Leaving), _) => Some(t!("board.leaves")),
        (Some(Role::AskedBack), _) => Some(t!("friend.askedBack")),
        (_, Some(winner)) => Some(t!("board.won", player = winner)),
        _ => (square.is_unlit && square.mark.is_none()).then(|| t!("board.forbidden")),
    };
    let description = match square.role {
        Some(Role::Oldest) => Some(t!("board.oldest")),
        _ => words::next_board(square.sends_to),
    };
    let mut name = format!("{}, {content}", shape.cell_name(cell));
    name.extend(drawn.iter().chain(&state).flat_map(|it| [", ", it]));
    let class = classes!(
        "cell",
        square.mark.map(|player| colour(shape, player)),
        square.is_last.then_some("last"),
        square.is_unlit.then_some("unlit"),
        square.board_winner.map(|_| "covered"),
        square.role.map(|role| match role {
            Role::Winning => "winning",
            Role::Losing => "losing",
            Role::Leaving | Role::AskedBack => "leaving",
            Role::Oldest => "oldest",
        }),
    );
    html! {
        <div role="gridcell" {class} aria-label={name} aria-description={description} aria-colindex={(cell.col + 1).to_string()}
            title={title.or(drawn)} data-number={square.number.map(|number| number.to_string())}
            tabindex={if is_tab_stop { "0" } else { "-1" }}>
            { square.mark.map(|player| piece(shape, player)).or_else(|| label(square.label?, shape)) }
        </div>
    }
}

/// The style sheet shows the short form where the long one does not fit.
fn label(label: Label, shape: Rules) -> Option<Html> {
    let (class, short, long) = match label {
        // A rack has its values over the columns.
        Label::Value(_) if shape.gravity() => return None,
        Label::Value(value @ (Rating::Estimate(_) | Rating::Rank(_))) => (
            value_class(value),
            words::short_value(value),
            words::short_value(value),
        ),
        Label::Value(value) => (
            value_class(value),
            words::short_value(value),
            words::value(value),
        ),
        Label::Open => ("open", "?".to_owned(), "?".to_owned()),
        Label::Shaded(_) => return Some(html! { <div class="shaded" /> }),
        Label::Forbidden(_) => return Some(html! { <div class="forbidden" /> }),
    };
    Some(
        html! { <div class={classes!("label", class)} data-short={short} aria-hidden="true"><span>{ long }</span></div> },
    )
}
