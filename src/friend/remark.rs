//! The line under the status.

use inarow::{Player, Rules};
use inarow_match::seat_index;
use inarow_protocol::{Offer, Presence, Proposal, Snapshot};
use yew::prelude::*;

use super::{Action, Friends, has_last_word, is_live};
use crate::browser::focus;
use crate::browser::server::{Reply, Wish};
use crate::controls::{busy, button};
use crate::table::Table;
use crate::words;

/// `None` where the same would be said of a game on this device.
pub fn remark(friends: &Friends, table: &Table, on: &Callback<Action>) -> Option<Html> {
    let (is_on, has_call) = (table.is_playing_friend(), friends.call.is_some());
    if is_on && !table.is_at_main_end() {
        Some(t!("friend.earlier").into())
    } else if !is_live(table) {
        by_link(table, on)
    } else if friends.is_lost() || matches!(friends.delay, Some(Reply::Unanswered)) {
        let key = if has_call {
            "friend.lostSending"
        } else {
            "friend.lost"
        };
        (is_on || has_call).then(|| busy(t!(key)))
    } else {
        live(friends.snapshot()?, friends.free_seats(), table, on)
    }
}

fn by_link(table: &Table, on: &Callback<Action>) -> Option<Html> {
    let (you, name) = (table.entry().you()?, |it| words::player(table.rules(), it));
    match table.played().turn() {
        Some(next) if next != you => {
            Some(t!("friend.sendTo", you = name(you), player = name(next)).into())
        }
        None if has_last_word(table) && table.is_at_main_end() => {
            let rematch = button(
                "inline",
                t!("control.rematch"),
                on.reform(|_| Action::Rematch),
            );
            Some(html! { <>{ t!("friend.sendLast") }{ rematch }</> })
        }
        _ => None,
    }
}

fn live(game: &Snapshot, free_seats: usize, table: &Table, on: &Callback<Action>) -> Option<Html> {
    let rules = table.rules();
    if let Some(offer) = &game.offer {
        return Some(self::offer(offer, game.you, rules, on));
    }
    let Some(awaited) = table.played().turn() else {
        let resigned = game.resigned.filter(|_| table.is_at_main_end())?;
        return Some(t!("friend.resigned", player = name(rules, resigned)).into());
    };
    let text = match (game.you, game.seats.get(seat_index(awaited))) {
        (None, _) => t!("friend.watching"),
        (Some(you), _) if free_seats > 0 => {
            t!("friend.waiting", count = free_seats, you = name(rules, you))
        }
        (_, Some(Presence::Away)) => t!("friend.isAway", player = words::player(rules, awaited)),
        _ => return None,
    };
    Some(text.into())
}

fn offer(offer: &Offer, you: Option<u8>, rules: Rules, on: &Callback<Action>) -> Html {
    let answer = |key, wish: Wish| {
        let onclick = on.reform(move |_| {
            focus::on(focus::BOARD);
            Action::Ask(wish)
        });
        button("inline", t!(key), onclick)
    };
    let (asks, waits) = match offer.proposal {
        Proposal::Takeback(_) => ("friend.asksTakeback", "friend.awaitsTakeback"),
        Proposal::Rematch => ("friend.asksRematch", "friend.awaitsRematch"),
    };
    let asker = offer.agreed.first().map(|&it| name(rules, it));
    let asks = t!(asks, player = asker.unwrap_or_default());
    match you {
        None => asks.into(),
        Some(you) if offer.agreed.contains(&you) => {
            html! { <>{ t!(waits) }{ answer("friend.cancel", Wish::Decline) }</> }
        }
        Some(_) => html! {
            <>{ asks }{ answer("friend.accept", Wish::Agree(offer.proposal)) }{ answer("friend.decline", Wish::Decline) }</>
        },
    }
}

fn name(rules: Rules, number: u8) -> String {
    let player = Player::new(number);
    player.map_or_else(String::new, |player| words::player(rules, player))
}
