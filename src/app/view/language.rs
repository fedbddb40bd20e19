//! Choosing the language.

use yew::prelude::*;

use crate::browser::catalogue;
use crate::controls::{Chooser, Icon, aside, icon};

/// Where the manual says how to correct a translation.
const TRANSLATING: &str = "manual/page.html#languages";

pub fn language(chosen: Option<String>, on_choose: Callback<Option<String>>) -> Html {
    let contents = move |close: Callback<()>| {
        let choice = |tag: Option<String>, name: String| {
            let (is_chosen, close, lang) = (chosen == tag, close.clone(), tag.clone());
            let onclick = on_choose.reform(move |_| {
                close.emit(());
                tag.clone()
            });
            html! { <button type="button" {lang} aria-pressed={is_chosen.to_string()} autofocus={is_chosen} {onclick}>{ name }</button> }
        };
        let languages = catalogue::languages();
        html! {
            <>
                <div class="languages">
                    { choice(None, t!("language.browser")) }
                    { for languages.chunks_exact(2).map(|it| choice(Some(it[0].clone()), it[1].clone())) }
                </div>
                { aside(t!("language.note")) }
                <a href={TRANSLATING}>{ t!("language.how") }</a>
            </>
        }
    };
    html! {
        <Chooser id="language" class="icon-only quiet" name={t!("page.language")} title={t!("page.language")} {contents}>
            { icon(Icon::Language) }
        </Chooser>
    }
}
