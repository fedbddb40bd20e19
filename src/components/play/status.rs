//! What the page says to the player.

use inarow::{GameResult, Player, Seat, Status};
use inarow_worker::Task;
use yew::prelude::*;

use super::score::score;
use crate::HAS_TOOLS;
use crate::components::controls::{busy, button};
use crate::components::{Store, friend, headline, learn};
use crate::state::{Action, Run};
use crate::words;

pub fn headline(store: &Store) -> Html {
    let table = &store.table;
    let (game, result) = (
        super::shown(store),
        table.recorded_result().filter(|_| store.retry().is_none()),
    );
    let is_thinking = store
        .request
        .as_ref()
        .is_some_and(|request| matches!(request.task, Task::Move(_)));
    let friendly = match (table.only_person(), game.status()) {
        _ if store.has_found_better() => Some("puzzle.solved"),
        _ if store.retry().is_some() => Some("review.tryAgain"),
        (Some(you), _)
            if table.friend.is_some() && result.and_then(GameResult::winner) == Some(you) =>
        {
            Some("status.youWin")
        }
        _ if result.is_some() || table.is_playing_friend() && !table.is_at_main_end() => None,
        (Some(you), Status::Turn { player, .. }) if player == you => Some("status.yourTurn"),
        (Some(_), Status::Turn { .. }) if is_thinking => Some("status.thinking"),
        (Some(you), Status::Won { player, .. }) if player == you => Some("status.youWin"),
        (Some(_), Status::Won { .. }) if table.rules().players() == 2 && table.friend.is_none() => {
            Some("status.youLose")
        }
        _ => None,
    };
    let status = headline::status(game, result, friendly.map(|key| t!(key)));
    headline::headline(store, score(store), status, remark(store))
}

fn remark(store: &Store) -> Html {
    let (table, game, rules) = (&store.table, store.table.game(), store.table.rules());
    if let Some(remark) = HAS_TOOLS.then(|| learn::remark(store)).flatten() {
        remark
    } else if let Some(remark) = (HAS_TOOLS && table.friend.is_some())
        .then(|| friend::remark(store))
        .flatten()
    {
        remark
    } else if let Some(hint) = store.findings.hint {
        words::hint(rules, hint).into()
    } else if store.is_working_on(Task::Hint) {
        busy(t!("hint.looking"))
    } else if let Some(result) = table.recorded_result() {
        words::result(rules, result).into()
    } else if table.is_paused() {
        t!("remark.waits").into()
    } else if let Some(run) = store.run() {
        offer(store, run)
    } else if let Some(forbidden) = words::forbidden_cells(game) {
        forbidden.into()
    } else if table.is_in_variation() {
        t!("remark.variation").into()
    } else {
        match (game.status(), table.only_person()) {
            (
                Status::Turn {
                    draw_certain: true, ..
                },
                _,
            ) => t!("remark.certainDraw").into(),
            (Status::Draw, _) if game.board().contains('-') => {
                t!("remark.noMove", player = words::player(rules, Player::X)).into()
            }
            (Status::Turn { .. }, Some(you)) => t!(
                "remark.youAre",
                player = words::player(rules, you),
                goal = words::goal(rules)
            )
            .into(),
            (Status::Turn { .. }, None) => words::goal(rules).into(),
            _ => Html::default(),
        }
    }
}

/// The next level, after a run of wins or losses.
fn offer(
    store: &Store,
    Run {
        games,
        is_won,
        next_level,
    }: Run,
) -> Html {
    let seats = store.table.seats().iter();
    let seats: Vec<_> = seats
        .map(|&seat| {
            if seat == Seat::Person {
                seat
            } else {
                Seat::Computer(next_level)
            }
        })
        .collect();
    let dispatch = store.dispatch.clone();
    let accept = Callback::from(move |_| {
        dispatch.emit(Action::SetSeats(seats.clone()));
        dispatch.emit(Action::Rematch);
        crate::browser::focus::on(crate::browser::focus::BOARD);
    });
    html! {
        <>
            { t!(if is_won { "level.won" } else { "level.lost" }, count = games) }
            { button("inline", t!("level.up", number = next_level.number()), accept) }
        </>
    }
}
