//! The players, and their score.

use yew::prelude::*;

use crate::components::Store;
use crate::components::drawings::piece;
use crate::look::players;
use crate::words;

pub fn score(store: &Store) -> Html {
    let (table, tally, rules) = (&store.table, store.score(), store.table.rules());
    let names = table.timeline().tree().names();
    let entry = |(player, name): (_, &Option<String>)| {
        let name = match table.only_person() {
            _ if name.is_some() => name.clone(),
            Some(person) if person == player => Some(t!("player.you")),
            Some(_) if rules.players() == 2 => Some(t!("opponent.computer")),
            _ => None,
        };
        let class = (table.timeline().to_move() == Some(player)).then_some("to-move");
        html! {
            <li {class}>
                { piece(rules, player) }
                <span class="unseen">{ words::player(rules, player) }{ " " }</span>
                if let Some(name) = name {
                    <span class="name">{ name }{ " " }</span>
                }
                <b>{ store.is_loaded().then(|| tally.wins(player)) }</b>
            </li>
        }
    };
    html! {
        <ul class="score" aria-label={t!("score.title")}>
            { for players(rules).zip(names).map(entry) }
            if tally.draws() > 0 && store.is_loaded() {
                <li><span class="name">{ t!("score.draws") }{ " " }</span><b>{ tally.draws() }</b></li>
            }
        </ul>
    }
}
