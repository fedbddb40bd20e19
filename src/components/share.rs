//! Copying the link, and saving and opening records.

use inarow::RecordFormat;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::WithStore;
use super::controls::{Sheet, button, file_button, submit, text_area};
use crate::browser::{address, files};
use crate::state::{Action, Problem};

#[component]
pub fn SharePanel(WithStore { store }: &WithStore) -> Html {
    let save = |format, name: &'static str| {
        let state = store.state.clone();
        store.on(move |_| match state.table.to_record(format) {
            Ok((text, left_out)) => {
                files::save(name, &text);
                left_out.map_or(Action::Dismiss, |reason| {
                    Action::Fail(Problem::PartlySaved(reason))
                })
            }
            Err(reason) => Action::Fail(Problem::NotSaved(reason)),
        })
    };
    html! {
        <Sheet title="Share" on_close={store.on(|()| Action::Show(None))}>
            <CopyLink {store} />
            <section class="stack">
                <h3>{ "Save a record" }</h3>
                <div class="actions">
                    { button("", "Save .psq", save(RecordFormat::Psq, "game.psq")) }
                    { button("", "Save .sgf", save(RecordFormat::Sgf, "game.sgf")) }
                </div>
                <p class="aside">{ "These are Gomoku's formats. A link holds any game." }</p>
            </section>
            <OpenRecord {store} />
        </Sheet>
    }
}

#[component]
fn CopyLink(WithStore { store }: &WithStore) -> Html {
    let link = address::with_fragment(&store.table.link().to_string());
    let copied = use_state(String::new);
    let copy = {
        let (link, copied, dispatch) = (link.clone(), copied.setter(), store.dispatch.clone());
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
            <label class="field">
                <span>{ "Link to this position" }</span>
                <input readonly=true value={link.clone()} {onfocus} />
            </label>
            <div class="actions">
                { button("primary", "Copy link", copy) }
                <span class="aside" aria-live="polite">{ (*copied == link).then_some("Copied") }</span>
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
    let set_text = text.setter().to_callback();
    html! {
        <section>
            <form class="stack" onsubmit={submit(open)}>
                <h3>{ "Open a record" }</h3>
                { text_area("Paste a record or a link", "(;GM[4];B[hh];W[ig])", &text, set_text) }
                <div class="actions">
                    <button>{ "Open" }</button>
                    { file_button("", "Choose a file", &store.dispatch) }
                </div>
                <p class="aside">{ "You can also drop or paste one anywhere on the page." }</p>
            </form>
        </section>
    }
}
