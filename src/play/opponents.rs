//! Choosing who plays.

use inarow::{Level, Rules, Seat};
use inarow_match::{players, seat_index};
use yew::prelude::*;

use super::seats;
use crate::board::piece;
use crate::controls::{Chooser, Icon, caption, field, icon, menu, submit, typed};
use crate::library::{Friend, Library};
use crate::table::Table;
use crate::words;

/// `on_choose` gets the seats, or `None` for a friend elsewhere.
pub fn opponents(table: &Table, library: &Library, on_choose: Callback<Option<Vec<Seat>>>) -> Html {
    let (seats, friend, rules) = (table.seats(), table.entry().friend, table.rules());
    let (picture, name, about) = match (words::levels(seats), friend) {
        (Some(levels), _) => (Icon::Computer, "opponent.computer", levels),
        (_, Some(Friend::Live { .. })) => {
            (Icon::Share, "opponent.friendShort", t!("opponent.live"))
        }
        (_, Some(Friend::Link { .. })) => {
            (Icon::Share, "opponent.friendShort", t!("opponent.byLink"))
        }
        (_, None) => (Icon::People, "opponent.here", t!("opponent.hereAbout")),
    };
    let last_played = || {
        let levels = library
            .games()
            .filter_map(|it| Some((it.updated, seats::level(&it.seats)?)));
        levels.max().map(|(_, level)| level)
    };
    let level = seats::level(seats).or_else(last_played);
    let choice = Choice {
        seats: seats.to_vec(),
        level: level.unwrap_or(seats::FIRST_LEVEL),
        is_elsewhere: friend.is_some(),
    };
    let contents = move |close: Callback<()>| {
        let on_send = on_choose.reform(move |choice: Choice| {
            close.emit(());
            (!choice.is_elsewhere).then_some(choice.seats)
        });
        // Another game may come to the table while the dialog is open.
        html! { <><Opponents key={rules.players()} {rules} first={choice.clone()} {on_send} /></> }
    };
    html! {
        <Chooser id="opponent" class="chooser" name={t!("opponent.label", opponent = format!("{}, {about}", t!(name)))}
            title={t!("opponent.choose")} {contents}>
            { icon(picture) }{ caption(t!(name), about) }
        </Chooser>
    }
}

/// What is chosen in the dialog, which counts only once it is sent.
#[derive(Clone, PartialEq)]
struct Choice {
    seats: Vec<Seat>,
    /// The level that the computer has, or would have.
    level: Level,
    is_elsewhere: bool,
}

impl Choice {
    /// Other seats on this device.
    fn with(&self, seats: Vec<Seat>) -> Self {
        Self {
            level: seats::level(&seats).unwrap_or(self.level),
            seats,
            is_elsewhere: false,
        }
    }

    /// One person in this place, and computers in all others.
    fn alone_at(&self, place: usize) -> Self {
        let mut seats = self.seats.clone();
        let person = seats.iter().position(|&seat| seat == Seat::Person);
        if self.people() == 1 {
            seats.swap(person.unwrap_or(0), place);
        } else {
            seats.fill(Seat::Computer(self.level));
            seats[place] = Seat::Person;
        }
        self.with(seats)
    }

    fn people(&self) -> usize {
        let seats = self.seats.iter();
        seats.filter(|&&seat| seat == Seat::Person).count()
    }
}

#[derive(PartialEq, Properties)]
struct OpponentsProps {
    rules: Rules,
    first: Choice,
    on_send: Callback<Choice>,
}

#[component]
fn Opponents(props: &OpponentsProps) -> Html {
    let state = use_state(|| props.first.clone());
    let (choice, set) = ((*state).clone(), state.setter().to_callback());
    let has_computer = choice.people() < choice.seats.len();
    let radio = |name, checked: bool, then: Choice| {
        html! { <input type="radio" {name} {checked} autofocus={checked} onchange={set.reform(move |_| then.clone())} /> }
    };
    let option = |picture, name, about, checked, then| {
        html! { <label class="option">{ radio("opponent", checked, then) }{ icon(picture) }{ caption(name, about) }</label> }
    };
    let side = |player| {
        let (place, name) = (seat_index(player), words::player(props.rules, player));
        html! {
            <label class="option">
                { radio("side", choice.seats[place] == Seat::Person, choice.alone_at(place)) }
                { piece(props.rules, player) }{ t!("opponent.playAs", player = name) }
            </label>
        }
    };
    let set_level = set.reform({
        let choice = choice.clone();
        move |number: String| {
            choice.with(seats::at_level(
                &choice.seats,
                number.parse().unwrap_or(choice.level),
            ))
        }
    });
    let here = choice.with(vec![Seat::Person; choice.seats.len()]);
    let elsewhere = Choice {
        is_elsewhere: true,
        ..here.clone()
    };
    let (level, sent) = (words::level(choice.level), choice.clone());
    html! {
        <form class="stack" onsubmit={submit(props.on_send.reform(move |()| sent.clone()))}>
            { option(Icon::Computer, t!("opponent.computer"), level.clone(), has_computer, choice.alone_at(0)) }
            if has_computer {
                { field(t!("level.label"), html! {
                    <input type="range" min="1" max="10" value={choice.level.number().to_string()} aria-valuetext={level} oninput={typed(set_level)} />
                }) }
            }
            if choice.people() == 1 {
                <div class="sides">{ for players(props.rules).map(side) }</div>
            }
            { option(Icon::People, t!("opponent.here"), t!("opponent.hereAbout"), !has_computer && !choice.is_elsewhere, here) }
            { option(Icon::Share, t!("opponent.friend"), t!("opponent.friendAbout"), choice.is_elsewhere, elsewhere) }
            <details>
                <summary>{ t!("opponent.each") }</summary>
                <div class="seats">{ each_seat(props.rules, &choice, &set) }</div>
            </details>
            <button class="primary">{ t!("opponent.done") }</button>
        </form>
    }
}

fn each_seat(rules: Rules, choice: &Choice, set: &Callback<Choice>) -> Html {
    let computers = Level::LADDER.iter().copied().map(Seat::Computer);
    let options: Vec<_> = [Seat::Person].into_iter().chain(computers).collect();
    let names: Vec<_> = (options.iter())
        .map(|&seat| words::levels(&[seat]).unwrap_or_else(|| t!("opponent.person")))
        .collect();
    let field = |player| {
        let (choice, options, index) = (choice.clone(), options.clone(), seat_index(player));
        let chosen = options.iter().position(|&it| it == choice.seats[index]);
        let on_choose = set.reform(move |place: usize| {
            let mut seats = choice.seats.clone();
            seats[index] = options[place];
            choice.with(seats)
        });
        menu(
            words::player(rules, player),
            names.clone(),
            chosen.unwrap_or(0),
            on_choose,
        )
    };
    players(rules).map(field).collect()
}
