//! Who plays, and the score.

use inarow::{Level, Player, Seat};
use yew::prelude::*;

use super::controls::Select;
use super::drawings::{colour, mark};
use super::{Store, WithStore};
use crate::state::{Action, seat_index};
use crate::words;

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
    let draws = store.score().draws();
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
    // A person is the first option, so that a level's place is its number.
    let chosen = match seats[index] {
        Seat::Person => 0,
        Seat::Computer(level) => level.number().into(),
    };
    let on_choose = store.on(move |choice: usize| {
        let mut seats = seats.clone();
        let level = choice
            .checked_sub(1)
            .and_then(|place| Level::LADDER.get(place));
        seats[index] = level.copied().map_or(Seat::Person, Seat::Computer);
        Action::SetSeats(seats)
    });
    let option = |seat: Seat| {
        let label = match seat {
            Seat::Computer(level) if level.name().is_none() => format!("Level {level}"),
            _ => words::capitalised(seat.to_string()),
        };
        html! { <option value={seat.to_string()}>{ label }</option> }
    };
    let computers = Level::LADDER.iter().copied().map(Seat::Computer);
    let to_move = (table.timeline().to_move() == Some(player)).then_some("to-move");
    html! {
        <li class={classes!("seat", colour(player), to_move)}>
            { mark(player) }
            <Select name={format!("Player {player}")} {chosen} {on_choose}>
                { option(Seat::Person) }
                <optgroup label="Computer">{ for computers.map(option) }</optgroup>
            </Select>
            <span class="unseen">{ format!("Score of {player}: ") }</span>
            <b>{ store.score().wins(player) }</b>
        </li>
    }
}
