//! What the page adds to a game with a friend.

mod invitation;
mod qr_code;
mod remark;

use inarow::Player;
use inarow_protocol::{Presence, Proposal};
use yew::prelude::*;

pub use invitation::{Invite, invitation, is_inviting};
pub use remark::remark;

use super::controls::{busy, button, button_if};
use super::links::SendLink;
use super::{Store, board};
use crate::browser::address;
use crate::state::{Action, Wish, seat_index};

/// What stands in for a game until the server has answered.
pub fn pending(store: &Store) -> Html {
    html! {
        <main class="view">
            <div class="headline"><p class="in-use" /><p role="status">{ busy(t!("friend.connecting")) }</p></div>
            { board::placeholder() }
            <div class="controls">{ button("", t!("friend.cancel"), store.on(|_| Action::Visit(String::new()))) }</div>
        </main>
    }
}

/// The button that fits the moment, where a game on this device has Hint.
pub fn next_step(store: &Store) -> Html {
    let (table, snapshot) = (&store.table, store.snapshot());
    let (is_on, you) = (table.is_playing_friend(), table.you());
    let can_call = store.is_connected() && you.is_some();
    if !table.is_live() && (is_on || has_last_word(store)) {
        let link = address::with_fragment(&table.invitation());
        let has_moved = table
            .timeline()
            .line()
            .iter()
            .any(|it| Some(it.player) == you);
        let is_due = table.awaited() != you;
        let name = t!(if is_due && !has_moved {
            "friend.send"
        } else {
            "friend.sendMove"
        });
        html! { <SendLink {link} {name} class={if is_due { "primary" } else { "" }} enabled={is_due} dispatch={&store.dispatch} /> }
    } else if is_on {
        let dispatch = store.dispatch.clone();
        let resign = move |_| {
            if gloo::dialogs::confirm(&t!("friend.confirmResign")) {
                dispatch.emit(Action::Ask(Wish::Resign));
            }
        };
        button_if(can_call, "", t!("friend.resign"), resign.into())
    } else if snapshot.is_some_and(|game| game.next.is_some()) {
        button("primary", t!("friend.next"), store.on(|_| Action::Rematch))
    } else {
        let offer = snapshot.and_then(|game| game.offer.as_ref());
        let has_asked = offer.is_some_and(|offer| {
            offer.proposal == Proposal::Rematch
                && you.is_some_and(|it| offer.agreed.contains(&it.number()))
        });
        let can_ask = !table.is_live() || can_call && !has_asked;
        button_if(
            can_ask,
            "primary",
            t!("control.rematch"),
            store.on(|_| Action::Rematch),
        )
    }
}

/// Whether you made the last move, which the others have yet to see.
fn has_last_word(store: &Store) -> bool {
    let tree = store.table.timeline().tree();
    tree.move_to(tree.main_end()).map(|last| last.player) == store.table.you()
}

/// A dot that says whether a player is connected.
pub fn presence(store: &Store, player: Player) -> Option<Html> {
    let game = store.snapshot().filter(|_| store.is_connected())?;
    let (class, key) = match game.seats.get(seat_index(player))? {
        Presence::Connected => ("connected", "friend.connected"),
        Presence::Away => ("away", "friend.away"),
        Presence::Free => ("free", "friend.free"),
    };
    Some(
        html! { <span class={classes!("presence", class)} role="img" aria-label={t!(key)} title={t!(key)} /> },
    )
}
