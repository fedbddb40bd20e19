//! The status, the board, and the way to step through a game that takes no moves.

use std::rc::Rc;

use inarow::{Cell, Game, Player, Status};
use inarow_match::to_move;
use yew::prelude::*;

use crate::board::{self, Picture, Zoom, headline};
use crate::controls::{Icon, icon_button, typed};
use crate::words::{self, Happening};

#[derive(Clone, Default, PartialEq, Properties)]
pub struct Props {
    pub game: Rc<Game>,
    /// How many games have been opened.
    pub games: u32,
    pub happening: Happening,
    /// The one player who is a person, if the others are computers. A readonly board has none.
    pub you: Option<Player>,
    pub is_readonly: bool,
    pub has_board: bool,
    pub alert: Option<String>,
    pub on_choose: Callback<Cell>,
}

#[component]
pub fn View(props: &Props) -> Html {
    html! {
        <>
            if props.has_board { <Table ..props.clone() /> }
            if let Some(alert) = &props.alert { <p role="alert">{ alert }</p> }
        </>
    }
}

#[component]
fn Table(props: &Props) -> Html {
    // The reader's place, and the game and the length that it is in.
    let (place, zoom) = (use_state(|| (0, (0, 0))), use_state(|| 0));
    let (mut game, games, plies) = (
        (*props.game).clone(),
        props.games,
        props.game.history().len(),
    );
    let stepped = (props.is_readonly && place.1 == (games, plies)).then_some(place.0);
    while stepped.is_some_and(|ply| game.history().len() > ply) && game.undo() {}

    let you = props.you;
    let friendly = you.and_then(|you| match game.status() {
        Status::Turn { player, .. } => Some(if player == you {
            "status.yourTurn"
        } else {
            "status.thinking"
        }),
        Status::Won { player, .. } => Some(if player == you {
            "games.youWon"
        } else {
            "games.youLost"
        }),
        Status::Draw => None,
    });
    let (mut picture, rules) = (Picture::of(&game), game.rules());
    picture.game_id = games.to_string();
    picture
        .next
        .take_if(|_| props.is_readonly || you.is_some_and(|you| to_move(&game) != Some(you)));
    let heard = words::happening(
        stepped.map_or(props.happening, |_| Happening::Stepped),
        &game,
    );
    let on_step = place
        .setter()
        .to_callback()
        .reform(move |ply| (ply, (games, plies)));
    html! {
        <ContextProvider<Zoom> context={Zoom(*zoom, zoom.setter().to_callback())}>
            <p role="status">{ headline::status(&game, None, friendly.map(|key| t!(key))) }</p>
            <div class="room" ~style={format!("--shape:{}/{}", rules.rows(), rules.cols())}>
                { board::board(picture, props.on_choose.clone()) }
            </div>
            if props.is_readonly && plies > 0 { { stepper(game.history().len(), plies, &on_step) } }
            <p class="unseen" aria-live="polite">{ heard }</p>
        </ContextProvider<Zoom>>
    }
}

fn stepper(ply: usize, plies: usize, on_step: &Callback<usize>) -> Html {
    let oninput = typed(on_step.reform(move |text: String| text.parse().unwrap_or(ply)));
    html! {
        <div class="stepper">
            { icon_button("", t!("moves.previous"), Icon::Earlier, ply > 0, on_step.reform(move |_| ply - 1)) }
            <input type="range" aria-label={t!("tool.moves")} max={plies.to_string()} value={ply.to_string()} {oninput} />
            { icon_button("", t!("moves.next"), Icon::Later, ply < plies, on_step.reform(move |_| ply + 1)) }
        </div>
    }
}
