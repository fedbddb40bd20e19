//! What has just become of the position shown, for sounds and for screen readers.

use inarow::{Cell, Game, MoveError, Rules, Status, Variant};
use inarow_match::Refusal;

use super::{Problem, move_name, player};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Happening {
    #[default]
    Nothing,
    Played,
    /// So many moves.
    Undone(usize),
    Redone(usize),
    Stepped,
    /// A move was tried where there is no room.
    Taken(Cell),
    DrawDeclined,
}

impl Happening {
    /// What has come of trying a move. Only a variant's refusals are a problem, since anyone can
    /// see why a taken cell takes no move.
    pub fn of_move(
        rules: Rules,
        cell: Cell,
        tried: Result<(), impl Into<Refusal>>,
    ) -> Result<Self, Problem> {
        let why = match tried.map_err(Into::into) {
            Ok(()) => return Ok(Self::Played),
            Err(Refusal::Move(why)) => why,
            Err(other) => return Err(Problem::Match(other)),
        };
        let refused = || Err(Problem::Refused(rules.cell_name(cell), why));
        match why {
            MoveError::Occupied if rules.variant() == Variant::Vanishing => refused(),
            MoveError::Occupied | MoveError::ColumnFull => Ok(Self::Taken(cell)),
            MoveError::Forbidden(_)
            | MoveError::Undecided
            | MoveError::OtherBoard
            | MoveError::ClosedBoard => refused(),
            _ => Ok(Self::Nothing),
        }
    }
}

/// `game` is the position after it.
pub fn happening(happening: Happening, game: &Game) -> String {
    let (rules, history) = (game.rules(), game.history());
    let last = game.movers().next_back().zip(history.last());
    let last = last.map(|(mover, &cell)| (player(rules, mover), cell));
    let names = |cells: &[Cell], name: fn(Rules, Cell) -> String| {
        let names: Vec<_> = cells.iter().map(|&cell| name(rules, cell)).collect();
        names.join(", ")
    };
    let mut heard = match (happening, last) {
        // The second move of a turn can come before the first has been read out.
        (Happening::Played, Some((player, _))) => {
            t!("heard.played", player = player, move = names(game.last_turn(), move_name))
        }
        (Happening::Stepped, Some((player, cell))) => {
            t!("heard.stepped", number = history.len(), player = player, move = move_name(rules, cell))
        }
        (Happening::Stepped, None) => t!("heard.start"),
        (Happening::Undone(count), _) => t!("heard.undone", count = count),
        (Happening::Redone(count), _) => t!("heard.redone", count = count),
        (Happening::Taken(cell), _) => t!("heard.taken", move = move_name(rules, cell)),
        // The line under the status says it.
        (Happening::Nothing | Happening::Played | Happening::DrawDeclined, _) => String::new(),
    };
    if let Status::Won { line, .. } = game.status() {
        let key = if rules.line_loses() {
            "heard.losingLine"
        } else {
            "heard.line"
        };
        heard = format!(
            "{heard} {}",
            t!(key, cells = names(&line, Rules::cell_name))
        );
    }
    heard
}
