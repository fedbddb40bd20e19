//! A board as a small picture.

use std::fmt::Write;

use inarow::{Cell, Game, Player, Status};
use inarow_match::players;
use yew::prelude::*;

use super::{colour, look_class, overlay};
use crate::look::Look;

/// Of a larger board, only the part with the marks is shown, and at least this much.
const LEAST_SIDE: usize = 7;

/// A path for the board and few for each player, so that a list of a thousand stays light.
pub fn thumbnail(game: &Game) -> Html {
    let (rules, look) = (game.rules(), Look::of(game.rules()));
    let boards = game.small_boards();
    let is_covered = |cell: Cell| {
        let mut won = boards.iter().filter(|board| board.winner.is_some());
        won.any(|it| it.centre.row.abs_diff(cell.row) <= 1 && it.centre.col.abs_diff(cell.col) <= 1)
    };
    let marked: Vec<_> = rules
        .cells()
        .filter(|&cell| game.at(cell).is_some() && !is_covered(cell))
        .collect();
    let span = |place: fn(&Cell) -> usize, middle: usize| {
        let places = marked.iter().map(place);
        (
            places.clone().min().unwrap_or(middle),
            places.max().unwrap_or(middle),
        )
    };
    let (down, across) = (
        span(|cell| cell.row, rules.rows() / 2),
        span(|cell| cell.col, rules.cols() / 2),
    );
    let least_side = if boards.is_empty() {
        LEAST_SIDE
    } else {
        rules.rows()
    };
    let side = least_side
        .max(down.1 - down.0 + 1)
        .max(across.1 - across.0 + 1);
    let window = |(first, last): (usize, usize), length: usize| {
        let shown = side.min(length);
        (
            (first + last + 1)
                .saturating_sub(shown)
                .div_euclid(2)
                .min(length - shown),
            shown,
        )
    };
    let ((top, rows), (left, cols)) = (window(down, rules.rows()), window(across, rules.cols()));

    let mut board = String::new();
    let half = if look == Look::Stones { ".5" } else { "" };
    let skipped = usize::from(look != Look::Stones);
    if look == Look::Rack {
        // Dashes of no length are the holes.
        (top..top + rows).for_each(|row| _ = write!(board, "M{left}.5 {row}.5h{cols}"));
    } else {
        (top + skipped..top + rows).for_each(|row| _ = write!(board, "M{left} {row}{half}h{cols}"));
        (left + skipped..left + cols)
            .for_each(|col| _ = write!(board, "M{col}{half} {top}v{rows}"));
    }
    let marks = |player: Player| {
        let shape = match (look, player) {
            (Look::Tiles | Look::Paper, Player::X) => "m-.23-.23l.46.46m0-.46l-.46.46",
            (Look::Tiles | Look::Paper, Player::O) => "m0-.26a.26.26 0 1 0 .01 0",
            (Look::Tiles | Look::Paper, _) => "m0-.25l.27.48h-.54z",
            (Look::Rack | Look::Stones, _) => "h0",
        };
        let large_shape = match player {
            Player::X => "m-.9-.9l1.8 1.8m0-1.8l-1.8 1.8",
            _ => "m0-1a1 1 0 1 0 .01 0",
        };
        let [mut plain, mut leaving, mut large] = [const { String::new() }; 3];
        for &cell in marked.iter().filter(|&&cell| game.at(cell) == Some(player)) {
            let is_leaving = game.leaves_next() == Some(cell);
            draw(
                if is_leaving { &mut leaving } else { &mut plain },
                cell,
                shape,
            );
        }
        for board in boards.iter().filter(|it| it.winner == Some(player)) {
            draw(&mut large, board.centre, large_shape);
        }
        [("", plain), ("leaving", leaving), ("large", large)]
            .map(|(class, steps)| path(classes!(class, colour(rules, player)), steps))
    };
    let frame = if boards.is_empty() {
        ""
    } else {
        "M3 0v9M6 0v9M0 3h9M0 6h9"
    };
    let losing_line = match game.status() {
        Status::Won { line, .. } if rules.line_loses() => overlay::through(&line),
        _ => String::new(),
    };
    html! {
        <svg class={classes!("thumbnail", look_class(look))} viewBox={format!("{left} {top} {cols} {rows}")} aria-hidden="true">
            { path(classes!("ruling"), board) }
            { path(classes!("frame"), frame.to_owned()) }
            { path(classes!("losing"), losing_line) }
            { for players(rules).flat_map(marks) }
        </svg>
    }
}

fn draw(steps: &mut String, cell: Cell, shape: &str) {
    _ = write!(steps, "M{}.5 {}.5{shape}", cell.col, cell.row);
}

fn path(class: Classes, steps: String) -> Html {
    if steps.is_empty() {
        return Html::default();
    }
    html! { <path {class} d={steps} /> }
}
