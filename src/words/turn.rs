//! What a variant adds to a turn: which stone it is, which board comes next, which mark leaves.

use inarow::{Game, Status, Variant};

use super::player;

/// The ninths of a board, in reading order.
pub(super) const PLACES: [&str; 9] = [
    "place.topLeft",
    "place.top",
    "place.topRight",
    "place.left",
    "place.centre",
    "place.right",
    "place.bottomLeft",
    "place.bottom",
    "place.bottomRight",
];

/// Some of Ultimate's small boards, with a bit for each in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct BoardSet(u16);

impl BoardSet {
    pub fn playable(game: &Game) -> Self {
        let boards = game.small_boards().into_iter().rev();
        Self(boards.fold(0, |bits, board| bits << 1 | u16::from(board.is_playable)))
    }

    pub fn has(self, place: usize) -> bool {
        self.0 >> place & 1 == 1
    }
}

/// `Next board: top left`, unless there is none.
pub fn next_board(BoardSet(bits): BoardSet) -> Option<String> {
    let first = PLACES.get(bits.trailing_zeros() as usize)?;
    let key = if bits.is_power_of_two() {
        first
    } else {
        "place.any"
    };
    Some(t!("board.next", place = t!(key)))
}

/// `stone 1 of 2`, in a turn that has several moves. The first turn has one.
pub fn stone(game: &Game) -> Option<String> {
    let (rules, total) = (game.rules(), game.rules().moves_per_turn());
    let has_begun = || rules.cells().any(|cell| game.at(cell).is_some());
    inarow_match::to_move(game).filter(|_| total > 1 && has_begun())?;
    let number = total + 1 - game.moves_left_in_turn();
    Some(t!("status.stone", number = number, total = total))
}

/// What the rules ask of the next move, or why they have ended the game where that is not plain.
pub fn ruling(game: &Game) -> Option<String> {
    let (rules, last_mover) = (game.rules(), game.movers().next_back());
    match (game.status(), rules.variant()) {
        (Status::Won { player: winner, .. }, _) if rules.line_loses() => {
            let loser = rules.line_maker(winner);
            Some(t!("remark.lineLoses", player = player(rules, loser)))
        }
        (Status::Draw, Variant::Vanishing) => {
            Some(t!("remark.tooLong", moves = game.history().len()))
        }
        (Status::Draw, Variant::Renju) if game.board().contains('-') => {
            Some(t!("remark.noMove", player = player(rules, rules.first())))
        }
        _ => match game.leaves_next() {
            Some(cell) => Some(t!("remark.leaves", cell = rules.cell_name(cell))),
            None => last_mover.and_then(|_| next_board(BoardSet::playable(game))),
        },
    }
}
