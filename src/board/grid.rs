//! Finding one's way among the grid's elements.

use inarow::{Cell, Rules};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent};
use yew::{NodeRef, TargetCast};

/// How many rows Page Up and Page Down move.
const PAGE: usize = 10;

/// The cell in which an event happened.
pub(super) fn cell_of(event: &Event) -> Option<Cell> {
    let index = |element: &Element, name| {
        let number: usize = element.get_attribute(name)?.parse().ok()?;
        number.checked_sub(1)
    };
    let cell = event
        .target_dyn_into::<Element>()?
        .closest(".cell")
        .ok()??;
    let row = index(&cell.parent_element()?, "aria-rowindex")?;
    Some(Cell::new(row, index(&cell, "aria-colindex")?))
}

pub(super) fn element_at(grid: &NodeRef, cell: Cell) -> Option<HtmlElement> {
    let child = |parent: Element, index| parent.children().item(u32::try_from(index).ok()?);
    child(child(grid.cast()?, cell.row)?, cell.col)?
        .dyn_into()
        .ok()
}

/// The cell of the board that is nearest to `cell`.
pub(super) fn within(shape: Rules, cell: Cell) -> Cell {
    Cell::new(
        cell.row.min(shape.rows() - 1),
        cell.col.min(shape.cols() - 1),
    )
}

/// Where a key takes the focus, if it is one that moves it.
pub(super) fn step(shape: Rules, Cell { row, col }: Cell, event: &KeyboardEvent) -> Option<Cell> {
    if event.alt_key() {
        return None;
    }
    let whole_board = event.ctrl_key() || event.meta_key();
    let (row, col) = match event.key().as_str() {
        "ArrowUp" => (row.saturating_sub(1), col),
        "ArrowDown" => (row + 1, col),
        "ArrowLeft" => (row, col.saturating_sub(1)),
        "ArrowRight" => (row, col + 1),
        "PageUp" if !whole_board => (row.saturating_sub(PAGE), col),
        "PageDown" if !whole_board => (row + PAGE, col),
        "Home" if whole_board => (0, 0),
        "End" if whole_board => (usize::MAX, usize::MAX),
        "Home" => (row, 0),
        "End" => (row, usize::MAX),
        _ => return None,
    };
    Some(within(shape, Cell::new(row, col)))
}
