//! What the page adds to a game with a friend.

use inarow::Player;
use inarow_match::{Score, seat_index};
use inarow_protocol::{Presence, Proposal};
use yew::prelude::*;

pub use super::invitation::{invitation, invite};
pub use super::remark::remark;
use super::{Action, Friends, has_last_word, invitation_link, is_awaited, is_live};
use crate::board;
use crate::browser::server::{Reply, Wish};
use crate::browser::{focus, history};
use crate::controls::{SendLink, busy, button, button_if};
use crate::table::{self, Table};
use crate::words;

/// What stands in for a game until the server has answered.
pub fn pending(on: &Callback<Action>) -> Html {
    html! {
        <main class="view">
            <div class="headline"><p class="in-use" /><p role="status">{ busy(t!("friend.connecting")) }</p></div>
            { board::placeholder() }
            <div class="controls">{ button("", t!("friend.cancel"), on.reform(|_| Action::Cancel)) }</div>
        </main>
    }
}

/// Why the server has not yet done what was asked, and the way out if there is one.
pub fn trouble(friends: &Friends, table: &Table, on: &Callback<Action>) -> Option<(String, Html)> {
    let reason = match &friends.delay {
        Some(Reply::Delayed(refusal)) => words::refusal(refusal),
        _ if friends.pending.is_some() && friends.is_lost() => t!("server.unreachable"),
        _ if friends.pending.is_none() && friends.is_missing(table) => {
            let go_on = on.reform(|_| {
                focus::on(focus::BOARD);
                Action::GoOnByLink
            });
            let go_on = button("small", t!("friend.goOnByLink"), go_on);
            return Some((t!("server.removed"), go_on));
        }
        _ => return None,
    };
    Some((t!("server.retrying", reason = reason), Html::default()))
}

/// The button that fits the moment, where a game on this device has Hint.
pub fn next_step(friends: &Friends, table: &Table, on: &Callback<Action>) -> Html {
    let (is_on, you) = (table.is_playing_friend(), table.entry().you());
    let (snapshot, can_call) = (friends.snapshot(), friends.is_connected() && you.is_some());
    let rematch = on.reform(|_| Action::Rematch);
    if !is_live(table) && (is_on || has_last_word(table)) {
        let link = history::with_fragment(&invitation_link(table));
        let has_moved = you
            .and_then(|you| table.played().last_ply_of(you))
            .is_some();
        let is_due = !is_awaited(table);
        let name = t!(if is_due && !has_moved {
            "friend.send"
        } else {
            "friend.sendMove"
        });
        html! { <SendLink {link} {name} class={if is_due { "primary" } else { "" }} enabled={is_due} /> }
    } else if is_on {
        let on = on.clone();
        let resign = move |_| {
            if gloo::dialogs::confirm(&t!("friend.confirmResign")) {
                on.emit(Action::Ask(Wish::Resign));
            }
        };
        button_if(can_call, "", t!("friend.resign"), resign.into())
    } else if snapshot.is_some_and(|game| game.next.is_some()) {
        button("primary", t!("friend.next"), rematch)
    } else {
        let offer = snapshot.and_then(|game| game.offer.as_ref());
        let has_asked = offer.is_some_and(|offer| {
            offer.proposal == Proposal::Rematch
                && you.is_some_and(|it| offer.agreed.contains(&it.number()))
        });
        let can_ask = !is_live(table) || can_call && !has_asked;
        button_if(can_ask, "primary", t!("control.rematch"), rematch)
    }
}

/// The players, with the server's score and who is connected. By link there is neither.
pub fn score(friends: &Friends, table: &Table) -> Html {
    let score = friends.snapshot().map(|game| Score(game.score.clone()));
    let watchers = friends.snapshot().filter(|game| game.watchers > 0).map(|game| {
        html! { <li><span class="name">{ t!("friend.watchers", count = game.watchers) }</span></li> }
    });
    table::score(
        table,
        score.as_ref(),
        None,
        &|player| presence(friends, player),
        watchers,
    )
}

fn presence(friends: &Friends, player: Player) -> Option<Html> {
    let game = friends.snapshot().filter(|_| friends.is_connected())?;
    let (class, key) = match game.seats.get(seat_index(player))? {
        Presence::Connected => ("connected", "friend.connected"),
        Presence::Away => ("away", "friend.away"),
        Presence::Free => ("free", "friend.free"),
    };
    Some(
        html! { <span class={classes!("presence", class)} role="img" aria-label={t!(key)} title={t!(key)} /> },
    )
}
