//! Choosing who plays, and on what terms.

use inarow::{Level, Player, Seat};
use inarow_match::{NAME_CHARS, SetupError, seat_index};
use web_sys::js_sys::Math;
use yew::prelude::*;

use super::form::Form;
use super::seats;
use crate::board::piece;
use crate::browser::focus;
use crate::controls::{Chooser, Icon, caption, field, icon, menu, rules, submit, switch, typed};
use crate::library::{Friend, Library};
use crate::table::{Setup, Table};
use crate::words::{self, Problem};

pub fn opponents(table: &Table, library: &Library, on_choose: Callback<Setup>) -> Html {
    let (seats, friend) = (table.seats(), table.entry().friend);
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
    let about = [Some(about), words::terms(table.played().terms())];
    let about = about.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let form = Form::of(table, library);
    let contents = move |close: Callback<()>| {
        let on_send = on_choose.reform(move |setup| {
            close.emit(());
            setup
        });
        // Another game may come to the table while the dialog is open.
        html! { <><Opponents key={form.rules.players()} first={form.clone()} {on_send} /></> }
    };
    html! {
        <Chooser id="opponent" class="chooser" name={t!("opponent.label", opponent = format!("{}, {about}", t!(name)))}
            title={t!("opponent.choose")} {contents}>
            { icon(picture) }{ caption(t!(name), about) }
        </Chooser>
    }
}

#[derive(PartialEq, Properties)]
struct OpponentsProps {
    first: Form,
    on_send: Callback<Setup>,
}

#[component]
fn Opponents(props: &OpponentsProps) -> Html {
    let (state, is_sent) = (use_state(|| props.first.clone()), use_state(|| false));
    let (form, set) = ((*state).clone(), state.setter().to_callback());
    let error = form.setup(0).err().filter(|_| *is_sent);
    let send = {
        let (form, on_send) = (form.clone(), props.on_send.clone());
        move |()| {
            if let Ok(setup) = form.setup((Math::random() * f64::from(u32::MAX)) as usize) {
                return on_send.emit(setup);
            }
            is_sent.set(true);
            focus::on("dialog [aria-invalid]");
        }
    };
    let set_rules = setter(&form, &set, |it, rules| *it = it.with_rules(rules));
    let set_terms = setter(&form, &set, |it, terms| it.terms = terms);
    let set_start = setter(&form, &set, |it, on| it.from_position = on);
    html! {
        <form class="stack" novalidate=true onsubmit={submit(send.into())}>
            { company(&form, &set) }
            if form.offers_sides() { { sides(&form, &set) } }
            { names(&form, &set) }
            <div class="fields">
                { rules::preset_menu(form.rules, &set_rules) }
                { form.terms.clock_menu(&set_terms) }
            </div>
            { error.map(|it| rules::error(&Problem::Setup(it))).unwrap_or_default() }
            { form.terms.fields(form.rules, error == Some(SetupError::Clock), &set_terms) }
            if form.position().is_some() {
                { switch(t!("opponent.fromPosition"), None, form.from_position, false, set_start) }
            }
            <details>
                <summary>{ t!("opponent.each") }</summary>
                <div class="seats">{ each_seat(&form, &set) }</div>
            </details>
            <button class="primary send">{ t!("opponent.done") }</button>
        </form>
    }
}

/// Sets the form that a `change` makes of this one.
fn setter<T: 'static>(
    form: &Form,
    set: &Callback<Form>,
    change: impl Fn(&mut Form, T) + 'static,
) -> Callback<T> {
    let form = form.clone();
    set.reform(move |value| form.changed(|it| change(it, value)))
}

fn radio(name: &'static str, checked: bool, then: Form, set: &Callback<Form>) -> Html {
    html! { <input type="radio" {name} {checked} autofocus={checked} onchange={set.reform(move |_| then.clone())} /> }
}

