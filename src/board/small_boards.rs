//! The small boards of Ultimate: which may be played, who has won them, and where a move leads.

use inarow::{Cell, Game};
use yew::prelude::*;

use super::overlay::spot;
use super::{Picture, colour, piece};
use crate::words::BoardSet;

impl Picture {
    /// Shows the small boards as they stand in `game`.
    pub fn show_small_boards(&mut self, game: &Game) {
        self.small_boards = game.small_boards();
        if self.small_boards.is_empty() {
            return;
        }
        let (mut trial, mover) = (game.clone(), inarow_match::to_move(game));
        self.lit_for = mover;
        for board in game.small_boards() {
            for place in 0..9 {
                let Cell { row, col } = board.centre;
                let cell = Cell::new(row + place / 3 - 1, col + place % 3 - 1);
                let square = self.square(cell);
                square.board_winner = board.winner;
                square.is_unlit = mover.is_some() && !board.is_playable;
                square.sends_to = BoardSet::default();
                if trial.play(cell).is_ok() {
                    square.sends_to = BoardSet::playable(&trial);
                    trial.undo();
                }
            }
        }
    }
}

/// Each board's frame or large mark. Those that a move at `aimed` would lead to are outlined.
pub(super) fn small_boards(picture: &Picture, aimed: Option<Cell>) -> Html {
    let aimed = aimed.and_then(|cell| picture.square_at(cell));
    let board = |(place, board): (usize, &inarow::SmallBoard)| {
        let owner = board.winner.or(picture.lit_for);
        let class = classes!(
            "small-board",
            owner.map(|player| colour(picture.shape, player)),
            board.is_playable.then_some("lit"),
            board.winner.map(|_| "won"),
            (aimed.filter(|square| square.sends_to.has(place))).map(|_| "next"),
        );
        let mark = board.winner.map(|player| piece(picture.shape, player));
        spot(board.centre, class, mark.unwrap_or_default())
    };
    picture.small_boards.iter().enumerate().map(board).collect()
}
