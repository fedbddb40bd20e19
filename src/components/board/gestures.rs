//! Mouse, touch and keyboard on the grid.

use std::cell::RefCell;
use std::rc::Rc;

use inarow::Cell;
use yew::prelude::*;

use super::{BoardProps, Picture, grid};

/// In cells narrower than this many pixels, a touch previews and a second touch confirms.
const FINGERTIP: i32 = 40;

#[derive(Clone)]
pub(super) struct Gestures {
    pub grid: NodeRef,
    pub focused: UseStateHandle<Cell>,
    /// The cell under the mouse, or the one that the keys last reached.
    pub aimed: UseStateHandle<Option<Cell>>,
    /// The cell that a second touch will choose.
    pub held: UseStateHandle<Option<Cell>>,
    is_touch: Rc<RefCell<bool>>,
    picture: Rc<Picture>,
    target: Callback<Cell, Option<Cell>>,
    on_choose: Callback<Cell>,
}

#[hook]
pub(super) fn use_gestures(props: &BoardProps) -> Gestures {
    let held = use_state_eq(|| None);
    let release = held.setter();
    use_effect_with((props.picture.shape, props.picture.last), move |_| {
        release.set(None);
    });
    Gestures {
        grid: use_node_ref(),
        focused: use_state_eq(|| Cell::new(0, 0)),
        aimed: use_state_eq(|| None),
        held,
        is_touch: use_mut_ref(|| false),
        picture: props.picture.clone(),
        target: props.target.clone(),
        on_choose: props.on_choose.clone(),
    }
}

impl Gestures {
    /// The grid element, which listens for all of its cells.
    pub fn around(&self, rows: Html) -> Html {
        let name = format!(
            "Board, {} rows by {} columns",
            self.picture.shape.rows(),
            self.picture.shape.cols()
        );
        html! {
            <div ref={&self.grid} role="grid" aria-label={name}
                onpointerdown={self.on(Self::press)} onpointerover={self.on(Self::point)}
                onpointerout={self.on(Self::leave)} onfocusout={self.on(Self::leave)}
                onclick={self.on(Self::click)} onkeydown={self.on(Self::key)}
                onfocusin={self.on(|this, cell, _: &FocusEvent| this.focused.set(cell))}>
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

    fn leave<E>(&self, cell: Cell, _: &E) {
        if *self.aimed == Some(cell) {
            self.aimed.set(None);
        }
    }

    fn click(&self, cell: Cell, _: &MouseEvent) {
        let is_small =
            || grid::element_at(&self.grid, cell).is_some_and(|e| e.offset_width() < FINGERTIP);
        let target = self.target.emit(cell);
        // A forbidden cell takes no move, so there is nothing to confirm.
        let is_forbidden = self.picture.is_forbidden(cell);
        if self.is_touch.take() && is_small() && !is_forbidden && *self.held != target {
            self.held.set(target);
        } else if let Some(target) = target {
            self.held.set(None);
            self.on_choose.emit(target);
        }
    }

    fn key(&self, cell: Cell, event: &KeyboardEvent) {
        if matches!(event.key().as_str(), "Enter" | " ") {
            event.prevent_default();
            if let Some(target) = self.target.emit(cell).filter(|_| !event.repeat()) {
                self.on_choose.emit(target);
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
