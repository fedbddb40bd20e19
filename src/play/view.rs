//! What the page shows of a match on this device.

use inarow::Seat;
use yew::prelude::*;

pub use super::games::games;
pub use super::opponents::opponents;
use super::{Action, is_open};
use crate::browser::focus;
use crate::controls::{button, button_if, ignoring_double_click};
use crate::library::{Library, Run};
use crate::table::Table;

/// The one button that offers whatever fits the moment.
pub fn next_step(table: &Table, on: &Callback<Action>, on_hint: Callback<MouseEvent>) -> Html {
    if table.is_paused() {
        button("", t!("control.playOn"), on.reform(|_| Action::PlayOn))
    } else if table.timeline().to_move().is_none() {
        button(
            "primary",
            t!("control.rematch"),
            on.reform(|_| Action::Rematch(None)),
        )
    } else {
        let is_persons_turn = table.seat_to_move() == Some(Seat::Person);
        button_if(is_persons_turn, "", t!("control.hint"), on_hint)
    }
}

pub fn remark(table: &Table, library: &Library, on: &Callback<Action>) -> Option<Html> {
    let (entry, played) = (table.entry(), table.played());
    if table.is_paused() {
        Some(t!("remark.waits").into())
    } else if entry.is_unscored() && table.is_at_main_end() {
        Some(t!("remark.unscored").into())
    } else if !played.is_over() || !table.is_at_main_end() {
        None
    } else if entry.is_scored() {
        library.run(played).map(|run| offer(run, on))
    } else {
        let has_computer = played.seats().iter().any(|&seat| seat != Seat::Person);
        has_computer.then(|| t!("remark.unscored").into())
    }
}

/// The next level, after a run of wins or losses.
fn offer(run: Run, on: &Callback<Action>) -> Html {
    let accept = on.reform(move |_| {
        focus::on(focus::BOARD);
        Action::Rematch(Some(run.next_level))
    });
    html! {
        <>
            { t!(if run.is_won { "level.won" } else { "level.lost" }, count = run.games) }
            { button("inline", t!("level.up", number = run.next_level.number()), accept) }
        </>
    }
}

/// The button that makes a game of the variation shown, if one is.
pub fn make_main_line(table: &Table, on: &Callback<Action>) -> Option<Html> {
    let onclick = on.reform(|_| {
        focus::on(".moves [aria-current]");
        Action::MakeMainLine
    });
    let key = if is_open(table) {
        "moves.makeMain"
    } else {
        "moves.makeGame"
    };
    (table.is_in_variation() && !table.is_playing_friend())
        .then(|| button("small", t!(key), onclick))
}

/// One button resets the score and takes that back, so it keeps the focus.
pub fn reset_score(table: &Table, library: &Library, on: &Callback<Action>) -> Option<Html> {
    let (key, action): (_, fn(()) -> Action) = match library.can_undo_reset(table.played()) {
        _ if table.entry().friend.is_some() => return None,
        true => ("score.undoReset", |()| Action::UndoReset),
        false if library.score(table.played()).is_nil() => return None,
        false => ("score.reset", |()| Action::ResetScore),
    };
    Some(button(
        "quiet small reset",
        t!(key),
        ignoring_double_click(on.reform(action)),
    ))
}
