//! The status of a board, and the line under it.

use inarow::{Game, GameResult, Rules};
use yew::prelude::*;

use crate::words;

/// The status in `friendly` words, or else by the players' shapes or colours. The same by their
/// letters, which the cells' names use, follows for screen readers and programs.
pub fn status(game: &Game, result: Option<GameResult>, friendly: Option<String>) -> Html {
    let named = || words::status(game, result, &|player| words::player(game.rules(), player));
    let (shown, lettered) = (
        friendly.unwrap_or_else(named),
        words::status(game, result, &|player| player.to_string()),
    );
    html! {
        <>
            { &shown }
            if shown != lettered {
                <span class="unseen">{ format!(" ({lettered})") }</span>
            }
            if let Some(stone) = words::stone(game).filter(|_| result.is_none()) {
                { " " }<small>{ stone }</small>
            }
        </>
    }
}

pub fn rules_in_use(rules: Rules) -> Html {
    html! { <p class="in-use">{ words::game(rules) }{ " · " }{ words::goal(rules) }</p> }
}

/// Its height is fixed, so that no message moves the board.
pub fn headline(above: Html, status: Html, remark: Html) -> Html {
    html! {
        <div class="headline">
            { above }
            <p role="status">{ status }</p>
            <p class="remark" aria-live="polite">{ remark }</p>
        </div>
    }
}
