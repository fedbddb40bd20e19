//! Mouse, touch and keyboard on the grid. A cell with no room is reported too, so that the page can
//! say why it takes no move.

use std::cell::RefCell;
use std::rc::Rc;

use inarow::Cell;
use yew::prelude::*;

use super::{BoardProps, Picture, grid};
use crate::controls::is_first_click;

/// In cells narrower than this many pixels, a touch previews and a second touch confirms.
const FINGERTIP: i32 = 40;
/// A second touch of a column within so many milliseconds is a slip, and not the next move.
const DOUBLE_TAP_MS: f64 = 400.0;

#[derive(Clone)]
pub(super) struct Gestures {
    pub grid: NodeRef,
    /// The tab stop, once the focus or scrolling has moved it.
    pub focused: UseStateHandle<Option<Cell>>,
    /// The cell under the mouse, or the one that the keys last reached.
    pub aimed: UseStateHandle<Option<Cell>>,
    /// The cell that a second touch will choose.
    pub held: UseStateHandle<Option<Cell>>,
    is_touch: Rc<RefCell<bool>>,
    /// The column and the time of the last touch that chose a cell.
    dropped: Rc<RefCell<Option<(usize, f64)>>>,
    picture: Rc<Picture>,
    on_choose: Callback<Cell>,
}

#[hook]
pub(super) fn use_gestures(props: &BoardProps) -> Gestures {
    let (held, focused, picture) = (use_state_eq(|| None), use_state_eq(|| None), &props.picture);
    let (release, forget) = (held.setter(), focused.setter());
    use_effect_with(
        (picture.shape, picture.last, picture.game_id.clone()),
        move |_| release.set(None),
    );
    use_effect_with(picture.shape, move |_| forget.set(None));
    Gestures {
        grid: use_node_ref(),
        focused,
        aimed: use_state_eq(|| None),
        held,
        is_touch: use_mut_ref(|| false),
        dropped: use_mut_ref(|| None),
        picture: props.picture.clone(),
        on_choose: props.on_choose.clone(),
    }
}

impl Gestures {
    /// The grid element, which listens for all of its cells.
    pub fn around(&self, rows: Html) -> Html {
        let name = t!(
            "board.name",
            rows = self.picture.shape.rows(),
            cols = self.picture.shape.cols()
        );
        html! {
            <div ref={&self.grid} role="grid" aria-label={name}
                onpointerdown={self.on(Self::press)} onpointerover={self.on(Self::point)}
                onpointerout={self.on(Self::leave)} onfocusout={self.on(Self::leave)}
                onclick={self.on(Self::click)} onkeydown={self.on(Self::key)}
                onfocusin={self.on(Self::focus)}>
                { rows }
            </div>
        }
    }

    fn on<E: AsRef<Event> + 'static>(&self, handle: fn(&Self, Cell, &E)) -> Callback<E> {
        let this = self.clone();
        Callback::from(move |event: E| {
            if let Some(cell) = grid::cell_of(event.as_ref()) {
                handle(&this, cell, &event);
            }
        })
    }

    fn press(&self, _: Cell, event: &PointerEvent) {
        self.is_touch.replace(event.pointer_type() == "touch");
    }

    fn point(&self, cell: Cell, event: &PointerEvent) {
        self.aimed
            .set((event.pointer_type() != "touch").then_some(cell));
    }

    fn focus(&self, cell: Cell, _: &FocusEvent) {
        self.focused.set(Some(cell));
        let element = grid::element_at(&self.grid, cell);
        if element.is_some_and(|it| it.matches(":focus-visible") == Ok(true)) {
            self.aimed.set(Some(cell));
        }
    }

    fn leave<E>(&self, cell: Cell, _: &E) {
        if *self.aimed == Some(cell) {
            self.aimed.set(None);
        }
    }

    fn click(&self, cell: Cell, event: &MouseEvent) {
        let is_small =
            || grid::element_at(&self.grid, cell).is_some_and(|e| e.offset_width() < FINGERTIP);
        let target = self.picture.target(cell);
        // A forbidden cell takes no move, so there is nothing to confirm.
        let is_forbidden = self.picture.is_forbidden(cell);
        let is_touch = self.is_touch.take();
        let is_slip = |(col, time)| col == cell.col && event.time_stamp() - time < DOUBLE_TAP_MS;
        // With gravity, the same place takes the rival's piece too.
        let drops = self.picture.shape.gravity() && !self.picture.is_editable;
        let is_repeat = if is_touch {
            self.dropped.borrow().is_some_and(is_slip)
        } else {
            !is_first_click(event)
        };
        if drops && is_repeat {
            return;
        }
        if is_touch && is_small() && !is_forbidden && *self.held != target {
            self.held.set(target);
        } else if let Some(target) = target {
            self.dropped
                .replace(is_touch.then_some((cell.col, event.time_stamp())));
            self.held.set(None);
            self.on_choose.emit(target);
        } else if is_first_click(event) {
            self.on_choose.emit(cell);
        }
    }

    fn key(&self, cell: Cell, event: &KeyboardEvent) {
        if matches!(event.key().as_str(), "Enter" | " ") {
            event.prevent_default();
            if !event.repeat() {
                self.on_choose
                    .emit(self.picture.target(cell).unwrap_or(cell));
            }
        } else if let Some(next) = grid::step(self.picture.shape, cell, event) {
            event.prevent_default();
            if let Some(element) = grid::element_at(&self.grid, next) {
                _ = element.focus();
            }
            self.aimed.set(Some(next));
        }
    }
}
