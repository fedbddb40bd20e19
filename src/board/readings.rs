//! The readings of an ambiguous text, as pictures to choose from.

use inarow::Record;
use yew::prelude::*;

use super::thumbnail;
use crate::controls::caption;
use crate::words;

/// `on_choose` gets a reading's place in the list.
pub fn readings(readings: &[Record], on_choose: &Callback<usize>) -> Html {
    let choice = |(place, record): (usize, &Record)| {
        let game = record.tree.main_line();
        let name = |player| words::player(game.rules(), player);
        let status = words::status(&game, record.tree.result(), &name);
        let about = words::form(record.form).unwrap_or_else(|| words::goal(game.rules()));
        html! {
            <button type="button" onclick={on_choose.reform(move |_| place)}>
                { thumbnail(&game) }{ caption(words::game(game.rules()), format!("{about}. {status}")) }
            </button>
        }
    };
    html! {
        <div class="presets" role="group" aria-label={t!("reading.ask")}>
            { for readings.iter().enumerate().map(choice) }
        </div>
    }
}
