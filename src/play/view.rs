//! What the page shows of a match on this device.

use inarow::{Player, Seat};
use yew::prelude::*;

pub use super::games::games;
pub use super::opponents::opponents;
use super::{Action, Edit, asked_for_draw, is_open};
use crate::browser::focus;
use crate::controls::{act, button, button_if, confirmed, ignoring_double_click, text_area};
use crate::library::{Library, Run};
use crate::table::{Table, swap2};
use crate::words;

/// The one button that offers whatever fits the moment.
pub fn next_step(table: &Table, on: &Callback<Action>, on_hint: Callback<MouseEvent>) -> Html {
    if table.is_paused() {
        button("", t!("control.playOn"), on.reform(|_| Action::PlayOn))
    } else if table.timeline().to_move().is_none() || table.shows_own_result() {
        button(
            "primary",
            t!("control.rematch"),
            act(on, Action::Rematch(None)),
        )
    } else {
        let is_persons_turn = table.seat_to_move() == Some(Seat::Person);
        let can_help = is_persons_turn && table.step().is_none();
        button_if(can_help, "", t!("control.hint"), on_hint)
    }
}

/// What the players can do other than move: choose a colour, answer an offer, or end the match.
pub fn offers(table: &Table, on: &Callback<Action>) -> Option<Html> {
    let played = table.played();
    let is_person = |&player: &Player| *played.seat(player) == Seat::Person;
    let small = |key, action| button("small", t!(key), act(on, action));
    if !is_open(table) || table.entry().is_record {
        return None;
    }
    if let Some(asked) = asked_for_draw(table).filter(is_person) {
        let accept = small("friend.accept", Action::Draw(asked));
        let decline = small("friend.decline", Action::DeclineDraw);
        return Some(html! { <div class="offers">{ accept }{ decline }</div> });
    }
    let choices = swap2::choices(table, &on.reform(Action::Choose));
    if choices.is_some() && table.seat_to_move() == Some(Seat::Person) {
        return choices;
    }
    // Among several people, it is the one to move who offers or resigns.
    let who = (table.entry().you().or(played.turn()))
        .filter(|&player| is_person(&player) && !played.has_left(player));
    let can_offer = who.is_some() && table.is_at_main_end() && asked_for_draw(table).is_none();
    let actor = who.unwrap_or(Player::X);
    let draw = on.reform(move |_| Action::Draw(actor));
    let resign = on.reform(move |()| Action::Resign(actor));
    let question = match (table.entry().you(), who) {
        (None, Some(who)) => format!(
            "{}: {}",
            words::seat(played, who),
            t!("friend.confirmResign")
        ),
        _ => t!("friend.confirmResign"),
    };
    let can_pause = table.has_running_clock() && !table.is_clock_paused();
    let is_under_way = played.has_begun()
        || played.step().is_none() && played.game().history().len() >= played.seats().len();
    let has_use = played.clock().is_some() || played.seats().contains(&Seat::Person);
    (is_under_way && has_use).then(|| html! {
        <div class="offers">
            { button_if(can_offer, "small quiet", t!("draw.offer"), draw) }
            { button_if(who.is_some(), "small quiet", t!("friend.resign"), confirmed(question, resign)) }
            if played.clock().is_some() {
                { button_if(can_pause, "small quiet", t!("clock.pause"), on.reform(|_| Action::Pause)) }
            }
        </div>
    })
}

pub fn remark(table: &Table, library: &Library, on: &Callback<Action>) -> Option<Html> {
    let (entry, played) = (table.entry(), table.played());
    if let Some((offerer, asked)) = played.draw_offers().next().zip(asked_for_draw(table)) {
        let [by, to] = [offerer, asked].map(|it| words::seat(played, it));
        Some(t!("draw.offeredTo", player = by, other = to).into())
    } else if table.is_paused() {
        let key = if table.is_clock_paused() {
            "clock.paused"
        } else {
            "remark.waits"
        };
        Some(t!(key).into())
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
    let accept = act(on, Action::Rematch(Some(run.next_level)));
    html! {
        <>
            { t!(if run.is_won { "level.won" } else { "level.lost" }, count = run.games) }
            { button("inline", t!("level.up", number = run.next_level.number()), accept) }
        </>
    }
}

/// The comment on the position shown, and what can be done with a variation.
pub fn editor(table: &Table, on: &Callback<Action>) -> Html {
    let on = on.reform(Action::Edit);
    let edit = |key, edit: Edit| {
        let then = on.reform(move |()| {
            focus::on(".moves [aria-current]");
            edit.clone()
        });
        button("small", t!(key), ignoring_double_click(then))
    };
    let comment = table.timeline().tree().comments().join("\n\n");
    html! {
        <>
            <div class="actions edits">
                if table.is_in_variation() {
                    { edit(if is_open(table) { "moves.makeMain" } else { "moves.makeGame" }, Edit::Promote) }
                    { edit("moves.delete", Edit::Delete) }
                }
                if table.can_undo_edit() { { edit("moves.undoEdit", Edit::Undo) } }
            </div>
            <div class="comment">{ text_area(t!("moves.comment"), "", &comment, on.reform(Edit::Comment)) }</div>
        </>
    }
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
