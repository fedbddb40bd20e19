//! The line under the status.

use inarow::{GameResult, Player, WinReason};
use inarow_match::seat_index;
use inarow_protocol::{Presence, Proposal, Snapshot};
use yew::prelude::*;

use super::asked_back;
use super::offers::Request;
use crate::browser::server::Reply;
use crate::controls::busy;
use crate::friend::{Friends, has_last_word, is_live};
use crate::table::Table;
use crate::words;

/// `None` where the same would be said of a game on this device.
pub fn remark(friends: &Friends, table: &Table) -> Option<Html> {
    let (is_on, friend) = (table.is_playing_friend(), table.entry().friend?);
    if friends.is_lost() || is_live(table) && matches!(friends.delay, Some(Reply::Unanswered)) {
        let is_kept = friend.is_unsent() || friend.ending().is_some();
        let key = if is_kept {
            "friend.lostSending"
        } else {
            "friend.lost"
        };
        return (is_on || friends.call.is_some()).then(|| busy(t!(key)));
    }
    let text = if let Some(request) = Request::of(friends) {
        self::request(&request, friends, table)
    } else if let Some(key) = friends.live.as_ref().and_then(|live| live.refused) {
        t!(key)
    } else if !table.is_at_main_end() {
        is_on.then(|| t!("friend.earlier"))?
    } else if is_live(table) {
        live(friends.snapshot()?, friends, table)?
    } else {
        by_link(table)?
    };
    Some(text.into())
}

fn by_link(table: &Table) -> Option<String> {
    let (you, played) = (table.entry().you()?, table.played());
    let Some(next) = played.turn() else {
        return has_last_word(table).then(|| t!("friend.sendLast"));
    };
    let send = t!("friend.sendTo", player = words::seat(played, next));
    (next != you).then(|| with_colour(you, table, send))
}

fn live(game: &Snapshot, friends: &Friends, table: &Table) -> Option<String> {
    let played = table.played();
    if friends.brought_key().is_some() {
        return Some(t!("friend.takeOver"));
    }
    let Some(awaited) = played.turn() else {
        let by = WinReason::Resignation;
        let has_resigned = matches!(played.result()?, GameResult::Win { by: it, .. } if it == by);
        let loser = name(game.resigned.filter(|_| has_resigned)?, table);
        return Some(t!("friend.resigned", player = loser));
    };
    let is_away = game.seats.get(seat_index(awaited)) == Some(&Presence::Away);
    Some(match table.entry().you() {
        None if let Some(seat) = friends.seats_on_offer(table).next() => {
            invitation(game, seat, table)
        }
        None if played.step().is_none() => t!("friend.watching"),
        Some(_) if game.you.is_none() => t!("friend.elsewhere"),
        Some(you) if played.has_left(you) => t!("friend.youLeft"),
        Some(you) if you == awaited && played.step().is_some() => return None,
        Some(you) if friends.free_seats(table).count() > 0 => {
            with_colour(you, table, t!("friend.waiting"))
        }
        Some(_) if is_away => t!("friend.isAway", player = words::seat(played, awaited)),
        _ => return None,
    })
}

/// Who invites a visitor to what.
fn invitation(game: &Snapshot, seat: Player, table: &Table) -> String {
    // Once others have joined, nothing says which of them it was.
    let seated = game.seats.iter().filter(|&&it| it != Presence::Free);
    let host = game.names.iter().flatten().next().cloned();
    let host = host.filter(|_| seated.count() == 1);
    let host = host.unwrap_or_else(|| t!("opponent.friendShort"));
    let what = words::game(table.rules());
    let terms = words::terms(table.played().terms());
    let what = terms.map_or(what.clone(), |terms| format!("{what} · {terms}"));
    let then = with_colour(seat, table, String::new());
    t!("friend.invites", player = host, game = what, then = then)
}

/// Says first what you play, unless Swap2 has yet to settle that.
fn with_colour(you: Player, table: &Table, text: String) -> String {
    if table.played().step().is_some() {
        return text;
    }
    let player = words::player(table.rules(), you);
    t!("friend.youPlay", player = player, then = text)
}

fn request(request: &Request, friends: &Friends, table: &Table) -> String {
    let (asks, waits) = match request.proposal {
        Some(Proposal::Takeback(_)) => ("friend.asksTakeback", "friend.awaitsTakeback"),
        Some(Proposal::Rematch) => ("friend.asksRematch", "friend.awaitsRematch"),
        None => ("friend.asksDraw", "friend.awaitsDraw"),
    };
    let moves = asked_back(friends, table).iter();
    let moves: Vec<_> = moves
        .map(|&it| words::move_name(table.rules(), it))
        .collect();
    let is_yours = request.is_by(friends.seat(table));
    t!(
        if is_yours { waits } else { asks },
        player = name(request.agreed[0], table),
        moves = moves.join(", ")
    )
}

fn name(number: u8, table: &Table) -> String {
    let player = table.rules().each_player().find(|it| it.number() == number);
    player.map_or_else(String::new, |it| words::seat(table.played(), it))
}
