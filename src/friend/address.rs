//! The links that friends send each other. They alone carry a game's id to another browser.

use inarow::Player;
use inarow_protocol::WATCH_ID_CHARS;

use super::{Friends, is_live};
use crate::table::Table;

/// How the address of a live game begins.
pub const LIVE_GAME: &str = "#friend=";
/// What comes before the key that moves a seat.
const SEAT: &str = "&seat=";

/// A chat may have added a stop to the value at the start of this text.
fn value(text: &str) -> Option<&str> {
    text.split(|c: char| !c.is_ascii_alphanumeric()).next()
}

/// The id of the live game that an address names.
pub fn live_id(fragment: &str) -> Option<&str> {
    value(fragment.strip_prefix(LIVE_GAME)?)
}

pub(super) fn seat_key(fragment: &str) -> Option<&str> {
    value(fragment.split_once(SEAT)?.1)
}

/// The link to a game by link ends in its reader's seat. A stop after that is no part of it.
pub fn without_stop(fragment: &str) -> &str {
    let last = fragment.split_once("&you=").map_or("", |it| it.1);
    let seat = value(last).filter(|it| !it.is_empty() && !last.contains('='));
    &fragment[..fragment.len() - seat.map_or(0, |it| last.len() - it.len())]
}

impl Friends {
    /// The address of the game, which leads to your own seat.
    pub fn address(&self, table: &Table) -> String {
        match self.brought_key() {
            Some(key) => seat_link(table, key),
            None => link_for(table.entry().you(), table),
        }
    }
}

/// The fragment to send to the others. By link, it gives its reader the seat that is to move.
pub(super) fn invitation_link(table: &Table) -> String {
    let (played, you) = (table.played(), table.entry().you());
    let other = played.turn().filter(|&player| Some(player) != you);
    let after_you = played
        .rules()
        .each_player()
        .find(|&player| Some(player) > you);
    link_for(other.or(after_you).or(Some(Player::X)), table)
}

pub(super) fn watch_link(table: &Table) -> String {
    let id = table.id();
    [LIVE_GAME, id.get(..WATCH_ID_CHARS).unwrap_or(id)].concat()
}

pub(super) fn seat_link(table: &Table, key: &str) -> String {
    [LIVE_GAME, table.id(), SEAT, key].concat()
}

fn link_for(reader: Option<Player>, table: &Table) -> String {
    if is_live(table) {
        return [LIVE_GAME, table.id()].concat();
    }
    let mut link = table.played().link();
    (link.id, link.you, link.clock) = (Some(table.id().to_owned()), reader, None);
    link.to_string()
}