/// The computer and its level, someone here, or a friend elsewhere.
fn company(form: &Form, set: &Callback<Form>) -> Html {
    let option = |picture, name, about, checked, then| {
        html! { <label class="option">{ radio("opponent", checked, then, set) }{ icon(picture) }{ caption(name, about) }</label> }
    };
    let set_level = setter(form, set, |it, number: String| {
        let level = number.parse().unwrap_or(it.level);
        *it = it.with(seats::at_level(&it.seats, level));
    });
    let (has_computer, place) = (seats::level(&form.seats).is_some(), form.own_place());
    let (is_elsewhere, level) = (form.elsewhere.is_some(), words::level(form.level));
    let here = form.with(vec![Seat::Person; form.seats.len()]);
    let elsewhere = here.changed(|it| it.elsewhere = place.or(Some(0)));
    html! {
        <>
            { option(Icon::Computer, t!("opponent.computer"), level.clone(), has_computer, form.alone_at(0)) }
            if has_computer {
                { field(t!("level.label"), html! {
                    <input type="range" min="1" max="10" value={form.level.number().to_string()} aria-valuetext={level} oninput={typed(set_level)} />
                }) }
            }
            { option(Icon::People, t!("opponent.here"), t!("opponent.hereAbout"), !has_computer && !is_elsewhere, here) }
            { option(Icon::Share, t!("opponent.friend"), t!("opponent.friendAbout"), is_elsewhere, elsewhere) }
        </>
    }
}

fn sides(form: &Form, set: &Callback<Form>) -> Html {
    let side = |player| {
        let place = seat_index(player);
        let is_chosen = form.own_place() == Some(place) && !form.is_random;
        let then = form.at(place).changed(|it| it.is_random = false);
        html! {
            <label class="option">
                { radio("side", is_chosen, then, set) }
                if form.is_by_turn() {
                    { words::opener(player) }
                } else {
                    { piece(form.rules, player) }{ t!("opponent.playAs", player = words::player(form.rules, player)) }
                }
            </label>
        }
    };
    let random = radio(
        "side",
        form.is_random,
        form.changed(|it| it.is_random = true),
        set,
    );
    html! {
        <div class="sides">
            { for form.rules.each_player().map(side) }
            <label class="option">{ random }{ t!("opponent.random") }</label>
        </div>
    }
}

/// Your own name, or that of each person who is here.
fn names(form: &Form, set: &Callback<Form>) -> Html {
    let input = |label, value: &String, on_type| {
        field(
            label,
            html! {
                <input type="text" maxlength={NAME_CHARS.to_string()} autocomplete="off" value={value.clone()} oninput={typed(on_type)} />
            },
        )
    };
    if form.own_place().is_some() {
        let on_type = setter(form, set, |it, name| it.own_name = name);
        return input(t!("opponent.yourName"), &form.own_name, on_type);
    }
    let people = form
        .rules
        .each_player()
        .filter(|&it| form.seats[seat_index(it)] == Seat::Person);
    let name = |player| {
        let (place, whose) = (seat_index(player), seat_name(form, player));
        let on_type = setter(form, set, move |it, name| it.names[place] = name);
        input(
            t!("opponent.nameOf", player = whose),
            &form.names[place],
            on_type,
        )
    };
    html! { <div class="seats">{ for people.map(name) }</div> }
}

fn seat_name(form: &Form, player: Player) -> String {
    if form.is_by_turn() {
        words::opener(player)
    } else {
        words::player(form.rules, player)
    }
}

fn each_seat(form: &Form, set: &Callback<Form>) -> Html {
    let computers = Level::LADDER.iter().copied().map(Seat::Computer);
    let options: Vec<_> = [Seat::Person].into_iter().chain(computers).collect();
    let names: Vec<_> = (options.iter())
        .map(|&seat| words::levels(&[seat]).unwrap_or_else(|| t!("opponent.person")))
        .collect();
    let field = |player| {
        let label = seat_name(form, player);
        let (form, options, index) = (form.clone(), options.clone(), seat_index(player));
        let chosen = options.iter().position(|&it| it == form.seats[index]);
        let on_choose = set.reform(move |place: usize| {
            let mut seats = form.seats.clone();
            seats[index] = options[place];
            form.with(seats)
        });
        menu(label, names.clone(), chosen.unwrap_or(0), on_choose)
    };
    form.rules.each_player().map(field).collect()
}
