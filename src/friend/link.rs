//! The links that friends send each other. They alone carry a game's id to another browser.

use inarow::{GameTree, Link, Player};
use inarow_match::players;

use super::{among_people, begin, is_live};
use crate::library::{Entry, Friend, Library};
use crate::table::Table;
use crate::words::Problem;

/// How the address of a live game begins.
pub const LIVE_GAME: &str = "#friend=";

/// The id of the live game that an address names. A chat may have added a stop to it.
pub fn live_id(fragment: &str) -> Option<&str> {
    let rest = fragment.strip_prefix(LIVE_GAME)?;
    rest.split(|c: char| !c.is_ascii_alphanumeric()).next()
}

/// The fragment to send to the others. By link, it gives its reader the seat that is to move.
pub fn invitation_link(table: &Table) -> String {
    if is_live(table) {
        return format!("{LIVE_GAME}{}", table.id());
    }
    let (played, you) = (table.played(), table.entry().you());
    let other = played.turn().filter(|&player| Some(player) != you);
    let after_you = players(played.rules()).find(|&player| Some(player) > you);
    let mut link = Link::new(played.game().clone(), &[]);
    link.id = Some(table.id().to_owned());
    link.you = other.or(after_you).or(Some(Player::X));
    link.to_string()
}

/// Goes on with the game of a friend's link, in the seat that it had, or else begins it.
pub fn open_by_link(
    link: &Link,
    you: Player,
    table: &mut Table,
    library: &mut Library,
) -> Result<(), Problem> {
    let (theirs, tree) = (link.game.history(), GameTree::new(&link.game));
    let own = link.id.as_ref().and_then(|id| library.entry(id));
    let Some(own) = own.and_then(|own| go_on(own, &tree)) else {
        let id = link.id.clone().filter(|id| library.is_free(id));
        let (id, you) = (id.unwrap_or_else(|| library.new_id()), you.number());
        *table = begin(id, among_people(tree), Friend::Link { you }, library);
        return Ok(());
    };
    *table = Table::open(own, library);
    let ours = table.played().game().history();
    let agrees = ours.starts_with(theirs) || theirs.starts_with(ours);
    // Of two lines that part, the longer or else the newer is the game, unless that is over.
    let end = table.timeline().node_after(theirs);
    if let Some(end) = end.filter(|_| theirs.len() >= ours.len()) {
        _ = table.change(library, |entry| entry.played.set_main_line(end));
    }
    agrees.then_some(()).ok_or(Problem::OtherMoves)
}

/// A game that you have a seat in, with the link's moves among its lines, if the two start alike.
fn go_on(mut own: Entry, link: &GameTree) -> Option<Entry> {
    // If it was live, the sender has found that the server no longer has it.
    own.friend = Some(own.friend?.by_link()?);
    own.played.add_variations(link).then_some(own)
}
