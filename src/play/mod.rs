//! A match on this device: moves, Undo, the seats, and the next game.
//!
//! While the match goes on, a move at its end or beyond belongs to it, and Undo and Redo at its
//! end move that end. Any other move is a variation, and any other Undo or Redo only looks.

mod games;
mod opponents;
mod seats;
#[cfg(test)]
mod tests;
pub mod view;

use inarow::{Cell, GameTree, Level, Rules, Seat};
use inarow_match::{Match, players};

pub use seats::FIRST_SEATS;

use crate::library::{Entry, Library, empty};
use crate::look::Look;
use crate::table::Table;
use crate::words::{Happening, Problem};

pub enum Action {
    /// A person or a computer moves in the position shown.
    Move(Cell),
    Undo,
    Redo,
    /// Let a computer that waits make its move.
    PlayOn,
    /// Make the moves on the board the game that was played, or after its end a game of their own.
    MakeMainLine,
    NewGame(Rules),
    /// With a level, the computer changes to that.
    Rematch(Option<Level>),
    /// After the end, they begin another game, from the position shown if that is an earlier one.
    SetSeats(Vec<Seat>),
    ResetScore,
    UndoReset,
}

pub fn apply(
    action: Action,
    table: &mut Table,
    library: &mut Library,
) -> Result<Happening, Problem> {
    match action {
        Action::Move(cell) => return play(cell, table, library),
        Action::Undo => return Ok(step(table.turn_before(), table, library)),
        Action::Redo => return Ok(step(table.turn_after(), table, library)),
        Action::PlayOn => table.play_on(),
        Action::MakeMainLine if is_open(table) => choose_main_line(None, table, library),
        Action::MakeMainLine => begin(GameTree::new(table.game()), &[], table, library),
        Action::NewGame(rules) => {
            let seats = match table.entry().friend {
                Some(_) => &FIRST_SEATS,
                None => table.seats(),
            };
            let seats = seats::for_players(seats, rules.players());
            begin(empty(rules), &seats, table, library);
        }
        Action::Rematch(level) => {
            let mut entry = Entry::of(library.new_id(), rematch(table.played()));
            if let Some(level) = level {
                entry.set_seats(&seats::at_level(entry.played.seats(), level));
            }
            *table = Table::open(entry, library);
        }
        Action::SetSeats(seats) => set_seats(&seats, table, library),
        Action::ResetScore => library.reset_score(table.played()),
        Action::UndoReset => library.undo_reset(table.played()),
    }
    Ok(Happening::Nothing)
}

/// The level of the computer that should move now.
pub fn computer_to_move(table: &Table) -> Option<Level> {
    match table.seat_to_move()? {
        Seat::Computer(level) if !table.is_paused() => Some(level),
        _ => None,
    }
}

/// Whether the match goes on, and is this device's to change.
fn is_open(table: &Table) -> bool {
    !table.played().is_over() && table.entry().friend.is_none()
}

fn play(cell: Cell, table: &mut Table, library: &mut Library) -> Result<Happening, Problem> {
    let mut game = table.game().clone();
    let goes_on = is_open(table) && game.history().starts_with(table.played().game().history());
    let tried = game.play(cell).map(drop);
    if tried.is_ok() {
        if goes_on {
            choose_main_line(Some(cell), table, library);
        } else {
            table.add_variation(library, &game);
        }
        table.play_on();
    }
    Happening::of_move(game.rules(), cell, tried)
}

/// Undo and Redo. From the end of a match that goes on, they move that end.
fn step(ply: Option<usize>, table: &mut Table, library: &mut Library) -> Happening {
    let moves_end = is_open(table) && table.is_at_main_end() && !table.entry().is_record;
    let happening = ply.map_or(Happening::Nothing, |ply| table.step_to(ply));
    if moves_end {
        end_main_line_here(None, table, library);
        return happening;
    }
    Happening::Stepped
}

/// As [`end_main_line_here`], where the moves may be the engine's and not those of the players.
fn choose_main_line(next: Option<Cell>, table: &mut Table, library: &mut Library) {
    if !table.is_at_main_end() {
        let line = table.game().clone();
        table.change(library, |entry| entry.note_chosen(&line));
    }
    end_main_line_here(next, table, library);
}

/// Makes the moves that lead to the position shown the match, and with them a legal `next` one.
fn end_main_line_here(next: Option<Cell>, table: &mut Table, library: &mut Library) {
    let here = table.timeline().tree().node();
    let series = library.series_number(table.played());
    table.change(library, |entry| {
        _ = entry.advance(series, |played| {
            played.set_main_line(here)?;
            next.map_or(Ok(()), |cell| played.play(cell))
        });
    });
    table.go_to(table.played().tree().main_end());
}

fn set_seats(seats: &[Seat], table: &mut Table, library: &mut Library) {
    let (entry, played) = (table.entry(), table.played());
    if entry.friend.is_none() && seats == table.seats() {
        return;
    }
    let is_at_result = played.is_over() && table.is_at_main_end();
    if is_open(table) && is_before_first_move(played) && !entry.is_blank() {
        // The old opponent's opening, or moves that were taken back, would cost the game its point.
        let mut start = played.game().clone();
        while start.undo() {}
        begin(GameTree::new(&start), seats, table, library);
    } else if is_open(table) {
        table.change(library, |entry| entry.set_seats(seats));
    } else if is_at_result || table.is_playing_friend() || table.timeline().to_move().is_none() {
        begin(empty(table.rules()), seats, table, library);
    } else {
        begin(GameTree::new(table.game()), seats, table, library);
    }
}

/// Whether people play, and none of them has moved.
fn is_before_first_move(played: &Match<Seat>) -> bool {
    let people = || players(played.rules()).filter(|&it| *played.seat(it) == Seat::Person);
    people().count() > 0 && people().all(|it| played.last_ply_of(it).is_none())
}

/// Begins a game whose first moves, if it has any, were made by those at the table. `seats` are
/// those who take over from them.
fn begin(moves: GameTree, seats: &[Seat], table: &mut Table, library: &mut Library) {
    let mut entry = Entry::new(library.new_id(), moves, table.seats());
    entry.set_seats(seats);
    *table = Table::open(entry, library);
}

/// Black starts where there are stones, so there the players change colours, unless nobody could
/// tell who has which. Elsewhere they keep their marks.
fn rematch(played: &Match<Seat>) -> Match<Seat> {
    let changes_colours =
        Look::of(played.rules()) == Look::Stones && played.seats()[0] != played.seats()[1];
    let same_marks = played
        .rematch_with_same_marks()
        .filter(|_| !changes_colours);
    same_marks.unwrap_or_else(|| played.rematch())
}
