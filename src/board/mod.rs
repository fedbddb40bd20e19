//! The board. It draws a [`Picture`] as an ARIA grid, and reports which cell is chosen.

mod gestures;
mod grid;
pub mod headline;
mod overlay;
mod picture;
mod pieces;
mod readings;
mod row;
mod scrolling;
mod small_boards;
mod thumbnail;

use std::ops::RangeInclusive;
use std::rc::Rc;

use inarow::diagram::{Look, has_row_labels};
use inarow::{Cell, Rules};
use yew::prelude::*;

pub use picture::{Picture, value_class};
pub use pieces::{colour, piece};
pub use readings::readings;
pub use thumbnail::thumbnail;

use crate::controls::{Icon, icon_button};
use crate::words;
use gestures::use_gestures;
use overlay::Coordinates;
use picture::Square;
use row::Row;
use scrolling::use_scrolling;

/// Boards with a longer side than this can be zoomed.
const SMALL_SIDE: usize = 7;
/// Boards with a longer side than this scroll instead of shrinking, and do not animate.
const LARGE_SIDE: usize = 25;

/// How far a board zooms out and in, in steps.
const ZOOM: RangeInclusive<i8> = -3..=4;

/// The zoom that boards take from their context, and the way to set it.
#[derive(Clone, Default, PartialEq)]
pub struct Zoom(pub i8, pub Callback<i8>);

pub fn board(picture: Picture, on_choose: Callback<Cell>) -> Html {
    html! { <Board picture={Rc::new(picture)} {on_choose} /> }
}

/// An empty board that takes no moves, as in index.html.
pub fn placeholder() -> Html {
    html! { <div class="board-room"><div class="placeholder" /></div> }
}

#[derive(PartialEq, Properties)]
struct BoardProps {
    picture: Rc<Picture>,
    on_choose: Callback<Cell>,
}

#[component]
fn Board(props: &BoardProps) -> Html {
    let (picture, shape) = (&props.picture, props.picture.shape);
    let can_zoom = longer_side(shape) > SMALL_SIDE;
    let Zoom(zoom, set_zoom) = use_context().filter(|_| can_zoom).unwrap_or_default();
    let zoom = zoom.clamp(*ZOOM.start(), *ZOOM.end());
    let gestures = use_gestures(props);
    let latest = picture.suggested.or(picture.last);
    let onscroll = use_scrolling(
        &gestures.grid,
        shape,
        zoom,
        latest,
        gestures.focused.setter(),
    );

    let first_stop = if can_zoom {
        latest.unwrap_or(scrolling::start(shape))
    } else {
        Cell::new(0, 0)
    };
    let tab_stop = grid::within(shape, gestures.focused.unwrap_or(first_stop));
    let row = |(row, squares): (usize, &Rc<Vec<Square>>)| {
        let tab_stop = (row == tab_stop.row).then_some(tab_stop.col);
        html! { <Row {shape} {row} squares={squares.clone()} {tab_stop} /> }
    };
    let target = |cell: Option<Cell>| picture.target(cell?);
    let held = target(*gestures.held);
    let aimed = held.or_else(|| target(*gestures.aimed));
    let style = format!(
        "--rows:{};--cols:{};--zoom:{zoom}",
        shape.rows(),
        shape.cols()
    );
    let zoom_button = |key, icon, step: i8| {
        icon_button(
            "small",
            t!(key),
            icon,
            ZOOM.contains(&(zoom + step)),
            set_zoom.reform(move |_| zoom + step),
        )
    };
    html! {
        <div class="board-room">
            <div class={classes(picture)} ~style={style} {onscroll}>
                if shape.gravity() { { overlay::column_values(picture) } }
                <div class="field-of-play">
                    if Look::of(shape) == Look::Stones { { overlay::ruling(shape) } }
                    if Look::of(shape) == Look::Tiles && picture.small_boards.is_empty() { { overlay::bars(shape) } }
                    { gestures.around(picture.rows.iter().enumerate().map(row).collect()) }
                    <div class="overlay" aria-hidden="true">
                        { small_boards::small_boards(picture, aimed) }
                        { overlay::notes(picture) }
                        { aimed.map(|cell| overlay::ghost(picture, cell, held.is_some())).unwrap_or_default() }
                    </div>
                </div>
                if picture.has_coordinates {
                    <Coordinates {shape} />
                }
            </div>
            <div class="under-board">
                <span class="aside" aria-live="polite">
                    { held.map(|cell| t!("board.confirm", move = words::move_name(shape, cell))) }
                </span>
                if can_zoom {
                    { zoom_button("board.zoomOut", Icon::ZoomOut, -1) }
                    { zoom_button("board.zoomIn", Icon::ZoomIn, 1) }
                }
            </div>
        </div>
    }
}

fn longer_side(shape: Rules) -> usize {
    shape.rows().max(shape.cols())
}

fn look_class(look: Look) -> &'static str {
    match look {
        Look::Tiles => "tiled",
        Look::Paper => "lined",
        Look::Rack => "rack",
        Look::Stones => "wooden",
    }
}

fn classes(picture: &Picture) -> Classes {
    let shape = picture.shape;
    classes!(
        "board",
        look_class(Look::of(shape)),
        (longer_side(shape) > SMALL_SIDE).then_some("zooms"),
        (longer_side(shape) > LARGE_SIDE).then_some("vast"),
        has_row_labels(shape).then_some("with-ranks"),
        (!picture.small_boards.is_empty()).then_some("nested"),
        picture.win.is_some().then_some("decided"),
    )
}
