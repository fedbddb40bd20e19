//! Copying a link, and saving and opening records.

use inarow::RecordFormat;
use yew::prelude::*;

use crate::browser::files;
use crate::components::controls::{aside, button, file_button, submit, text_area};
use crate::components::links::copy_link;
use crate::components::{Store, WithStore, friend};
use crate::state::{Action, Problem};

pub fn share(store: &Store) -> Html {
    let save = |format, extension: &'static str| {
        let state = store.state.clone();
        let onclick = store.on(move |_| match state.table.to_record(format) {
            Ok((text, left_out)) => {
                files::save(&format!("game{extension}"), &text);
                left_out.map_or(Action::Dismiss, |reason| {
                    Action::Fail(Problem::PartlySaved(reason))
                })
            }
            Err(reason) => Action::Fail(Problem::NotSaved(reason)),
        });
        button("small", t!("share.saveAs", format = extension), onclick)
    };
    let link = if store.table.is_playing_friend()
        || store.table.friend.is_some() && !store.table.is_live()
    {
        friend::invitation(store)
    } else {
        copy_link(
            store,
            t!("share.link"),
            &store.table.link().to_string(),
            None,
        )
    };
    html! {
        <>
            { link }
            <div class="stack part">
                <h2>{ t!("share.save") }</h2>
                <div class="actions">{ save(RecordFormat::Psq, ".psq") }{ save(RecordFormat::Sgf, ".sgf") }</div>
                { aside(t!("share.formats")) }
            </div>
            <OpenRecord {store} />
        </>
    }
}

#[component]
fn OpenRecord(WithStore { store }: &WithStore) -> Html {
    let text = use_state(String::new);
    let open = store.on({
        let text = text.clone();
        move |()| Action::Open(text.as_bytes().to_vec())
    });
    html! {
        <form class="stack part" onsubmit={submit(open)}>
            <h2>{ t!("share.open") }</h2>
            { text_area(t!("share.paste"), "(;GM[4];B[hh];W[ig])", &text, text.setter().to_callback()) }
            <div class="actions">
                <button class="small">{ t!("share.openButton") }</button>
                { file_button("small", t!("share.file"), &store.dispatch) }
            </div>
            { aside(t!("share.anywhere")) }
        </form>
    }
}
