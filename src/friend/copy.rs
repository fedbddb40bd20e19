//! This browser's copy of a live game, and how it follows the server's.

use inarow::{GameResult, GameTree, Link, Player, Seat};
use inarow_match::{Match, seat_index};
use inarow_protocol::{Presence, Proposal, Snapshot};

use crate::library::{Entry, Friend, Library, Rematch, linked, seated};
use crate::words::{Happening, Problem};

/// What a snapshot has made of a copy.
pub(super) enum Followed {
    /// The copy has moves that are on their way, and keeps them.
    Unsent,
    /// Its moves and its result are as they were.
    Same,
    Changed(Happening),
    /// The server has lost moves, or the end. The copy is now the server's game without them.
    Parted,
}

/// Makes a copy agree with a snapshot, and adds a rematch that it was waiting for. Another tab may
/// have stored a later snapshot, so only a socket's first can take the game back.
pub(super) fn follow(
    entry: &mut Entry,
    game: &Snapshot,
    is_first: bool,
    library: &mut Library,
) -> Result<Followed, Problem> {
    let theirs = match_of(game)?;
    let ours = &entry.played;
    let Some(Friend::Live {
        version,
        ending,
        rematch,
        ..
    }) = &mut entry.friend
    else {
        return Ok(Followed::Same);
    };
    let (is_behind, ending, rematch) = (*version > game.version, *ending, *rematch);
    let (before, now) = (ours.game().history(), theirs.game().history());
    let unsent = entry.friend.map_or(0, Friend::unsent_moves);
    let lacks = before.strip_prefix(now).map_or(0, <[_]>::len);
    if (1..=unsent).contains(&lacks) && !theirs.is_over() {
        if lacks < unsent {
            set_unsent(entry, lacks, |_| game.version);
        }
        return Ok(Followed::Unsent);
    }
    if is_behind && !is_first {
        return Ok(Followed::Same);
    }
    let is_news = (before, ours.result()) != (now, theirs.result());
    let followed = match before.len().checked_sub(now.len()) {
        _ if !is_news => Followed::Same,
        // A server that was restored from a backup may lack moves, or a game's end.
        _ if is_behind || ours.is_over() && unsent == 0 => Followed::Parted,
        None => Followed::Changed(Happening::Played),
        Some(0) => Followed::Changed(Happening::Nothing),
        Some(moves) => Followed::Changed(Happening::Undone(moves)),
    };
    // A game stays yours where another browser has your seat, but not once that is free.
    let had = entry.you().map(|it| theirs.after_swap(ours.after_swap(it)));
    let had = had.filter(|&it| game.seats.get(seat_index(it)) != Some(&Presence::Free));
    let has_asked = |you| {
        (game.offer.iter()).any(|it| it.proposal == Proposal::Rematch && it.agreed.contains(&you))
    };
    entry.friend = Some(Friend::Live {
        you: game.you.or(had.map(Player::number)),
        version: game.version,
        is_unsent: false,
        queued: 0,
        ending: ending.filter(|_| !theirs.is_over()),
        rematch: match game.next {
            Some(_) => Some(Rematch::Accepted),
            None => game.you.is_some_and(has_asked).then_some(Rematch::Asked),
        },
    });
    let ours = std::mem::replace(&mut entry.played, theirs);
    if matches!(followed, Followed::Parted) || !entry.played.add_variations(ours.tree()) {
        return Ok(Followed::Parted);
    }
    if let (Some(next), Some(Rematch::Asked)) = (&game.next, rematch) {
        let next = super::rematch(next.clone(), entry, library);
        library.keep(&next);
    }
    Ok(followed)
}

/// The copy once the server has answered its first unsent move. Whether it took the move or had
/// moved on, its version has risen, so this copy outranks another tab's that still has the move
/// unsent. A move that is refused takes those after it along.
pub(super) fn settle_move(entry: &mut Entry, is_accepted: bool) {
    let unsent = entry.friend.map_or(0, Friend::unsent_moves);
    let left = if is_accepted {
        unsent.saturating_sub(1)
    } else {
        0
    };
    set_unsent(entry, left, |version| version.saturating_add(1));
    if !is_accepted {
        // The move may have seemed to end the match, which would then refuse to take it back.
        let mut game = entry.played.game().clone();
        (0..unsent).for_each(|_| _ = game.undo());
        let before = seated(GameTree::new(&game), &[]).with_state(entry.played.state().clone());
        if let Ok(mut before) = before {
            before.add_variations(entry.played.tree());
            before.set_names(entry.played.tree().names());
            entry.played = before;
        }
    }
}

fn set_unsent(entry: &mut Entry, moves: usize, next_version: impl FnOnce(u32) -> u32) {
    if let Some(Friend::Live { version, .. }) = &mut entry.friend {
        *version = next_version(*version);
    }
    (entry.friend.iter_mut()).for_each(|friend| friend.set_unsent_moves(moves));
}

pub(super) fn match_of(game: &Snapshot) -> Result<Match<Seat>, Problem> {
    let link = Link::from_stored(&game.link).map_err(Problem::Link)?;
    let mut played = match_at(&link, game.result.map(GameResult::from))?;
    played.set_start(game.start);
    played.set_names(&game.names);
    Ok(played)
}

/// The match between people that has come to a link's position, and has this result.
pub(super) fn match_at(link: &Link, result: Option<GameResult>) -> Result<Match<Seat>, Problem> {
    let mut tree = GameTree::new(&link.game);
    tree.set_result(result.filter(|_| tree.result().is_none()));
    let played = linked(link).and_then(|it| seated(tree, &[]).with_state(it.state().clone()));
    played.map_err(Problem::LinkedTerms)
}
