//! The buttons under the board.

use yew::prelude::*;

use super::WithStore;
use super::controls::{button, icon_button, unless};
use super::drawings::{Icon, icon};
use crate::state::{Action, Panel};

#[component]
pub fn Toolbar(WithStore { store }: &WithStore) -> Html {
    let (table, timeline) = (&store.table, store.table.timeline());
    let is_over = timeline.to_move().is_none();
    let node = timeline.tree().node();
    // One button offers whichever help fits the moment.
    let (picture, name, enabled, onclick) = if table.is_paused() {
        (
            Icon::Later,
            "Play on",
            true,
            store.on(move |_| Action::PlayOnFrom(node)),
        )
    } else if is_over && store.can_review() {
        (Icon::Learn, "Review", true, store.on(|_| Action::Review))
    } else {
        (
            Icon::Hint,
            "Hint",
            table.is_persons_turn(),
            store.on(|_| Action::Hint),
        )
    };
    let opener = |panel, picture, name: &'static str| {
        let is_open = store.panel == Some(panel);
        let onclick = store.on(move |_| Action::Show((!is_open).then_some(panel)));
        html! {
            <button type="button" class="quiet" aria-expanded={is_open.to_string()} {onclick}>
                { icon(picture) }{ name }
            </button>
        }
    };
    html! {
        <>
            <div class="actions">
                { icon_button("", "Undo", Icon::Undo, table.can_undo(), store.on(|_| Action::Undo)) }
                { icon_button("", "Redo", Icon::Redo, !timeline.is_at_end(), store.on(|_| Action::Redo)) }
                <button type="button" class="help" aria-disabled={unless(enabled)} {onclick}>
                    { icon(picture) }{ name }
                </button>
                { button(if is_over { "primary" } else { "" }, "New game", store.on(|_| Action::NewGame)) }
            </div>
            <div class="actions">
                { opener(Panel::Rules, Icon::Rules, "Rules") }
                { opener(Panel::Learn, Icon::Learn, "Learn") }
                { opener(Panel::Share, Icon::Share, "Share") }
            </div>
        </>
    }
}
