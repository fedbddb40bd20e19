//! Choosing who plays.

use inarow::{Level, Seat};
use yew::prelude::*;

use super::{Chooser, caption};
use crate::components::Store;
use crate::components::controls::{field, menu, submit, typed};
use crate::components::drawings::{Icon, icon};
use crate::look::players;
use crate::state::{Action, seat_index};
use crate::words;

pub fn opponent(store: &Store) -> Html {
    let (picture, name, about) = match words::levels(store.table.seats()) {
        Some(levels) => (Icon::Computer, t!("opponent.computer"), levels),
        None if store.table.is_live() => {
            (Icon::Share, t!("opponent.friendShort"), t!("opponent.live"))
        }
        None if store.table.friend.is_some() => (
            Icon::Share,
            t!("opponent.friendShort"),
            t!("opponent.byLink"),
        ),
        None => (Icon::People, t!("opponent.here"), t!("opponent.hereAbout")),
    };
    let store = store.clone();
    let contents = move |close| html! { <Opponents store={&store} {close} /> };
    html! {
        <Chooser id="opponent" class="chooser" name={t!("opponent.label", opponent = format!("{name}, {about}"))}
            title={t!("opponent.choose")} {contents}>
            { icon(picture) }{ caption(name, about) }
        </Chooser>
    }
}

/// What is chosen in the dialog, which counts only once it is sent.
#[derive(Clone)]
struct Choice {
    seats: Vec<Seat>,
    /// The level that the computer has, or would have.
    level: Level,
    is_elsewhere: bool,
}

impl Choice {
    /// The first person keeps their seat, and everyone else is `other`.
    fn against(&self, other: Seat, is_elsewhere: bool) -> Self {
        let person = self.seats.iter().position(|&seat| seat == Seat::Person);
        let mut seats = vec![other; self.seats.len()];
        seats[person.unwrap_or(0)] = Seat::Person;
        let level = if let Seat::Computer(level) = other {
            level
        } else {
            self.level
        };
        Self {
            seats,
            level,
            is_elsewhere,
        }
    }
}

#[derive(PartialEq, Properties)]
struct OpponentsProps {
    store: Store,
    close: Callback<()>,
}

#[component]
fn Opponents(OpponentsProps { store, close }: &OpponentsProps) -> Html {
    let state = use_state(|| {
        let seats = store.table.seats().to_vec();
        Choice {
            level: store.last_level(),
            seats,
            is_elsewhere: store.table.friend.is_some(),
        }
    });
    let (choice, set) = ((*state).clone(), state.setter().to_callback());
    let has_computer = choice.seats.iter().any(|&seat| seat != Seat::Person);
    let option = |picture, name, about, checked: bool, then: Choice| {
        html! {
            <label class="option">
                <input type="radio" name="opponent" {checked} autofocus={checked} onchange={set.reform(move |_| then.clone())} />
                { icon(picture) }{ caption(name, about) }
            </label>
        }
    };
    let set_level = set.reform({
        let choice = choice.clone();
        move |number: String| {
            choice.against(
                Seat::Computer(number.parse().unwrap_or(choice.level)),
                false,
            )
        }
    });
    let send = {
        let (choice, close, store) = (choice.clone(), close.clone(), store.clone());
        Callback::from(move |()| {
            close.emit(());
            if !choice.is_elsewhere || has_computer {
                store.dispatch.emit(Action::SetSeats(choice.seats.clone()));
            } else if store.table.you().is_none() || !store.table.is_playing_friend() {
                store.dispatch.emit(Action::Invite);
            }
        })
    };
    let level = words::level(choice.level);
    html! {
        <form class="stack" onsubmit={submit(send)}>
            { option(Icon::Computer, t!("opponent.computer"), level.clone(), has_computer, choice.against(Seat::Computer(choice.level), false)) }
            if has_computer {
                { field(t!("level.label"), html! {
                    <input type="range" min="1" max="10" value={choice.level.number().to_string()} aria-valuetext={level} oninput={typed(set_level)} />
                }) }
            }
            { option(Icon::People, t!("opponent.here"), t!("opponent.hereAbout"), !has_computer && !choice.is_elsewhere, choice.against(Seat::Person, false)) }
            { option(Icon::Share, t!("opponent.friend"), t!("opponent.friendAbout"), !has_computer && choice.is_elsewhere, choice.against(Seat::Person, true)) }
            <details>
                <summary>{ t!("opponent.each") }</summary>
                <div class="seats">{ each_seat(store, &choice, &set) }</div>
            </details>
            <button class="primary">{ t!("opponent.done") }</button>
        </form>
    }
}

fn each_seat(store: &Store, choice: &Choice, set: &Callback<Choice>) -> Html {
    let rules = store.table.rules();
    // A person is the first option, so that a level's place is its number.
    let mut options = vec![t!("opponent.person")];
    options.extend(Level::LADDER.iter().copied().map(words::level));
    let field = |player| {
        let (choice, index) = (choice.clone(), seat_index(player));
        let chosen = if let Seat::Computer(level) = choice.seats[index] {
            level.number().into()
        } else {
            0
        };
        let on_choose = set.reform(move |place: usize| {
            let mut choice = choice.clone();
            let level = place
                .checked_sub(1)
                .and_then(|place| Level::LADDER.get(place))
                .copied();
            (choice.seats[index], choice.level) = (
                level.map_or(Seat::Person, Seat::Computer),
                level.unwrap_or(choice.level),
            );
            choice
        });
        menu(
            words::player(rules, player),
            options.clone(),
            chosen,
            on_choose,
        )
    };
    players(rules).map(field).collect()
}
