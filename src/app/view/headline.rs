//! What the page says of the game at the table.

use inarow::Status;
use yew::prelude::*;

use super::game::shown;
use crate::app::{Action, State, Tool};
use crate::board::headline;
use crate::table::{self, Finish, Table};
use crate::words::Happening;
use crate::{analysis, friend, play, words};

/// An opening is named under the status for so many moves.
const OPENING_MOVES: usize = 6;

pub fn headline(state: &State, on: &Callback<Action>) -> Html {
    let (table, library) = (&state.table, &state.library);
    let score = if table.entry().friend.is_some() {
        friend::view::score(&state.friends, table, library)
    } else {
        // People without names have a score only by colour, which Swap2 may have yet to give out.
        let played = table.played();
        let is_known = played.step().is_none() || table.tells_players_apart();
        let score = (library.is_loaded() && is_known).then(|| library.score(played));
        let clocks = play::reading(table, library);
        table::score(table, score.as_ref(), clocks.as_ref(), &|_| None, None)
    };
    let result = table
        .stated_result()
        .filter(|_| state.analysis.retry().is_none());
    // After a move that is no better, the next try is made in the table's position.
    let game = if state.analysis.has_found_better() {
        shown(state)
    } else {
        table.game()
    };
    let status = headline::status(game, result, friendly(state).map(|key| t!(key)));
    let remark = remark(state, on).or_else(|| about_position(table).map(Html::from));
    headline::headline(score, status, remark.unwrap_or_default())
}

/// The key of the status in the player's own terms, if there are any.
fn friendly(state: &State) -> Option<&'static str> {
    let (table, is_alone) = (&state.table, state.table.entry().friend.is_none());
    if state.analysis.retry().is_some() {
        let is_solved = state.analysis.has_found_better();
        return Some(if is_solved {
            "puzzle.solved"
        } else {
            "review.tryAgain"
        });
    }
    let is_thinking = play::computer_task(table).is_some() && state.work.outage.is_none();
    let in_opening = table.step().map(|_| "swap2.status");
    let Some(you) = table.entry().you() else {
        return in_opening;
    };
    let is_your_turn = if is_alone {
        table.turn() == Some(you)
    } else {
        table.is_at_main_end() && state.friends.is_awaited(table)
    };
    match table.finish() {
        Some(Finish::Won) => Some("games.youWon"),
        Some(Finish::Lost) => Some("games.youLost"),
        Some(Finish::Drawn) => None,
        None if is_your_turn => Some("status.yourTurn"),
        None if is_thinking => Some("status.thinking"),
        None => in_opening,
    }
}

/// The first feature that has something to say gets the line under the status.
fn remark(state: &State, on: &Callback<Action>) -> Option<Html> {
    let (table, rules) = (&state.table, state.table.rules());
    let of_tool = match state.tool {
        Some(Tool::Review) => super::analysis(state, on).review_remark(),
        Some(Tool::Moves) if table.is_at_main_end() => {
            let (game, goal) = (words::game(rules), words::goal(rules));
            let inferred = state.opened().filter(|it| it.rules_are_inferred);
            inferred.map(|_| t!("moves.inferred", game = game, goal = goal).into())
        }
        _ => None,
    };
    let takes_no_tries = table.entry().friend.is_some()
        && table.played().is_over()
        && !table.is_at_main_end()
        && state.tool.is_none();
    let is_declined = state.happened.1 == Happening::DrawDeclined;
    of_tool
        .or_else(|| is_declined.then(|| t!("draw.declined").into()))
        .or_else(|| friend::view::remark(&state.friends, table))
        .or_else(|| analysis::view::hint(state.analysis.findings(), state.work.outage.is_some()))
        .or_else(|| takes_no_tries.then(|| t!("friend.over").into()))
        .or_else(|| Some(words::result(rules, table.stated_result()?).into()))
        .or_else(|| play::view::remark(table, &state.library, &on.reform(Action::Play)))
}

fn about_position(table: &Table) -> Option<String> {
    let (game, rules) = (table.game(), table.rules());
    let (name, goal) = (|player| words::player(rules, player), words::goal(rules));
    let ruling = words::ruling(game);
    let left = game
        .departures()
        .last()
        .map(|(player, moves)| (words::seat(table.played(), player), moves));
    let left = left.filter(|it| game.history().len() < it.1 + rules.players());
    let opening = (game.history().len() <= OPENING_MOVES)
        .then(|| words::opening(game))
        .flatten();
    let of_match = table::swap2::remark(table);
    let of_match = of_match
        .or_else(|| words::forbidden_cells(game))
        .or(opening);
    of_match.or_else(|| match (game.status(), table.entry().you()) {
        _ if table.is_in_variation() => Some(t!("remark.variation")),
        (
            Status::Turn {
                draw_certain: true, ..
            },
            _,
        ) => Some(t!("remark.certainDraw")),
        _ if ruling.is_some() => ruling,
        (Status::Won { .. }, _) => Some(t!("result.line")),
        (Status::Draw, _) => Some(t!("result.full")),
        _ if left.is_some() => left.map(|it| t!("remark.left", player = it.0)),
        (Status::Turn { .. }, Some(you)) => {
            Some(t!("remark.youAre", player = name(you), goal = goal))
        }
        (Status::Turn { .. }, None) => Some(goal),
    })
}
