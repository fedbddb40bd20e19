//! Winning Tile: the hand with the highest single tile wins.

use inarow::Player;
use inarow::tiles::{Hand, TileError, winner};
use web_sys::HtmlInputElement;
use web_sys::js_sys::Math;
use yew::prelude::*;

use super::controls::button;
use super::drawings::colour;
use super::{Store, WithStore};
use crate::state::{Action, seat_index};

const FACES: [&str; 11] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "B", "C"];
const DEALT: usize = 3;
/// The most tiles of a hand that are drawn. All of them count.
const SHOWN: usize = 100;

#[component]
pub fn TilesView(WithStore { store }: &WithStore) -> Html {
    let [first, second] = &store.hands.each_ref().map(|text| text.parse::<Hand>());
    let (status, remark, winner) = match (first, second) {
        (Ok(first), Ok(second)) => judge(first, second),
        _ => ("Type or deal two hands".to_owned(), String::new(), None),
    };
    let deal = store.on(|_| Action::SetHands([deal(), deal()]));
    html! {
        <div class="stage">
            <div class="intro">
                <h2>{ "Winning Tile" }</h2>
                <p class="aside">
                    { "The hand with the highest single tile wins. A is 1, B is 10 and C is 11." }
                </p>
            </div>
            <div class="hands">
                { hand(store, Player::X, first, winner != Some(Player::O) && second.is_ok()) }
                { hand(store, Player::O, second, winner != Some(Player::X) && first.is_ok()) }
            </div>
            <div class="headline">
                <p role="status" class={winner.map(|player| classes!("won", colour(player)))}>{ status }</p>
                <p class="remark" aria-live="polite">{ remark }</p>
            </div>
            { button("primary", "Deal", deal) }
        </div>
    }
}

/// The result, the tile that decides it, and the winner.
fn judge(first: &Hand, second: &Hand) -> (String, String, Option<Player>) {
    let (a, b) = (first.highest(), second.highest());
    let (status, remark) = match winner(first, second) {
        Some(Player::X) => ("Hand 1 wins", format!("{a} beats {b}")),
        Some(_) => ("Hand 2 wins", format!("{b} beats {a}")),
        None => ("Tie", format!("{a} ties with {b}")),
    };
    (status.to_owned(), remark, winner(first, second))
}

fn hand(store: &Store, player: Player, hand: &Result<Hand, TileError>, decides: bool) -> Html {
    let (hands, index) = (store.hands.clone(), seat_index(player));
    let value = hands[index].clone();
    let oninput = store.on(move |event: InputEvent| {
        let mut hands = hands.clone();
        hands[index] = event.target_unchecked_into::<HtmlInputElement>().value();
        Action::SetHands(hands)
    });
    let tiles = hand.as_ref().map_or(&[][..], Hand::tiles);
    let highest = hand.as_ref().ok().filter(|_| decides).map(Hand::highest);
    let deciding = tiles.iter().position(|&tile| Some(tile) == highest);
    let name = format!("Hand {}", player.number());
    html! {
        <div class={classes!("panel", colour(player))}>
            <label class="field">
                <span>{ name }</span>
                <input class="typed" autocomplete="off" spellcheck="false"
                    placeholder={["2, A, 9", "C, 3"][index]} {value} {oninput} />
            </label>
            <ul class="hand">
                { for tiles.iter().take(SHOWN).enumerate().map(|(place, tile)| html! {
                    <li class={(Some(place) == deciding).then_some("deciding")}>{ tile.to_string() }</li>
                }) }
                if tiles.len() > SHOWN {
                    <li>{ "…" }</li>
                }
            </ul>
        </div>
    }
}

fn deal() -> String {
    let draw = |_| FACES[(Math::random() * f64::from(FACES.len() as u32)) as usize];
    (0..DEALT).map(draw).collect::<Vec<_>>().join(", ")
}
