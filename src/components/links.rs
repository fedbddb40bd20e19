//! Showing a link, and sending it.

use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Store;
use super::controls::{button_if, field};
use crate::browser::address;
use crate::browser::sharing::{self, Sent};
use crate::state::{Action, Problem, Tool};

/// The address with this fragment, a button that copies it, and whatever stands `beside` that.
pub fn copy_link(store: &Store, name: String, fragment: &str, beside: Option<Html>) -> Html {
    let link = address::with_fragment(fragment);
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <div class="stack">
            { field(name, html! { <input readonly=true value={link.clone()} {onfocus} /> }) }
            <div class="actions">
                { beside.unwrap_or_default() }
                <SendLink {link} name={t!("share.copy")} class="small" only_copies=true dispatch={&store.dispatch} />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct SendLinkProps {
    pub link: String,
    pub name: String,
    pub class: &'static str,
    #[prop_or(true)]
    pub enabled: bool,
    #[prop_or_default]
    pub only_copies: bool,
    pub dispatch: Callback<Action>,
}

/// A button that hands a link to the share sheet, or else to the clipboard.
#[component]
pub fn SendLink(props: &SendLinkProps) -> Html {
    let copied = use_state(String::new);
    let send = {
        let (link, copied, dispatch) =
            (props.link.clone(), copied.setter(), props.dispatch.clone());
        let only_copies = props.only_copies;
        move |_| {
            let (link, copied, dispatch) = (link.clone(), copied.clone(), dispatch.clone());
            spawn_local(async move {
                let sent = if only_copies {
                    sharing::copy(&link).await
                } else {
                    sharing::send(&link).await
                };
                match sent {
                    Sent::Copied => copied.set(link),
                    Sent::Shared => {}
                    Sent::Failed => {
                        if !only_copies {
                            dispatch.emit(Action::Show(Some(Tool::Share)));
                        }
                        dispatch.emit(Action::Fail(Problem::NotCopied));
                    }
                }
            });
        }
    };
    html! {
        <span class="sender">
            { button_if(props.enabled, props.class, props.name.clone(), send.into()) }
            <span class="aside" aria-live="polite">{ (*copied == props.link).then(|| t!("share.copied")) }</span>
        </span>
    }
}
