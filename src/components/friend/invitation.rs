//! Getting the link to the friend.

use yew::prelude::*;

use super::qr_code::QrCode;
use crate::browser::{address, focus, sharing};
use crate::components::controls::aside;
use crate::components::links::{SendLink, copy_link};
use crate::components::{Store, WithStore};

/// Whether the invitation is shown unasked, because a seat is free.
pub fn is_inviting(store: &Store) -> bool {
    store.tool.is_none() && store.table.is_playing_friend() && store.free_seats() > 0
}

/// The invitation as a panel of its own. It comes and goes with the focus often lost around it.
#[component]
pub fn Invite(WithStore { store }: &WithStore) -> Html {
    use_effect_with((), |()| {
        focus::if_lost(".invitation button");
        || focus::if_lost(focus::BOARD)
    });
    html! { <section class="panel" aria-label={t!("friend.invite")}>{ invitation(store) }</section> }
}

pub fn invitation(store: &Store) -> Html {
    let (fragment, is_live) = (store.table.invitation(), store.table.is_live());
    let link = address::with_fragment(&fragment);
    let about = match store.free_seats() {
        _ if !is_live => "friend.byLink",
        0 => "friend.watchAbout",
        _ => "friend.inviteAbout",
    };
    let send = (is_live && sharing::has_share_sheet()).then(|| {
        html! { <SendLink link={link.clone()} name={t!("friend.send")} class="small primary" dispatch={&store.dispatch} /> }
    });
    html! {
        <div class="invitation">
            { copy_link(store, t!("friend.link"), &fragment, send) }
            if is_live { <QrCode text={link} /> }
            { aside(t!(about)) }
            if address::is_loopback() { { aside(t!("friend.loopback")) } }
        </div>
    }
}
