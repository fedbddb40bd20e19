//! A match on this device: moves, Undo, the seats, and the next game.
//!
//! While the match goes on, a move at its end or beyond belongs to it, and Undo and Redo at its
//! end move that end. Any other move is a variation, and any other Undo or Redo only looks.

mod clock;
mod form;
mod games;
mod next;
mod opponents;
mod seats;
mod study;
mod terms;
#[cfg(test)]
mod tests;
pub mod view;

use inarow::{Cell, Game, Level, Player, Rules, Seat, WinReason};
use inarow_match::{Choice, Match, Refusal, Step};
use inarow_worker::Task;

pub use clock::{deadline, keep_time, reading, thinking_time};
pub use seats::FIRST_SEATS;
pub use study::Edit;

use crate::library::{Entry, Library};
use crate::table::{Setup, Table};
use crate::words::{Happening, Problem};

#[derive(Clone)]
pub enum Action {
    /// A person or a computer moves in the position shown.
    Move(Cell),
    /// The same, for a choice of Swap2.
    Choose(Choice),
    Undo,
    Redo,
    /// Stop the clock.
    Pause,
    /// Start it again, and let a computer that waits make its move.
    PlayOn,
    Resign(Player),
    /// This player offers a draw, or agrees to it.
    Draw(Player),
    DeclineDraw,
    Edit(Edit),
    /// Begin a game between the same seats, from this position. It counts for no score.
    PlayFrom(Box<Game>),
    NewGame(Rules),
    /// With a level, the computer changes to that.
    Rematch(Option<Level>),
    SetUp(Box<Setup>),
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
        Action::Choose(choice) => {
            advance(table, library, |played| played.choose(choice)).map_err(Problem::Match)?;
            table.play_on(library.now());
        }
        Action::Undo => return Ok(step(table.turn_before(), table, library)),
        Action::Redo => return Ok(step(table.turn_after(), table, library)),
        Action::Pause => table.stop_clock(),
        Action::PlayOn => table.play_on(library.now()),
        Action::Resign(loser) => {
            let resign = |played: &mut Match<Seat>| played.lose(loser, WinReason::Resignation);
            advance(table, library, resign).map_err(Problem::Match)?;
            table.go_to(table.played().tree().main_end());
            table.play_on(library.now());
        }
        Action::Draw(player) => {
            advance(table, library, |played| played.offer_draw(player)).map_err(Problem::Match)?;
        }
        Action::DeclineDraw => {
            advance(table, library, Match::decline_draw);
            return Ok(Happening::DrawDeclined);
        }
        Action::Edit(edit) => study::edit(edit, table, library).map_err(Problem::Match)?,
        Action::PlayFrom(game) => {
            let mut setup = Setup::new(table.rules(), table.seats());
            setup.game = *game;
            next::begin(&setup, table, library);
            table.change(library, Entry::close_score);
        }
        Action::NewGame(rules) => next::new_game(rules, table, library),
        Action::Rematch(level) => next::rematch(level, table, library),
        Action::SetUp(setup) => next::set_up(*setup, table, library),
        Action::ResetScore => library.reset_score(table.played()),
        Action::UndoReset => library.undo_reset(table.played()),
    }
    Ok(Happening::Nothing)
}

/// What a computer should be thinking about now, in the position shown.
pub fn computer_task(table: &Table) -> Option<Task> {
    let asked = asked_for_draw(table).filter(|&it| *table.played().seat(it) != Seat::Person);
    asked.map(Task::Draw).or_else(|| {
        let Seat::Computer(level) = table.seat_to_move()? else {
            return None;
        };
        let task = match table.step() {
            Some(Step::Place { .. }) => Task::Swap2Stones,
            Some(Step::Choose { .. }) => Task::Swap2Side,
            None => Task::Move(level),
        };
        (!table.is_paused() && table.stated_result().is_none()).then_some(task)
    })
}

/// Whether a computer at the best level is waiting for the one person who plays against it.
pub fn may_ponder(table: &Table) -> bool {
    let best = Seat::Computer(Level::Best);
    table.seat_to_move() == Some(Seat::Person)
        && (table.seats() == [Seat::Person, best] || table.seats() == [best, Seat::Person])
        && is_open(table)
        && !table.is_paused()
        && table.is_at_main_end()
        && table.step().is_none()
}

/// Who must answer the offer of a draw next, where the end of the match is shown.
pub fn asked_for_draw(table: &Table) -> Option<Player> {
    let played = table.played();
    let is_offered = played.draw_offers().next().is_some();
    let mut others = played
        .remaining()
        .filter(|&player| played.draw_offers().all(|it| it != player));
    others
        .next()
        .filter(|_| is_offered && is_open(table) && table.is_at_main_end())
}

/// Whether the match goes on, and is this device's to change.
fn is_open(table: &Table) -> bool {
    !table.played().is_over() && table.entry().friend.is_none()
}

/// Changes the match, and counts it for the score if that ends it.
fn advance<T>(
    table: &mut Table,
    library: &mut Library,
    change: impl FnOnce(&mut Match<Seat>) -> T,
) -> T {
    let series = library.series_number(table.played());
    table.change(library, |entry| entry.advance(series, change))
}

fn play(cell: Cell, table: &mut Table, library: &mut Library) -> Result<Happening, Problem> {
    let mut game = table.game().clone();
    // A line that lies ahead knows nothing of the choices that Swap2 has yet to ask for.
    let goes_on = is_open(table)
        && game.history().starts_with(table.played().game().history())
        && table.step() == table.played().step();
    let mut tried = game.play(cell).map(drop).map_err(Refusal::Move);
    if tried.is_ok() && goes_on {
        tried = choose_main_line(Some(cell), table, library);
        table.play_on(library.now());
    } else if tried.is_ok() {
        table.add_variation(library, &game);
        table.let_computer_move();
    }
    Happening::of_move(game.rules(), cell, tried)
}

/// Undo and Redo. From the end of a match that goes on, they move that end if it may move there.
fn step(ply: Option<usize>, table: &mut Table, library: &mut Library) -> Happening {
    let moves_end = is_open(table) && table.is_at_main_end() && !table.entry().is_record;
    let happening = ply.map_or(Happening::Nothing, |ply| table.step_to(ply));
    if moves_end && end_main_line_here(None, table, library).is_ok() {
        return happening;
    }
    Happening::Stepped
}

/// As [`end_main_line_here`], where the moves may be the engine's and not those of the players.
fn choose_main_line(
    next: Option<Cell>,
    table: &mut Table,
    library: &mut Library,
) -> Result<(), Refusal> {
    if !table.is_at_main_end() {
        let (line, end) = (table.game().clone(), table.timeline().tree().node());
        table.played().clone().set_main_line(end)?;
        table.change(library, |entry| entry.note_chosen(&line));
    }
    end_main_line_here(next, table, library)
}

/// Makes the moves that lead to the position shown the match, and with them a legal `next` one.
fn end_main_line_here(
    next: Option<Cell>,
    table: &mut Table,
    library: &mut Library,
) -> Result<(), Refusal> {
    let here = table.timeline().tree().node();
    advance(table, library, |played| {
        played.set_main_line(here)?;
        next.map_or(Ok(()), |cell| played.play(cell))
    })?;
    table.go_to(table.played().tree().main_end());
    Ok(())
}
