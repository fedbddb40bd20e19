//! How all the games from a position end.

use inarow::Player;
use inarow_worker::Endings;
use yew::prelude::*;

use super::Tools;
use crate::analysis::{Action, Findings};
use crate::browser::catalogue;
use crate::controls::switch;

impl Tools<'_> {
    /// The table behind its switch, where the games are few enough to count.
    pub(super) fn switchable_counts(&self) -> Html {
        let (findings, is_on) = (&self.analysis.findings, self.shows_counts);
        html! {
            if findings.can_count() {
                { switch(t!("counts.title"), Some(t!("counts.about")), is_on, false, self.on.reform(Action::SetCounts)) }
                { counts(findings).filter(|_| is_on).unwrap_or_default() }
            }
        }
    }
}

pub fn counts(findings: &Findings) -> Option<Html> {
    let (counts, rules) = (findings.counts.as_ref()?, findings.position.rules());
    let row = |name: String, endings: Endings| {
        let numbers = [endings.x_wins, endings.o_wins, endings.draws];
        html! {
            <tr>
                <th scope="row">{ name }</th>
                { for numbers.map(|number| html! { <td>{ catalogue::number(number) }</td> }) }
            </tr>
        }
    };
    let mut total = Endings::default();
    for (_, endings) in counts {
        total.x_wins += endings.x_wins;
        total.o_wins += endings.o_wins;
        total.draws += endings.draws;
    }
    let wins = |player: Player| t!("status.wins", player = player);
    let headings = [
        t!("counts.move"),
        wins(Player::X),
        wins(Player::O),
        t!("score.draws"),
    ];
    Some(html! {
        <table class="counts" aria-label={t!("counts.table")}>
            <thead><tr>{ for headings.map(|text| html! { <th scope="col">{ text }</th> }) }</tr></thead>
            <tbody>{ for counts.iter().map(|&(cell, endings)| row(rules.move_name(cell), endings)) }</tbody>
            <tfoot>{ row(t!("counts.all"), total) }</tfoot>
        </table>
    })
}
