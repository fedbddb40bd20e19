//! The next game on this device, and other players or terms for this one.

use inarow::diagram::Look;
use inarow::{Game, GameTree, Level, Rules, Seat};
use inarow_match::Match;

use super::{FIRST_SEATS, is_open, seats};
use crate::library::{Entry, Library};
use crate::table::{Setup, Table};

/// With the same company and terms, unless those are a friend's or a record's.
pub(super) fn new_game(rules: Rules, table: &mut Table, library: &mut Library) {
    let mut setup = match table.entry() {
        entry if entry.friend.is_some() => Setup::new(rules, &FIRST_SEATS),
        entry if entry.is_record => Setup::new(rules, table.seats()),
        entry => Setup::like(&entry.played),
    };
    if setup.seats.len() != rules.players() {
        let people = setup.seats.iter().zip(&setup.names);
        let people = people.filter(|it| *it.0 == Seat::Person);
        setup.names = people.map(|it| it.1.clone()).collect();
        setup.seats = seats::for_players(&setup.seats, rules.players());
        let people = setup.seats.iter().filter(|&&it| it == Seat::Person);
        setup.names.truncate(people.count());
    }
    setup.game = Game::new(rules);
    begin(&setup, table, library);
}

/// With a level, the computer changes to that.
pub(super) fn rematch(level: Option<Level>, table: &mut Table, library: &mut Library) {
    let played = table.played();
    // Black starts where there are stones, so there the players change colours, unless nobody could
    // tell who has which. Elsewhere they keep their marks.
    let changes_colours = Look::of(played.rules()) == Look::Stones && table.tells_players_apart();
    let same_marks = (played.rematch_with_same_marks()).filter(|_| !changes_colours);
    let mut setup = Setup::like(&same_marks.unwrap_or_else(|| played.rematch()));
    if let Some(level) = level {
        setup.seats = seats::at_level(&setup.seats, level);
    }
    if table.entry().is_record {
        setup.names.clear();
    }
    begin(&setup, table, library);
}

/// Other rules or terms begin a game. Other players take over one that goes on. After its end, they
/// begin another, from the position shown if that is an earlier one.
pub(super) fn set_up(mut setup: Setup, table: &mut Table, library: &mut Library) {
    let (entry, played) = (table.entry(), table.played());
    if (setup.game.rules(), setup.terms) != (played.rules(), played.terms()) {
        return begin(&setup, table, library);
    }
    let has_same_seats = entry.friend.is_none() && setup.seats == table.seats();
    if has_same_seats && (entry.is_record || setup.names == played.tree().names()) {
        return;
    }
    let is_at_result = played.is_over() && table.is_at_main_end();
    if is_open(table) && !has_same_seats && is_before_first_move(played) && !entry.is_blank() {
        // The old opponent's opening, or moves that were taken back, would cost the game its point.
        setup.game = played.game().clone();
        while setup.game.undo() {}
    } else if is_open(table) {
        return table.change(library, |entry| take_over(entry, &setup));
    } else if is_at_result || table.is_playing_friend() || table.timeline().to_move().is_none() {
        setup.game = Game::new(table.rules());
    } else {
        setup.game = table.game().clone();
    }
    begin(&setup, table, library);
}

/// A record keeps the names of those who played it.
fn take_over(entry: &mut Entry, setup: &Setup) {
    entry.set_seats(&setup.seats);
    if !entry.is_record {
        entry.played.set_names(&setup.names);
    }
}

/// Whether people play, and none of them has moved.
fn is_before_first_move(played: &Match<Seat>) -> bool {
    let is_person = |player| *played.seat(player) == Seat::Person;
    played.rules().each_player().any(is_person) && !played.movers().any(is_person)
}

/// Begins a game whose first moves, if it has any, were made by those at the table.
pub(super) fn begin(setup: &Setup, table: &mut Table, library: &mut Library) {
    let mut entry = Entry::new(library.new_id(), GameTree::new(&setup.game), table.seats());
    entry.set_seats(&setup.seats);
    entry.played = setup.to_match();
    *table = Table::open(entry, library);
}
