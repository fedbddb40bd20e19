//! A game without a server. Each browser has a copy, which a friend's link brings up to date.

use inarow::{Link, Player, Seat};
use inarow_match::{Choice, Match};

use super::copy::match_at;
use super::{entry, is_live};
use crate::library::{Entry, Friend, Library};
use crate::table::Table;
use crate::words::Problem;

/// Goes on with the game of a link, or else begins it. Unless the link `is_trusted`, it adds no move
/// or choice for you.
pub fn open_by_link(
    link: &Link,
    is_trusted: bool,
    table: &mut Table,
    library: &mut Library,
) -> Result<(), Problem> {
    let (mut theirs, reader) = (without_clock(link.clone())?, link.you.unwrap_or(Player::X));
    let own = link.id.as_ref().and_then(|id| library.entry(id));
    let own = own.filter(|own| {
        own.friend.and_then(Friend::you).is_some()
            && own.played.terms().swap2 == theirs.terms().swap2
            && theirs.add_variations(own.played.tree())
    });
    let Some(own) = own else {
        let id = link.id.clone().filter(|id| library.is_free(id));
        let id = id.unwrap_or_else(|| library.new_id());
        *table = Table::open(entry(id, theirs, tentative(reader)), library);
        return link
            .clock
            .as_ref()
            .map_or(Ok(()), |_| Err(Problem::NoClock));
    };
    *table = Table::open(own, library);
    let ours = table.played();
    let is_sure = !is_trusted && !is_tentative(table);
    let first_seat = match table.entry().you() {
        Some(you) if is_sure => ours.after_swap(you),
        _ => theirs.after_swap(reader),
    };
    let news = News::of(&theirs, first_seat, table);
    if news.speaks_for_you && !is_trusted && !ours.is_over() {
        return Err(Problem::OwnMoves(link.clone().into()));
    }
    let goes_on = !ours.is_over() && (is_trusted || news.is_later);
    // A live game leaves the server only for a sender who has gone on without it.
    if is_live(table) && !(goes_on && news.is_new) {
        return Ok(());
    }
    table.change(library, |entry| {
        if goes_on {
            take_over(entry, theirs);
        } else {
            entry.played.add_variations(theirs.tree());
        }
        let you = entry.played.after_swap(first_seat);
        entry.friend = Some(if is_sure {
            Friend::link(you.number())
        } else {
            tentative(you)
        });
    });
    (is_trusted || !news.parts)
        .then_some(())
        .ok_or(Problem::OtherMoves)
}

/// What a link has, set against the game at the table.
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
struct News {
    /// It has a move, a choice or a resignation of yours that was not made here.
    speaks_for_you: bool,
    /// Of two lines that part, the longer or else the newer is the game.
    is_later: bool,
    /// It has a move or a choice that has not been seen here.
    is_new: bool,
    parts: bool,
}

impl News {
    fn of(theirs: &Match<Seat>, first_seat: Player, table: &Table) -> Self {
        let (ours, you) = (table.played(), theirs.after_swap(first_seat));
        let (played, sent) = (ours.game().history(), theirs.game().history());
        let shared = played.iter().zip(sent).take_while(|(a, b)| a == b).count();
        let is_known = |&moves: &usize| table.timeline().node_after(&sent[..=moves]).is_some();
        let known = shared + (shared..sent.len()).take_while(is_known).count();
        let leaves_for_you = theirs.has_left(you) && !ours.has_left(you);

        let [chosen, told] = [ours, theirs].map(|it| it.link().swap.unwrap_or_default());
        let [before, now] = [&chosen, &told].map(|it| it.split_terminator(',').count());
        // The second seat has the first choice.
        let chooses_for_you = (before..now).contains(&usize::from(first_seat == Player::X));
        let keeps_choices = told.starts_with(&chosen);
        let is_new = known < sent.len() || now > before;
        // It is an address of your own, from before you took a move back.
        let is_undone =
            sent.len() > shared && theirs.movers().next_back() == Some(you) && now <= before;
        Self {
            is_new,
            speaks_for_you: theirs.movers().skip(known).any(|it| it == you)
                || chooses_for_you
                || leaves_for_you
                || !keeps_choices && !chosen.starts_with(&told),
            is_later: !is_undone
                && keeps_choices
                && sent.len() + usize::from(is_new) > played.len(),
            parts: !is_undone && shared < played.len().min(sent.len()),
        }
    }
}

/// Makes a link's match the game, with the lines, the names and the start that this one had.
fn take_over(entry: &mut Entry, mut theirs: Match<Seat>) {
    let ours = &entry.played;
    theirs.add_variations(ours.tree());
    theirs.set_start(ours.start());
    for (seat, name) in ours.rules().each_player().zip(ours.tree().names()) {
        theirs.set_name(theirs.after_swap(ours.after_swap(seat)), name.clone());
    }
    entry.played = theirs;
}

fn without_clock(mut link: Link) -> Result<Match<Seat>, Problem> {
    link.clock = None;
    match_at(&link, None)
}

fn tentative(you: Player) -> Friend {
    let (you, is_tentative) = (you.number(), true);
    Friend::Link { you, is_tentative }
}

pub(super) fn is_tentative(table: &Table) -> bool {
    matches!(table.entry().friend, Some(Friend::Link { is_tentative, .. }) if is_tentative)
}

/// Takes the seat that is to move, in place of one that a link gave by mistake.
pub(super) fn change_seat(table: &mut Table, library: &mut Library) {
    if let Some(turn) = table.played().turn().filter(|_| is_tentative(table)) {
        table.change(library, |entry| entry.friend = Some(tentative(turn)));
    }
}

pub(super) fn choose(
    choice: Choice,
    table: &mut Table,
    library: &mut Library,
) -> Result<(), Problem> {
    table.change(library, |entry| {
        let you = entry.you();
        entry.played.choose(choice).map_err(Problem::Match)?;
        entry.friend = you.map(|it| Friend::link(entry.played.after_swap(it).number()));
        Ok(())
    })
}

pub(super) fn leave_server(entry: &mut Entry) {
    entry.friend = entry.friend.and_then(Friend::by_link);
    if entry.played.turn().is_some()
        && entry.played.clock().is_some()
        && let Ok(untimed) = without_clock(entry.played.link())
    {
        take_over(entry, untimed);
    }
}
