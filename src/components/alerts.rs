//! Whatever has gone wrong, each with its way out. They lie over the page, so that nothing moves.

use yew::prelude::*;

use super::Store;
use super::controls::{button, icon_button};
use super::drawings::Icon;
use crate::HAS_TOOLS;
use crate::browser::{address, files, focus};
use crate::state::{Action, Outage, Refusal, Reply};
use crate::words;

pub fn alerts(store: &Store) -> Html {
    let and_back_to_board = |action: fn() -> Action| {
        store.on(move |_| {
            focus::on(focus::BOARD);
            action()
        })
    };
    let problem = store.problem.as_ref().map(|problem| {
        let dismiss = icon_button(
            "quiet small",
            t!("page.dismiss"),
            Icon::Close,
            true,
            and_back_to_board(|| Action::Dismiss),
        );
        banner("error", words::problem(problem), dismiss)
    });
    let outage = store.outage.map(|outage| {
        let retry = || {
            button(
                "small",
                t!("page.retry"),
                and_back_to_board(|| Action::Recover),
            )
        };
        let (key, way_out) = match outage {
            Outage::Worker => ("notice.worker", retry()),
            Outage::Download => ("notice.download", retry()),
            Outage::OtherRelease => (
                "notice.release",
                button(
                    "small",
                    t!("page.reload"),
                    Callback::from(|_| address::reload()),
                ),
            ),
        };
        banner("error", t!(key), way_out)
    });
    let is_unreachable =
        store.pending.is_some() && store.live.as_ref().is_some_and(|it| it.is_lost);
    let server = match &store.delay {
        _ if !HAS_TOOLS => None,
        Some(Reply::Delayed(refusal)) => Some(words::refusal(refusal)),
        _ => is_unreachable.then(|| t!("server.unreachable")),
    };
    let server = server.map(|reason| {
        banner(
            "error",
            t!("server.retrying", reason = reason),
            Html::default(),
        )
    });
    let storage = match (store.refusal, store.library.damaged()) {
        (Some(Refusal::Blocked), _) => Some("notice.blocked"),
        (Some(Refusal::Full), _) => Some("notice.full"),
        (None, [_, ..]) => Some("notice.damaged"),
        (None, []) => None,
    };
    // Exporting needs no download, so it works when nothing else does.
    let storage = storage.map(|key| {
        banner(
            "notice",
            t!(key),
            icon_button(
                "small",
                t!("games.export"),
                Icon::Download,
                true,
                export(store),
            ),
        )
    });
    let banners: Vec<Html> = [problem, outage, server, storage]
        .into_iter()
        .flatten()
        .collect();
    html! {
        if !banners.is_empty() {
            <div class="alerts" role="alert">{ banners }</div>
        }
    }
}

pub fn export(store: &Store) -> Callback<MouseEvent> {
    let library = store.library.clone();
    Callback::from(move |_| files::save("inarow-games.json", &library.export()))
}

fn banner(class: &'static str, message: String, way_out: Html) -> Html {
    html! { <div class={classes!("banner", class)}><p>{ message }</p>{ way_out }</div> }
}
