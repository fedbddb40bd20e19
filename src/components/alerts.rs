//! Whatever has gone wrong, each with its way out.

use yew::prelude::*;

use super::WithStore;
use super::controls::{button, icon_button};
use super::drawings::Icon;
use crate::browser::address;
use crate::state::{Action, Outage};
use crate::stored::Unreadable;

#[component]
pub fn Alerts(WithStore { store }: &WithStore) -> Html {
    let error = store.error.as_deref().map(|message| {
        let dismiss = store.on(|_| Action::Dismiss);
        banner(
            message,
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
    let unreadable = store.unreadable.map(|unreadable| {
        let cause = match unreadable {
            Unreadable::Damaged => "is damaged",
            Unreadable::Newer => "comes from a newer version of inarow",
        };
        banner(
            &format!(
                "Your saved game {cause}. It is left as it is, so this game is not being saved."
            ),
            button(
                "small",
                "Replace it",
                store.on(|_| Action::SetUnreadable(None)),
            ),
        )
    });
    let banners: Vec<Html> = [error, outage, unreadable].into_iter().flatten().collect();
    html! {
        if !banners.is_empty() {
            <div class="alerts" role="alert">{ banners }</div>
        }
    }
}

pub fn banner(message: &str, way_out: Html) -> Html {
    html! { <div class="banner"><p>{ message }</p>{ way_out }</div> }
}
