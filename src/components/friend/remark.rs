//! The line under the status.

use inarow::{Player, Rules};
use inarow_protocol::{Offer, Presence, Proposal, Snapshot};
use yew::prelude::*;

use super::has_last_word;
use crate::browser::focus;
use crate::components::Store;
use crate::components::controls::{busy, button};
use crate::state::{Action, Reply, Wish, seat_index};
use crate::words;

/// `None` where the same would be said of a game on this device.
pub fn remark(store: &Store) -> Option<Html> {
    let (table, is_on) = (&store.table, store.table.is_playing_friend());
    if is_on && !table.is_at_main_end() {
        return Some(t!("friend.earlier").into());
    }
    if !table.is_live() {
        return by_link(store);
    }
    let (has_call, is_unanswered) = (
        store.call.is_some(),
        matches!(store.delay, Some(Reply::Unanswered)),
    );
    match store.snapshot() {
        _ if is_unanswered || store.live.as_ref().is_some_and(|live| live.is_lost) => {
            let key = if has_call {
                "friend.lostSending"
            } else {
                "friend.lost"
            };
            (is_on || has_call).then(|| busy(t!(key)))
        }
        Some(game) => live(store, game),
        None => None,
    }
}

fn by_link(store: &Store) -> Option<Html> {
    let table = &store.table;
    match table.awaited() {
        Some(next) if Some(next) != table.you() => {
            let name = |player| words::player(table.rules(), player);
            Some(
                t!(
                    "friend.sendTo",
                    you = name(table.you()?),
                    player = name(next)
                )
                .into(),
            )
        }
        None if has_last_word(store) && table.is_at_main_end() => {
            let rematch = button(
                "inline",
                t!("control.rematch"),
                store.on(|_| Action::Rematch),
            );
            Some(html! { <>{ t!("friend.sendLast") }{ rematch }</> })
        }
        _ => None,
    }
}

fn live(store: &Store, game: &Snapshot) -> Option<Html> {
    let (table, rules) = (&store.table, store.table.rules());
    if let Some(offer) = &game.offer {
        return Some(self::offer(store, offer, game.you));
    }
    let Some(awaited) = table.awaited() else {
        let resigned = game.resigned.filter(|_| table.is_at_main_end())?;
        return Some(t!("friend.resigned", player = name(rules, resigned)).into());
    };
    let text = match (game.you, game.seats.get(seat_index(awaited))) {
        (None, _) => t!("friend.watching"),
        (Some(you), _) if store.free_seats() > 0 => {
            t!(
                "friend.waiting",
                count = store.free_seats(),
                you = name(rules, you)
            )
        }
        (_, Some(Presence::Away)) => t!("friend.isAway", player = words::player(rules, awaited)),
        _ => return None,
    };
    Some(text.into())
}

fn offer(store: &Store, offer: &Offer, you: Option<u8>) -> Html {
    let answer = |key, wish: Wish| {
        let onclick = store.on(move |_| {
            focus::on(focus::BOARD);
            Action::Ask(wish)
        });
        button("inline", t!(key), onclick)
    };
    let (asks, waits) = match offer.proposal {
        Proposal::Takeback(_) => ("friend.asksTakeback", "friend.awaitsTakeback"),
        Proposal::Rematch => ("friend.asksRematch", "friend.awaitsRematch"),
    };
    let asker = offer
        .agreed
        .first()
        .map(|&it| name(store.table.rules(), it));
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
