//! Getting the link to the friend.

use yew::html::ChildrenProps;
use yew::prelude::*;

use super::qr_code::QrCode;
use super::{Friends, invitation_link, is_live};
use crate::browser::{focus, history, sharing};
use crate::controls::{SendLink, aside, copy_link};
use crate::table::Table;

/// The invitation as a panel of its own, while a seat is free.
pub fn invite(friends: &Friends, table: &Table) -> Option<Html> {
    let is_wanted = table.is_playing_friend() && friends.free_seats() > 0;
    is_wanted.then(|| html! { <Panel>{ invitation(friends, table) }</Panel> })
}

/// It comes and goes, with the focus often lost around it.
#[component]
fn Panel(ChildrenProps { children }: &ChildrenProps) -> Html {
    use_effect_with((), |()| {
        focus::if_lost(".invitation button");
        || focus::if_lost(focus::BOARD)
    });
    html! { <section class="panel" aria-label={t!("friend.invite")}>{ children.clone() }</section> }
}

/// The link to send, unless this is a live game that is over, or no game with a friend.
pub fn invitation(friends: &Friends, table: &Table) -> Option<Html> {
    let is_live = is_live(table);
    (table.entry().friend).filter(|_| !is_live || table.is_playing_friend())?;
    let fragment = invitation_link(table);
    let link = history::with_fragment(&fragment);
    let about = match friends.free_seats() {
        _ if !is_live => "friend.byLink",
        0 => "friend.watchAbout",
        _ => "friend.inviteAbout",
    };
    let send = (is_live && sharing::has_share_sheet()).then(|| {
        html! { <SendLink link={link.clone()} name={t!("friend.send")} class="small primary" /> }
    });
    Some(html! {
        <div class="invitation">
            { copy_link(t!("friend.link"), &fragment, send) }
            if is_live { <QrCode text={link} /> }
            { aside(t!(about)) }
            if history::is_loopback() { { aside(t!("friend.loopback")) } }
        </div>
    })
}
