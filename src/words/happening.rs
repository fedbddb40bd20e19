//! What has just become of the position shown, for sounds and for screen readers.

use inarow::{Cell, Game, MoveError, Rules, Status};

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
}

impl Happening {
    /// What has come of trying a move. Only Renju's refusals are a problem, since anyone can see why
    /// a taken cell takes no move.
    pub fn of_move(
        rules: Rules,
        cell: Cell,
        tried: Result<(), MoveError>,
    ) -> Result<Self, Problem> {
        match tried {
            Ok(()) => Ok(Self::Played),
            Err(MoveError::Occupied | MoveError::ColumnFull) => Ok(Self::Taken(cell)),
            Err(MoveError::Forbidden(foul)) => Err(Problem::Forbidden(rules.cell_name(cell), foul)),
            Err(MoveError::Undecided) => Err(Problem::Undecided(rules.cell_name(cell))),
            Err(_) => Ok(Self::Nothing),
        }
    }
}

/// `game` is the position after it.
pub fn happening(happening: Happening, game: &Game) -> String {
    let (rules, history) = (game.rules(), game.history());
    let last = history
        .last()
        .and_then(|&cell| Some((player(rules, game.at(cell)?), move_name(rules, cell))));
    let mut heard = match (happening, last) {
        (Happening::Played, Some((player, name))) => {
            t!("heard.played", player = player, move = name)
        }
        (Happening::Stepped, Some((player, name))) => {
            t!("heard.stepped", number = history.len(), player = player, move = name)
        }
        (Happening::Stepped, None) => t!("heard.start"),
        (Happening::Undone(count), _) => t!("heard.undone", count = count),
        (Happening::Redone(count), _) => t!("heard.redone", count = count),
        (Happening::Taken(cell), _) => t!("heard.taken", move = move_name(rules, cell)),
        (Happening::Nothing | Happening::Played, _) => String::new(),
    };
    if let Status::Won { line, .. } = game.status() {
        let cells: Vec<_> = line.into_iter().map(|cell| rules.cell_name(cell)).collect();
        heard = format!("{heard} {}", t!("heard.line", cells = cells.join(", ")));
    }
    heard
}
