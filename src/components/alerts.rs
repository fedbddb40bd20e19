//! Whatever has gone wrong, each with its way out.

use yew::prelude::*;

use super::WithStore;
use super::controls::{button, icon_button};
use super::drawings::Icon;
use crate::browser::address;
use crate::state::{Action, Outage, Refusal};
use crate::words;

#[component]
pub fn Alerts(WithStore { store }: &WithStore) -> Html {
    let problem = store.problem.as_ref().map(|problem| {
        let dismiss = store.on(|_| Action::Dismiss);
        banner(
            &words::problem(problem),
            icon_button("quiet small", "Dismiss", Icon::Close, true, dismiss),
        )
    });
    let outage = store.outage.map(|outage| match outage {
        Outage::Failed => banner(
            "The computer player has stopped working. Your game is kept.",
            button("small", "Retry", store.on(|_| Action::Retry)),
        ),
        Outage::OtherRelease => banner(
            "There is a new version of inarow. Reload to go on; your game is kept.",
            button("small", "Reload", Callback::from(|_| address::reload())),
        ),
    });
    let storage = match (store.refusal, store.library.damaged()) {
        (Some(Refusal::Blocked), _) => {
            Some("Storage is blocked, so games are not saved. You can export them.")
        }
        (Some(Refusal::Full), _) => {
            Some("Storage is full, so games are not saved. Export or delete some.")
        }
        (None, [_, ..]) => Some("Some saved data is damaged, and is left as it is."),
        (None, []) => None,
    };
    let storage =
        storage.map(|notice| banner(notice, html! { <a href="#games">{ "My games" }</a> }));
    let banners: Vec<Html> = [problem, outage, storage].into_iter().flatten().collect();
    html! {
        if !banners.is_empty() {
            <div class="alerts" role="alert">{ banners }</div>
        }
    }
}

fn banner(message: &str, way_out: Html) -> Html {
    html! { <div class="banner"><p>{ message }</p>{ way_out }</div> }
}
