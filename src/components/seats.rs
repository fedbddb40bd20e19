//! Who plays, and the score.

use inarow::{Level, Player, Seat};
use yew::prelude::*;

use super::controls::Select;
use super::drawings::{colour, mark};
use super::{Store, WithStore};
use crate::state::{Action, seat_index};
use crate::stored::Score;
use crate::words;

const CHOICES: [Seat; 5] = [
    Seat::Person,
    Seat::Computer(Level::Easy),
    Seat::Computer(Level::Medium),
    Seat::Computer(Level::Hard),
    Seat::Computer(Level::Best),
];

/// One tap between playing the computer and playing other people.
#[component]
pub fn Opponents(WithStore { store }: &WithStore) -> Html {
    let players = store.table.seats().len();
    let only_people = store.table.seats().iter().all(|&seat| seat == Seat::Person);
    let choice = |name: &'static str, is_chosen: bool, others: Seat| {
        let onclick = store.on(move |_| {
            let mut seats = vec![others; players];
            seats[0] = Seat::Person;
            Action::SetSeats(seats)
        });
        html! {
            <button type="button" aria-pressed={is_chosen.to_string()}
                onclick={(!is_chosen).then_some(onclick)}>
                { name }
            </button>
        }
    };
    html! {
        <div class="choice" role="group" aria-label="Opponent">
            { choice("Computer", !only_people, Seat::Computer(Level::Medium)) }
            { choice(if players == 2 { "Two players" } else { "People" }, only_people, Seat::Person) }
        </div>
    }
}

#[component]
pub fn Seats(WithStore { store }: &WithStore) -> Html {
    let players = (1..=store.table.rules().players() as u8).filter_map(Player::new);
    let draws = store.table.score().of(Score::NOBODY);
    let many = (store.table.seats().len() > 2).then_some("many");
    html! {
        <ul class={classes!("seats", many)} aria-label="Players and score">
            { for players.map(|player| seat(store, player)) }
            if draws > 0 {
                <li class="seat ties"><span>{ "Draws" }</span><b>{ draws }</b></li>
            }
        </ul>
    }
}

fn seat(store: &Store, player: Player) -> Html {
    let (table, index) = (&store.table, seat_index(player));
    let seats = table.seats().to_vec();
    let chosen = CHOICES
        .iter()
        .position(|&seat| seat == seats[index])
        .unwrap_or(0);
    let on_choose = store.on(move |choice: usize| {
        let mut seats = seats.clone();
        seats[index] = CHOICES[choice];
        Action::SetSeats(seats)
    });
    let option = |&seat: &Seat| html! { <option value={seat.to_string()}>{ words::capitalised(seat.to_string()) }</option> };
    let to_move = (table.timeline().to_move() == Some(player)).then_some("to-move");
    html! {
        <li class={classes!("seat", colour(player), to_move)}>
            { mark(player) }
            <Select name={format!("Player {player}")} {chosen} {on_choose}>
                { option(&CHOICES[0]) }
                <optgroup label="Computer">{ for CHOICES[1..].iter().map(option) }</optgroup>
            </Select>
            <span class="unseen">{ format!("Score of {player}: ") }</span>
            <b>{ table.score().of(player.number()) }</b>
        </li>
    }
}
