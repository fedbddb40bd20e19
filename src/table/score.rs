//! The players, and their score.

use inarow::{Player, Seat};
use inarow_match::{Score, players};
use yew::prelude::*;

use super::Table;
use crate::board::piece;
use crate::controls::{Icon, icon};
use crate::words;

/// `beside` draws what else is known of a player, and `others` are further items of the list.
pub fn score(
    table: &Table,
    score: Option<&Score>,
    beside: &dyn Fn(Player) -> Option<Html>,
    others: Option<Html>,
) -> Html {
    let (played, rules) = (table.played(), table.rules());
    let named = |name: String| html! { <span class="name">{ name }{ " " }</span> };
    let entry = |(player, name): (_, &Option<String>)| {
        let who = match (name, *played.seat(player)) {
            (Some(name), _) => named(name.clone()),
            (_, Seat::Computer(_)) if rules.players() == 2 => named(t!("opponent.computer")),
            (_, Seat::Computer(level)) => html! {
                <span class="computer" title={words::level(level)}>
                    { icon(Icon::Computer) }<span class="unseen">{ t!("opponent.computer") }{ " " }</span>
                </span>
            },
            _ if table.entry().you() == Some(player) => named(t!("player.you")),
            _ => Html::default(),
        };
        let is_to_move =
            table.timeline().to_move() == Some(player) && table.stated_result().is_none();
        html! {
            <li class={is_to_move.then_some("to-move")}>
                { piece(rules, player) }
                <span class="unseen">{ words::player(rules, player) }{ " " }</span>
                { who }
                <b>{ score.map(|score| score.wins(player)) }</b>
                { beside(player).unwrap_or_default() }
            </li>
        }
    };
    html! {
        <ul class="score" aria-label={t!("score.title")}>
            { for players(rules).zip(played.tree().names()).map(entry) }
            if let Some(draws @ 1..) = score.map(Score::draws) {
                <li>{ named(t!("score.draws")) }<b>{ draws }</b></li>
            }
            { others.unwrap_or_default() }
        </ul>
    }
}
