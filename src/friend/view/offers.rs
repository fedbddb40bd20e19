//! The row under the controls: joining, a choice of colour, and what players ask of each other.

use gloo::timers::callback::Timeout;
use inarow::Player;
use inarow_match::NAME_CHARS;
use inarow_protocol::Proposal;
use web_sys::js_sys::Date;
use yew::prelude::*;

use crate::browser::focus;
use crate::browser::server::Wish;
use crate::controls::{act, button, button_if, submit, typed};
use crate::friend::{Action, Friends, by_link};
use crate::library::{Ending, Library};
use crate::table::{Table, swap2};
use crate::words;

/// What waits for an answer: a proposal, or else a draw.
pub(super) struct Request<'a> {
    pub proposal: Option<Proposal>,
    /// Whoever asked comes first.
    pub agreed: &'a [u8],
}

impl<'a> Request<'a> {
    pub fn of(friends: &'a Friends) -> Option<Self> {
        let game = friends.snapshot()?;
        let offer = game.offer.as_ref();
        let agreed = offer.map_or(&game.draw, |it| &it.agreed);
        let proposal = offer.map(|it| it.proposal);
        (!agreed.is_empty()).then_some(Self { proposal, agreed })
    }

    pub fn is_by(&self, player: Option<Player>) -> bool {
        player.is_some_and(|it| self.agreed.contains(&it.number()))
    }
}

pub fn offers(
    friends: &Friends,
    table: &Table,
    library: &Library,
    on: &Callback<Action>,
) -> Option<Html> {
    let played = table.played();
    if friends.brought_key().is_some() || friends.seats_on_offer(table).count() > 0 {
        return Some(join(friends.brought_key().is_none(), library, on));
    }
    let you = friends.playing(table);
    let you = you.or(friends.seat(table).filter(|_| played.is_over()))?;
    let is_connected = friends.is_connected();
    let small = |class, key, action| button_if(is_connected, class, t!(key), act(on, action));
    let row = |buttons: Html| html! { <div class="offers">{ buttons }</div> };
    let choices = swap2::choices(table, &on.reform(Action::Choose));
    let choices =
        choices.filter(|_| friends.is_awaited(table) && (is_connected || friends.live.is_none()));
    let buttons = match (Request::of(friends), played.turn()) {
        (Some(request), _) if request.is_by(Some(you)) => {
            small("small", "friend.withdraw", Action::Ask(Wish::Decline))
        }
        (Some(Request { proposal, .. }), _) => {
            let accept = match proposal {
                Some(Proposal::Rematch) => Action::Rematch,
                other => Action::Ask(other.map_or(Wish::Draw, Wish::Agree)),
            };
            let decline = small("small", "friend.decline", Action::Ask(Wish::Decline));
            html! { <>{ small("small primary", "friend.accept", accept) }{ decline }</> }
        }
        (_, None) => return None,
        (_, Some(turn)) if turn != you && by_link::is_tentative(table) => {
            let text = t!("opponent.playAs", player = words::seat(played, turn));
            button("small quiet", text, act(on, Action::Join))
        }
        _ if friends.live.is_none() => return choices,
        _ if played.is_unused(you) => {
            small("small quiet", "friend.giveUp", Action::Ask(Wish::GiveUp))
        }
        _ if !played.has_begun() => return choices,
        _ => {
            let wait = friends.snapshot().and_then(|game| game.abandon);
            let due = wait
                .zip(friends.live.as_ref())
                .map(|it| it.0 + it.1.heard_at);
            html! {
                <>
                    { small("small quiet", "draw.offer", Action::Ask(Wish::Draw)) }
                    if let Some(due) = due.filter(|_| is_connected) {
                        <Abandon {due} onclick={act(on, Action::End(Ending::Abandon))} />
                    }
                </>
            }
        }
    };
    Some(html! { <>{ choices.unwrap_or_default() }{ row(buttons) }</> })
}

/// A seat that moves here brings its name along.
fn join(asks_name: bool, library: &Library, on: &Callback<Action>) -> Html {
    let join = on.reform(|()| {
        focus::on(focus::BOARD);
        Action::Join
    });
    let name = html! {
        <input type="text" maxlength={NAME_CHARS.to_string()} autocomplete="off"
            aria-label={t!("opponent.yourName")} placeholder={t!("opponent.yourName")}
            value={library.settings().name} oninput={typed(on.reform(Action::Name))} />
    };
    html! {
        <form class="offers join" onsubmit={submit(join)}>
            if asks_name { { name } }
            <button class="primary">{ t!("friend.join") }</button>
        </form>
    }
}

#[derive(PartialEq, Properties)]
struct AbandonProps {
    /// When it becomes possible, in milliseconds since 1970.
    due: u64,
    onclick: Callback<MouseEvent>,
}

/// It counts down the time that a player who is gone has to come back.
#[component]
fn Abandon(AbandonProps { due, onclick }: &AbandonProps) -> Html {
    let seconds = due.saturating_sub(Date::now() as u64).div_ceil(1_000);
    let redraw = use_force_update();
    use_effect(move || {
        let timer = (seconds > 0).then(|| Timeout::new(1_000, move || redraw.force_update()));
        move || drop(timer)
    });
    let (class, text) = if seconds > 0 {
        let time = format!("{}:{:02}", seconds / 60, seconds % 60);
        ("small quiet", t!("friend.abandonIn", time = time))
    } else {
        ("small", t!("friend.abandon"))
    };
    button_if(seconds == 0, class, text, onclick.clone())
}
