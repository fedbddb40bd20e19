//! What the page says and offers while Swap2 opens a match.

use inarow::Player;
use inarow_match::{Choice, Step};
use yew::prelude::*;

use super::Table;
use crate::board::piece;
use crate::controls::act;
use crate::words;

/// What must be done now and by whom, or what has just come of it.
pub fn remark(table: &Table) -> Option<String> {
    let (played, seat) = (table.played(), table.turn()?);
    let Some(step) = table.step() else {
        let is_chosen = played.terms().swap2 && played.step().is_none();
        let is_news = is_chosen && table.timeline().ply() <= played.fixed_moves() + 1;
        let you = table
            .entry()
            .you()
            .filter(|_| is_news && table.is_at_main_end())?;
        return Some(t!(
            "swap2.chosen",
            player = words::player(table.rules(), you)
        ));
    };
    let (yours, theirs) = match step {
        Step::Place { stones: 3 } => ("swap2.placeThree", "swap2.placesThree"),
        Step::Place { .. } => ("swap2.placeTwo", "swap2.placesTwo"),
        Step::Choose { may_add: true } => ("swap2.chooseOrAdd", "swap2.choosesOrAdds"),
        Step::Choose { .. } => ("swap2.choose", "swap2.chooses"),
    };
    Some(if table.entry().you() == Some(seat) {
        t!(yours)
    } else {
        t!(theirs, player = words::seat(table.played(), seat))
    })
}

/// A button for each choice, if one is due. The caller knows whether it is this device's to make.
pub fn choices(table: &Table, on_choose: &Callback<Choice>) -> Option<Html> {
    let (Step::Choose { may_add }, rules) = (table.step()?, table.rules()) else {
        return None;
    };
    let button = |choice, picture: Html, text: String| {
        let onclick = act(on_choose, choice);
        html! { <button type="button" class="small due" {onclick}>{ picture }{ text }</button> }
    };
    let take = |choice, player| {
        let text = t!("opponent.playAs", player = words::player(rules, player));
        button(choice, piece(rules, player), text)
    };
    Some(html! {
        <div class="offers" role="group" aria-label={t!("swap2.name")}>
            { take(Choice::X, Player::X) }
            { take(Choice::O, Player::O) }
            if may_add { { button(Choice::More, Html::default(), t!("swap2.more")) } }
        </div>
    })
}
