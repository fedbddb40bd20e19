//! Showing a link, and sending it.

use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::{button_if, field};
use crate::browser::history;
use crate::browser::sharing::{self, Sent};
use crate::words::Problem;

/// The address with this fragment, a button that copies it, and whatever stands `beside` that.
pub fn copy_link(name: String, fragment: &str, beside: Option<Html>) -> Html {
    let link = history::with_fragment(fragment);
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <div class="stack">
            { field(name, html! { <input readonly=true value={link.clone()} {onfocus} /> }) }
            <div class="actions">
                { beside.unwrap_or_default() }
                <SendLink {link} name={t!("share.copy")} class="small" only_copies=true />
            </div>
        </div>
    }
}

/// Some lines to read, and a button that copies them.
pub fn copy_text(name: String, button: String, text: String) -> Html {
    let onfocus = |event: FocusEvent| {
        event
            .target_unchecked_into::<HtmlTextAreaElement>()
            .select();
    };
    html! {
        <>
            { field(name, html! { <textarea readonly=true rows="4" wrap="off" value={text.clone()} {onfocus} /> }) }
            <SendLink link={text} name={button} class="small" only_copies=true />
        </>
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
}

/// A button that hands a link to the share sheet, or else to the clipboard. It reports a failure
/// to the callback in its context.
#[component]
pub fn SendLink(props: &SendLinkProps) -> Html {
    let copied = use_state(String::new);
    let on_problem = use_context::<Callback<Problem>>().unwrap_or_default();
    let send = {
        let (link, copied, only_copies) = (props.link.clone(), copied.setter(), props.only_copies);
        move |_| {
            let (link, copied, on_problem) = (link.clone(), copied.clone(), on_problem.clone());
            spawn_local(async move {
                let (sent, problem) = if only_copies {
                    (sharing::copy(&link).await, Problem::NotCopied)
                } else {
                    (sharing::send(&link).await, Problem::NotSent)
                };
                match sent {
                    Sent::Copied => copied.set(link),
                    Sent::Shared => {}
                    Sent::Failed => on_problem.emit(problem),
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
