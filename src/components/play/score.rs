//! The players, and their score.

use yew::prelude::*;

use crate::HAS_TOOLS;
use crate::components::drawings::piece;
use crate::components::{Store, friend};
use crate::look::players;
use crate::state::Score;
use crate::words;

pub fn score(store: &Store) -> Html {
    let (table, tally, rules) = (&store.table, store.shown_score(), store.table.rules());
    let watchers = store.snapshot().map_or(0, |game| game.watchers);
    let names = table.timeline().tree().names();
    let entry = |(player, name): (_, &Option<String>)| {
        let name = match table.only_person() {
            _ if name.is_some() => name.clone(),
            Some(person) if person == player => Some(t!("player.you")),
            Some(_) if rules.players() == 2 && table.friend.is_none() => {
                Some(t!("opponent.computer"))
            }
            _ => None,
        };
        let class = (table.timeline().to_move() == Some(player)
            && table.recorded_result().is_none())
        .then_some("to-move");
        html! {
            <li {class}>
                { piece(rules, player) }
                <span class="unseen">{ words::player(rules, player) }{ " " }</span>
                if let Some(name) = name {
                    <span class="name">{ name }{ " " }</span>
                }
                <b>{ tally.as_ref().map(|tally| tally.wins(player)) }</b>
                { HAS_TOOLS.then(|| friend::presence(store, player)).flatten().unwrap_or_default() }
            </li>
        }
    };
    html! {
        <ul class="score" aria-label={t!("score.title")}>
            { for players(rules).zip(names).map(entry) }
            if let Some(draws @ 1..) = tally.as_ref().map(Score::draws) {
                <li><span class="name">{ t!("score.draws") }{ " " }</span><b>{ draws }</b></li>
            }
            if HAS_TOOLS && watchers > 0 {
                <li><span class="name">{ t!("friend.watchers", count = watchers) }</span></li>
            }
        </ul>
    }
}
