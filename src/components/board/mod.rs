//! The board. It draws a [`Picture`] as an ARIA grid, and reports which cell is chosen.

mod gestures;
mod grid;
mod overlay;
mod picture;
mod row;
mod thumbnail;

use std::rc::Rc;

use inarow::{Cell, Rules};
use yew::prelude::*;

pub use picture::{Label, Picture};
pub use thumbnail::thumbnail;

use super::controls::icon_button;
use super::drawings::Icon;
use crate::state::ZOOM;
use gestures::use_gestures;
use overlay::Coordinates;
use picture::Square;
use row::Row;

/// Boards with a longer side than this are squared paper and not tiles, and can be zoomed.
const SMALL_SIDE: usize = 7;
/// Boards with a longer side than this scroll instead of shrinking, and do not animate.
const LARGE_SIDE: usize = 25;

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub picture: Rc<Picture>,
    /// Which cell is meant by pointing at a cell, if any can be chosen.
    pub target: Callback<Cell, Option<Cell>>,
    pub on_choose: Callback<Cell>,
    pub zoom: i8,
    pub on_zoom: Callback<i8>,
}

#[component]
pub fn Board(props: &BoardProps) -> Html {
    let picture = &props.picture;
    let shape = picture.shape;
    let can_zoom = longer_side(shape) > SMALL_SIDE;
    let zoom = if can_zoom { props.zoom } else { 0 };
    let gestures = use_gestures(props);
    use_scrolling(
        &gestures.grid,
        shape,
        zoom,
        picture.suggested.or(picture.last),
    );

    let tab_stop = grid::within(shape, *gestures.focused);
    let row = |(row, squares): (usize, &Rc<Vec<Square>>)| {
        let tab_stop = (row == tab_stop.row).then_some(tab_stop.col);
        html! { <Row {shape} {row} squares={squares.clone()} {tab_stop} /> }
    };
    let held = gestures.held.and_then(|cell| props.target.emit(cell));
    let aimed = held.or_else(|| props.target.emit((*gestures.aimed)?));
    let previewed = |cell| picture.next.filter(|_| !picture.is_forbidden(cell));
    let style = format!(
        "--rows:{};--cols:{};--zoom:{zoom}",
        shape.rows(),
        shape.cols()
    );
    let zoom_button = |name, icon, step: i8| {
        let onclick = props.on_zoom.reform(move |_| step);
        icon_button(
            "quiet small",
            name,
            icon,
            ZOOM.contains(&(zoom + step)),
            onclick,
        )
    };
    html! {
        <div class="board-room">
            <div class={look(picture)} ~style={style}>
                <div class="field-of-play">
                    { gestures.around(picture.rows.iter().enumerate().map(row).collect()) }
                    <div class="overlay" aria-hidden="true">
                        { overlay::notes(picture) }
                        { aimed.map(|cell| overlay::ghost(cell, previewed(cell), held.is_some())) }
                    </div>
                </div>
                if picture.has_coordinates {
                    <Coordinates {shape} />
                }
            </div>
            <div class="under-board">
                if can_zoom {
                    { zoom_button("Zoom out", Icon::ZoomOut, -1) }
                    { zoom_button("Zoom in", Icon::ZoomIn, 1) }
                }
                <span class="aside" aria-live="polite">
                    { held.map(|cell| format!("Touch {} again to confirm", shape.move_name(cell))) }
                </span>
            </div>
        </div>
    }
}

fn longer_side(shape: Rules) -> usize {
    shape.rows().max(shape.cols())
}

fn look(picture: &Picture) -> Classes {
    let shape = picture.shape;
    let material = match longer_side(shape) {
        _ if shape.gravity() => "rack",
        ..=SMALL_SIDE => "tiled",
        _ => "lined",
    };
    classes!(
        "board",
        material,
        (longer_side(shape) > LARGE_SIDE).then_some("vast"),
        picture.has_coordinates.then_some("with-files"),
        (picture.has_coordinates && !overlay::names_columns_only(shape)).then_some("with-ranks"),
        (shape.gravity() && picture.win.is_some()).then_some("decided"),
    )
}

/// Keeps the latest move or suggestion in view on a board that scrolls.
#[hook]
fn use_scrolling(grid: &NodeRef, shape: Rules, zoom: i8, latest: Option<Cell>) {
    let first_row = if shape.gravity() {
        shape.rows() - 1
    } else {
        shape.rows() / 2
    };
    let centre = latest.unwrap_or(Cell::new(first_row, shape.cols() / 2));
    use_effect_with((grid.clone(), shape, zoom), move |(grid, ..)| {
        grid::bring_into_view(grid, centre, true);
    });
    use_effect_with((grid.clone(), latest), |(grid, latest)| {
        latest.and_then(|cell| grid::bring_into_view(grid, cell, false));
    });
}
