//! What stays in view on a board that scrolls.

use inarow::{Cell, Rules};
use web_sys::Element;
use yew::prelude::*;

use super::grid::{element_at, within};

/// The width of the coordinates, in pixels. They lie over the edge of what is in view.
const MARGIN: f64 = 24.0;

/// Where play begins.
pub(super) fn start(shape: Rules) -> Cell {
    let row = if shape.gravity() {
        shape.rows() - 1
    } else {
        shape.rows() / 2
    };
    Cell::new(row, shape.cols() / 2)
}

/// Keeps the `latest` move or suggestion in view, and through a zoom the cell in the middle. That
/// cell becomes the tab stop too. Returns the board's `onscroll`.
#[hook]
pub(super) fn use_scrolling(
    grid: &NodeRef,
    shape: Rules,
    zoom: i8,
    latest: Option<Cell>,
    set_tab_stop: UseStateSetter<Option<Cell>>,
) -> Callback<Event> {
    // This runs before the new zoom is drawn, so it sees what was being looked at.
    let drawn = use_mut_ref(|| (shape, zoom));
    let before = drawn.replace((shape, zoom));
    let looked_at = (before.0 == shape && before.1 != zoom)
        .then(|| middle(grid, shape))
        .flatten();
    let (grid, centre) = (grid.clone(), looked_at.or(latest).unwrap_or(start(shape)));
    use_effect_with((grid.clone(), shape, zoom), move |(grid, ..)| {
        _ = bring_into_view(grid, centre, true);
    });
    use_effect_with((grid.clone(), latest), |(grid, latest)| {
        _ = latest.map(|cell| bring_into_view(grid, cell, false));
    });
    Callback::from(move |_| {
        if grid
            .cast::<Element>()
            .is_some_and(|grid| grid.matches(":focus-within") == Ok(false))
        {
            let is_seen = latest
                .and_then(|cell| offset(&grid, cell))
                .is_some_and(|(_, _, is_seen)| is_seen);
            set_tab_stop.set(if is_seen { None } else { middle(&grid, shape) });
        }
    })
}

/// The cell in the middle of what can be seen, if that is not the whole board.
fn middle(grid: &NodeRef, shape: Rules) -> Option<Cell> {
    let corner = Cell::new(0, 0);
    let (board, (right, down), _) = offset(grid, corner)?;
    let scrolls = board.scroll_width() > board.client_width()
        || board.scroll_height() > board.client_height();
    let size = element_at(grid, corner)?.get_bounding_client_rect().width();
    scrolls.then(|| {
        within(
            shape,
            Cell::new(
                (-down / size).round() as usize,
                (-right / size).round() as usize,
            ),
        )
    })
}

/// The board, how far `cell` is from the middle of what it shows, and whether all of it is seen.
fn offset(grid: &NodeRef, cell: Cell) -> Option<(Element, (f64, f64), bool)> {
    let element = element_at(grid, cell)?;
    let board = element.closest(".board").ok()??;
    let (cell, frame) = (
        element.get_bounding_client_rect(),
        board.get_bounding_client_rect(),
    );
    let room = (
        f64::from(board.client_width()) - cell.width(),
        f64::from(board.client_height()) - cell.height(),
    );
    let (right, down) = (
        cell.x() - frame.x() - room.0 / 2.0,
        cell.y() - frame.y() - room.1 / 2.0,
    );
    let is_seen = right.abs() <= room.0 / 2.0 - MARGIN && down.abs() <= room.1 / 2.0 - MARGIN;
    Some((board, (right, down), is_seen))
}

/// Scrolls the board, and not the page, to put `cell` in the middle. Unless `always` is set, a
/// cell that can be seen stays where it is.
fn bring_into_view(grid: &NodeRef, cell: Cell, always: bool) -> Option<()> {
    let (board, (right, down), is_seen) = offset(grid, cell)?;
    (always || !is_seen).then(|| board.scroll_by_with_x_and_y(right, down))
}
