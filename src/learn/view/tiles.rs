//! Winning Tile: the hand with the highest single tile wins.

use inarow::Player;
use inarow::tiles::{Hand, TileError, winner};
use inarow_match::seat_index;
use web_sys::js_sys::Math;
use yew::prelude::*;

use super::Page;
use crate::board::colour;
use crate::controls::{button, field, typed};
use crate::learn::Action;

const FACES: [&str; 11] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "B", "C"];
const DEALT: usize = 3;
/// The most tiles of a hand that are drawn. All of them count.
const SHOWN: usize = 100;

/// In a view of its own, its result is the page's status.
pub fn tiles(page: &Page, is_alone: bool) -> Html {
    let [first, second] = &page.learn.hands.each_ref().map(|text| text.parse::<Hand>());
    let (status, remark, winner) = match (first, second) {
        (Ok(first), Ok(second)) => judge(first, second),
        _ => (t!("tiles.start"), String::new(), None),
    };
    let deal = page.on.reform(|_| Action::SetHands([deal(), deal()]));
    html! {
        <section>
            if is_alone {
                <h2>{ t!("tiles.title") }</h2>
            } else {
                <h3>{ t!("tiles.title") }</h3>
            }
            <p>{ t!("tiles.about") }</p>
            <div class="hands">
                { hand(page, Player::X, first, winner != Some(Player::O) && second.is_ok()) }
                { hand(page, Player::O, second, winner != Some(Player::X) && first.is_ok()) }
            </div>
            <div class="actions" aria-live="polite">
                { button("primary", t!("tiles.deal"), deal) }
                <p class="verdict" role={is_alone.then_some("status")}>{ status }</p>
                <p class="aside">{ remark }</p>
            </div>
        </section>
    }
}

/// The result, the tile that decides it, and the winner.
fn judge(first: &Hand, second: &Hand) -> (String, String, Option<Player>) {
    let (a, b) = (first.highest(), second.highest());
    let (status, remark) = match winner(first, second) {
        Some(Player::X) => (
            t!("tiles.wins", number = 1),
            t!("tiles.beats", winner = a, loser = b),
        ),
        Some(_) => (
            t!("tiles.wins", number = 2),
            t!("tiles.beats", winner = b, loser = a),
        ),
        None => (t!("tiles.tie"), t!("tiles.ties", first = a, second = b)),
    };
    (status, remark, winner(first, second))
}

fn hand(page: &Page, player: Player, hand: &Result<Hand, TileError>, decides: bool) -> Html {
    let (hands, index) = (page.learn.hands.clone(), seat_index(player));
    let value = hands[index].clone();
    let oninput = typed(page.on.reform(move |text| {
        let mut hands = hands.clone();
        hands[index] = text;
        Action::SetHands(hands)
    }));
    let tiles = hand.as_ref().map_or(&[][..], Hand::tiles);
    let highest = hand.as_ref().ok().filter(|_| decides).map(Hand::highest);
    let deciding = tiles.iter().position(|&tile| Some(tile) == highest);
    let name = t!("tiles.hand", number = player.number());
    html! {
        <div class={classes!("panel", colour(inarow::Rules::TIC_TAC_TOE, player))}>
            { field(name, html! {
                <input class="typed" autocomplete="off" spellcheck="false" placeholder={["2, A, 9", "C, 3"][index]} {value} {oninput} />
            }) }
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
