//! The game in an `<inarow-board>`. Its attributes, events and computer are in crates/js/ts/element.ts.

mod view;

use std::rc::Rc;

use inarow::{Cell, Game, Link, Player, Status};
use yew::{AppHandle, Callback, Renderer};

use crate::words::{self, Happening, Problem};
use view::{Props, View};

/// A game, and the board that shows it.
pub struct Element {
    props: Props,
    /// Why the last move that was tried is refused.
    problem: Option<String>,
    app: Option<AppHandle<View>>,
}

impl Element {
    /// It stays empty until it is drawn.
    pub fn new(root: web_sys::Element, on_choose: Callback<Cell>) -> Self {
        let props = Props {
            on_choose,
            ..Props::default()
        };
        let app = Renderer::<View>::with_root_and_props(root, props.clone()).render();
        Self {
            props,
            problem: None,
            app: Some(app),
        }
    }

    pub fn open(&mut self, game: Game) {
        self.props.game = Rc::new(game);
        self.props.games += 1;
        (self.props.happening, self.problem) = (Happening::Nothing, None);
    }

    /// If the move is legal, returns the JSON of its event.
    pub fn play(&mut self, cell: Cell) -> Option<String> {
        let (player, game) = (self.to_move()?.number(), Rc::make_mut(&mut self.props.game));
        let tried = game.play(cell);
        let happening = Happening::of_move(game.rules(), cell, tried.clone().map(drop));
        self.problem = match &happening {
            Err(Problem::Refused(cell, why)) => Some(words::refused_move(cell, *why)),
            _ => None,
        };
        self.props.happening = happening.unwrap_or_default();
        Some(format!(
            r#"{{{},"player":{player},"status":{{{}}}}}"#,
            cell_fields(cell),
            status_fields(tried.ok()?)
        ))
    }

    pub fn link(&self) -> String {
        Link::new((*self.props.game).clone(), &[]).to_string()
    }

    pub fn to_move(&self) -> Option<Player> {
        inarow_match::to_move(&self.props.game)
    }

    /// With `you`, the computer has the other seats. An `error` stands in place of the board.
    pub fn draw(&mut self, you: Option<Player>, is_readonly: bool, error: Option<String>) {
        let props = &mut self.props;
        (props.you, props.is_readonly, props.has_board) = (you, is_readonly, error.is_none());
        props.alert = error.or_else(|| self.problem.clone().filter(|_| !is_readonly));
        self.app
            .iter_mut()
            .for_each(|app| app.update(props.clone()));
    }
}

impl Drop for Element {
    fn drop(&mut self) {
        self.app.take().into_iter().for_each(AppHandle::destroy);
    }
}

fn cell_fields(Cell { row, col }: Cell) -> String {
    format!(r#""row":{row},"col":{col}"#)
}

/// As in the package's type `Status`.
fn status_fields(status: Status) -> String {
    match status {
        Status::Turn {
            player,
            draw_certain,
        } => {
            format!(
                r#""kind":"turn","player":{},"drawCertain":{draw_certain}"#,
                player.number()
            )
        }
        Status::Won { player, line } => {
            let line: Vec<_> = line
                .into_iter()
                .map(|it| format!("{{{}}}", cell_fields(it)))
                .collect();
            format!(
                r#""kind":"won","player":{},"line":[{}]"#,
                player.number(),
                line.join(",")
            )
        }
        Status::Draw => r#""kind":"draw""#.to_owned(),
    }
}
