//! What the page adds to a game with a friend.

mod links;
mod offers;
mod qr_code;
mod remark;

use inarow::{Cell, Player};
use inarow_match::{Score, seat_index};
use inarow_protocol::{Presence, Proposal};
use yew::html::ChildrenProps;
use yew::prelude::*;

pub use links::{invite, links};
pub use offers::offers;
pub use remark::remark;

use super::address::invitation_link;
use super::{Action, Friends, has_last_word, is_live};
use crate::board;
use crate::browser::server::Reply;
use crate::browser::{focus, history};
use crate::controls::{SendLink, act, busy, button, button_if, confirmed};
use crate::library::{Ending, Library};
use crate::table::{self, Reading, Table};
use crate::words::{self, Problem};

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
            let go_on = act(on, Action::GoOnByLink);
            let go_on = button("small", t!("friend.goOnByLink"), go_on);
            return Some((t!("server.removed"), go_on));
        }
        _ => return None,
    };
    Some((t!("server.retrying", reason = reason), Html::default()))
}

/// The button that overrules a problem, if it is one that can be.
pub fn way_out(problem: &Problem, on: &Callback<Action>) -> Option<Html> {
    let Problem::OwnMoves(link) = problem else {
        return None;
    };
    let trust = act(on, Action::Trust(link.clone()));
    Some(html! { <div class="offers">{ button("small", t!("friend.trust"), trust) }</div> })
}

/// How a player can end the game now, and the key of the words for it. One that has not begun is
/// called off, with no result.
fn ending(table: &Table) -> (Ending, &'static str) {
    if table.played().has_begun() {
        (Ending::Resign, "friend.resign")
    } else {
        (Ending::Abandon, "friend.callOff")
    }
}

/// What can become of a live game that a player is leaving for another: it ends, or it waits.
pub fn ways_to_leave(table: &Table, on_leave: &Callback<Option<Ending>>) -> Html {
    let (how, key) = ending(table);
    html! {
        <Question>
            { button("small", t!("friend.keep"), on_leave.reform(|_| None)) }
            { button("small", t!(key), on_leave.reform(move |_| Some(how))) }
        </Question>
    }
}

#[component]
fn Question(ChildrenProps { children }: &ChildrenProps) -> Html {
    use_effect_with((), |()| {
        focus::on(".banner .offers button");
        || focus::if_lost(focus::BOARD)
    });
    html! { <div class="offers">{ children.clone() }</div> }
}

/// The button that fits the moment, where a game on this device has Hint.
pub fn next_step(friends: &Friends, table: &Table, on: &Callback<Action>) -> Html {
    let (is_on, you) = (table.is_playing_friend(), friends.seat(table));
    let rematch = on.reform(|_| Action::Rematch);
    // By link whoever moved last cannot ask for a rematch, so it never comes in place of the end.
    if !is_live(table) && (is_on || has_last_word(table)) {
        let link = history::with_fragment(&invitation_link(table));
        let has_moved = you.is_some_and(|you| table.played().has_moved(you));
        let is_due = !friends.is_awaited(table);
        let name = t!(if is_due && !has_moved {
            "friend.send"
        } else {
            "friend.sendMove"
        });
        html! { <SendLink {link} {name} class={if is_due { "primary" } else { "" }} enabled={is_due} /> }
    } else if is_on && you.is_none() {
        Html::default()
    } else if is_on {
        let (how, key) = ending(table);
        let question = t!(match how {
            Ending::Resign => "friend.confirmResign",
            Ending::Abandon => "friend.confirmCallOff",
        });
        let end = confirmed(question, on.reform(move |()| Action::End(how)));
        button_if(friends.playing(table).is_some(), "", t!(key), end)
    } else if friends.snapshot().is_some_and(|game| game.next.is_some()) {
        button("primary", t!("friend.next"), rematch)
    } else {
        let has_asked = offers::Request::of(friends).is_some_and(|it| it.is_by(you));
        let can_ask = !is_live(table) || friends.is_connected() && you.is_some() && !has_asked;
        button_if(can_ask, "primary", t!("control.rematch"), rematch)
    }
}

/// The moves that someone has asked to take back.
pub fn asked_back<'a>(friends: &Friends, table: &'a Table) -> &'a [Cell] {
    let moves = match friends.snapshot().and_then(|game| game.offer.as_ref()) {
        Some(offer) if let Proposal::Takeback(to) = offer.proposal => to.ply,
        _ => usize::MAX,
    };
    table.played().game().history().get(moves..).unwrap_or(&[])
}

/// The players, with the server's score and clocks, and who is connected. By link there are none.
pub fn score(friends: &Friends, table: &Table, library: &Library) -> Html {
    let score = friends.snapshot().map(|game| Score(game.score.clone()));
    let is_invited = friends.seats_on_offer(table).count() > 0;
    let watchers = friends.snapshot().filter(|game| game.watchers > 0 && !is_invited).map(|game| {
        html! { <li><span class="name">{ t!("friend.watchers", count = game.watchers) }</span></li> }
    });
    table::score(
        table,
        score.as_ref(),
        reading(friends, library).as_ref(),
        &|player| presence(friends, player),
        watchers,
    )
}

/// The server's clocks, as of its last word.
pub(super) fn reading(friends: &Friends, library: &Library) -> Option<Reading> {
    let clock = friends.snapshot()?.clock.as_ref()?;
    Some(Reading {
        ms: clock.ms.clone(),
        running: clock.running.and_then(Player::new),
        at: friends.live.as_ref()?.heard_at,
        least: 0,
        is_muted: library.settings().muted,
    })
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
