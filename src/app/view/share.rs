//! Copying a link, and saving and opening records.

use inarow::RecordFormat;
use yew::prelude::*;

use crate::app::{Action, State};
use crate::browser::files::{self, File};
use crate::controls::{aside, button_if, copy_link, file_button, submit, text_area};
use crate::friend;
use crate::table::to_record;
use crate::words::Problem;

pub fn share(state: &State, on: &Callback<Action>) -> Html {
    let save = |format, extension: &'static str| {
        let record = to_record(state.table.played(), format);
        let onclick = record.ok().map(|(text, left_out)| {
            on.reform(move |_| {
                files::save(&format!("game{extension}"), &text);
                let problem = left_out.clone().map(Problem::PartlySaved);
                problem.map_or(Action::Dismiss, Action::Fail)
            })
        });
        let name = t!("share.saveAs", format = extension);
        button_if(
            onclick.is_some(),
            "small",
            name,
            onclick.unwrap_or_default(),
        )
    };
    let link = friend::view::links(&state.friends, &state.table, &on.reform(Action::Friend))
        .unwrap_or_else(|| copy_link(t!("share.link"), &state.table.link().to_string(), None));
    html! {
        <>
            { link }
            { super::pictures::pictures(state, on) }
            <div class="stack part">
                <h2>{ t!("share.save") }</h2>
                <div class="actions">{ save(RecordFormat::Psq, ".psq") }{ save(RecordFormat::Sgf, ".sgf") }</div>
                { aside(t!("share.formats")) }
            </div>
            <OpenRecord on_open={on.reform(Action::Open)} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct OpenRecordProps {
    on_open: Callback<Vec<File>>,
}

#[component]
fn OpenRecord(OpenRecordProps { on_open }: &OpenRecordProps) -> Html {
    let text = use_state(String::new);
    let open = on_open.reform({
        let text = text.clone();
        move |()| vec![File::pasted((*text).clone())]
    });
    html! {
        <form class="stack part" onsubmit={submit(open)}>
            <h2>{ t!("share.open") }</h2>
            { text_area(t!("share.paste"), "(;GM[4];B[hh];W[ig])", &text, text.setter().to_callback()) }
            <div class="actions">
                <button class="small">{ t!("share.openButton") }</button>
                { file_button(t!("share.file"), on_open.clone()) }
            </div>
            { aside(t!("share.anywhere")) }
        </form>
    }
}
