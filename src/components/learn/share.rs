//! Copying a link, and saving and opening records.

use inarow::{RecordFormat, Seat};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::{address, files};
use crate::components::controls::{aside, button, field, file_button, submit, text_area};
use crate::components::{Store, WithStore};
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
    let is_between_people = store.table.seats().iter().all(|&seat| seat == Seat::Person);
    html! {
        <>
            <CopyLink name={t!("share.link")} fragment={store.table.link().to_string()} dispatch={&store.dispatch} />
            if is_between_people { { aside(t!("share.friend")) } }
            <div class="stack part">
                <h2>{ t!("share.save") }</h2>
                <div class="actions">{ save(RecordFormat::Psq, ".psq") }{ save(RecordFormat::Sgf, ".sgf") }</div>
                { aside(t!("share.formats")) }
            </div>
            <OpenRecord {store} />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct CopyLinkProps {
    pub name: String,
    pub fragment: String,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn CopyLink(props: &CopyLinkProps) -> Html {
    let (link, copied) = (
        address::with_fragment(&props.fragment),
        use_state(String::new),
    );
    let copy = {
        let (link, copied, dispatch) = (link.clone(), copied.setter(), props.dispatch.clone());
        Callback::from(move |_| {
            let (link, copied, dispatch) = (link.clone(), copied.clone(), dispatch.clone());
            spawn_local(async move {
                if files::copy(&link).await {
                    copied.set(link);
                } else {
                    dispatch.emit(Action::Fail(Problem::NotCopied));
                }
            });
        })
    };
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <div class="stack">
            { field(props.name.clone(), html! { <input readonly=true value={link.clone()} {onfocus} /> }) }
            <div class="actions">
                { button("small", t!("share.copy"), copy) }
                <span class="aside" aria-live="polite">{ (*copied == link).then(|| t!("share.copied")) }</span>
            </div>
        </div>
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
