//! Getting a link to someone else: to play, to watch, or to take over your seat.

use inarow_protocol::Handover;
use yew::html::ChildrenProps;
use yew::prelude::*;

use super::qr_code::QrCode;
use crate::browser::server::{Wish, secret};
use crate::browser::{focus, history, sharing};
use crate::controls::{SendLink, aside, button_if, copy_link};
use crate::friend::address::{invitation_link, seat_link, watch_link};
use crate::friend::seats::is_watch_only;
use crate::friend::{Action, Friends, is_live};
use crate::table::Table;

/// The invitation as a panel of its own, while a player waits for others.
pub fn invite(friends: &Friends, table: &Table) -> Option<Html> {
    let invitation = friends.seat(table).and(invitation(friends, table))?;
    Some(html! { <Panel>{ invitation }{ loopback() }</Panel> })
}

/// It comes and goes, with the focus often lost around it.
#[component]
fn Panel(ChildrenProps { children }: &ChildrenProps) -> Html {
    use_effect_with((), |()| {
        focus::if_lost(".invitation button");
        || {
            // On a phone the panel lies far down, and the game begins with its clocks at the top.
            gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
            focus::if_lost(focus::BOARD);
        }
    });
    html! { <section class="panel" aria-label={t!("friend.invite")}>{ children.clone() }</section> }
}

/// The links to send, unless this is a live game that is over, or no game with a friend.
pub fn links(friends: &Friends, table: &Table, on: &Callback<Action>) -> Option<Html> {
    table.entry().friend?;
    if !is_live(table) {
        let link = copy_link(t!("friend.link"), &invitation_link(table), None);
        return Some(html! { <>{ link }{ aside(t!("friend.byLink")) }{ loopback() }</> });
    }
    let seat = if let Some(key) = &friends.live.as_ref()?.given_key {
        link(
            "friend.seatLink",
            &seat_link(table, key),
            "friend.seatAbout",
        )
    } else {
        let hand_over = on.reform(|_| Action::Ask(Wish::HandOver(Handover { key: secret() })));
        let can_move = friends.is_connected() && friends.playing(table).is_some();
        button_if(can_move, "small", t!("friend.moveSeat"), hand_over)
    };
    table.is_playing_friend().then(|| {
        html! {
            <>
                { invitation(friends, table).unwrap_or_default() }
                { link("friend.watchLink", &watch_link(table), "friend.watchAbout") }
                if friends.seat(table).is_some() { { seat } }
                { loopback() }
            </>
        }
    })
}

fn invitation(friends: &Friends, table: &Table) -> Option<Html> {
    let is_wanted = friends.free_seats(table).count() > 0 && !is_watch_only(table);
    is_wanted.then(|| link("friend.link", &invitation_link(table), "friend.inviteAbout"))
}

/// A link to a live game, with the keys of its name and of what it is for.
fn link(name: &str, fragment: &str, about: &str) -> Html {
    let link = history::with_fragment(fragment);
    let send = sharing::has_share_sheet().then(|| {
        html! { <SendLink link={link.clone()} name={t!("friend.send")} class="small primary" /> }
    });
    html! {
        <div class="invitation">
            { copy_link(t!(name), fragment, send) }
            <QrCode text={link} />
            { aside(t!(about)) }
        </div>
    }
}

fn loopback() -> Option<Html> {
    history::is_loopback().then(|| aside(t!("friend.loopback")))
}
