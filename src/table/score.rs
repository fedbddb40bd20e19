//! The players, with their score and their clocks.

use inarow::{Player, Seat};
use inarow_match::Score;
use yew::prelude::*;

use super::Table;
use super::clock::{Reading, clock};
use crate::board::piece;
use crate::controls::{Icon, icon};
use crate::words;

/// `beside` draws what else is known of a player, and `others` are further items of the list.
pub fn score(
    table: &Table,
    score: Option<&Score>,
    clocks: Option<&Reading>,
    beside: &dyn Fn(Player) -> Option<Html>,
    others: Option<Html>,
) -> Html {
    let (played, rules, you) = (table.played(), table.rules(), table.entry().you());
    // Until Swap2 has given out the colours, a seat has none.
    let has_colours = played.step().is_none();
    let named = |name: String| html! { <bdi class="name">{ name }{ " " }</bdi> };
    let entry = |(player, name): (_, &Option<String>)| {
        let (seat, called) = (*played.seat(player), words::seat(played, player));
        let who = match (name, seat) {
            (Some(name), _) => named(name.clone()),
            (_, Seat::Computer(level)) if rules.players() == 2 => html! {
                <span class="name">{ t!("opponent.computer") }{ " " }<small>{ t!("level.number", number = level.number()) }{ " " }</small></span>
            },
            (_, Seat::Computer(level)) => html! {
                <span class="computer" title={words::level(level)}>
                    { icon(Icon::Computer) }<span class="unseen">{ t!("opponent.computer") }{ " " }</span>
                </span>
            },
            _ if you == Some(player) => named(t!("player.you")),
            _ if has_colours && rules.players() > 2 => Html::default(),
            _ if has_colours => html! { <span class="name" aria-hidden="true">{ &called }</span> },
            _ => named(called.clone()),
        };
        let is_to_move = table.turn() == Some(player) && table.stated_result().is_none();
        let has_left = table.game().departures().any(|it| it.0 == player);
        let is_here = match table.entry().friend {
            Some(_) => you == Some(player),
            None => seat == Seat::Person,
        };
        html! {
            <li class={classes!("seat", is_to_move.then_some("to-move"), has_left.then_some("left"))}>
                <span class="player">
                    if has_colours {
                        { piece(rules, player) }
                        <span class="unseen">{ words::player(rules, player) }{ " " }</span>
                    }
                    { who }
                    <b>{ score.map(|score| score.wins(player)) }</b>
                    if has_left { <span class="unseen">{ " " }{ t!("score.left") }</span> }
                    { beside(player).unwrap_or_default() }
                </span>
                { clocks.map(|it| clock(it, player, &called, is_here)).unwrap_or_default() }
            </li>
        }
    };
    html! {
        <ul class="score" aria-label={t!("score.title")}>
            { for rules.each_player().zip(played.tree().names()).map(entry) }
            if let Some(draws @ 1..) = score.map(Score::draws) {
                <li>{ named(t!("score.draws")) }<b>{ draws }</b></li>
            }
            { others.unwrap_or_default() }
        </ul>
    }
}
