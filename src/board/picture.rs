//! What a board shows, as plain data.

use std::rc::Rc;

use inarow::analysis::{Outcome, Value};
use inarow::{Cell, Foul, Game, Player, Rules, Status};

use crate::look::Look;

/// Boards with a longer side than this always have coordinates.
const PLAIN_SIDE: usize = 4;

#[derive(PartialEq)]
pub struct Picture {
    /// Read only for the board's size, its look and the names of its cells.
    pub shape: Rules,
    /// A touch that waits for its second does not outlast the game.
    pub game_id: String,
    /// Each row is redrawn only when it differs.
    pub(super) rows: Vec<Rc<Vec<Square>>>,
    pub(super) last: Option<Cell>,
    pub(super) win: Option<(Player, Vec<Cell>)>,
    /// Whose mark to preview. Without one, the board takes no move.
    pub next: Option<Player>,
    /// Whether every cell can be chosen, to change it.
    pub is_editable: bool,
    /// With gravity, where a piece comes to rest in each column that has room.
    landings: Vec<Cell>,
    pub suggested: Option<Cell>,
    /// A move that was a mistake here.
    pub blamed: Option<Cell>,
    pub has_coordinates: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Square {
    pub mark: Option<Player>,
    pub number: Option<u16>,
    pub is_last: bool,
    pub is_winning: bool,
    pub label: Option<Label>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Label {
    Value(Value),
    /// A move that loses, as most do.
    Shaded(Outcome),
    /// A move that is not known to lose, though most do.
    Open,
    Forbidden(Foul),
}

impl Picture {
    /// These marks, in reading order.
    pub fn new(shape: Rules, marks: &[Option<Player>]) -> Self {
        let square = |&mark| Square {
            mark,
            ..Square::default()
        };
        let rows = marks
            .chunks(shape.cols())
            .map(|row| Rc::new(row.iter().map(square).collect()));
        Self {
            shape,
            game_id: String::new(),
            rows: rows.collect(),
            last: None,
            win: None,
            next: None,
            is_editable: false,
            landings: Vec::new(),
            suggested: None,
            blamed: None,
            has_coordinates: shape.rows().max(shape.cols()) > PLAIN_SIDE,
        }
    }

    pub fn of(game: &Game) -> Self {
        let marks: Vec<_> = game.rules().cells().map(|cell| game.at(cell)).collect();
        let mut picture = Self::new(game.rules(), &marks);
        picture.last = game.history().last().copied();
        let columns = 0..game.rules().cols();
        picture.landings = columns.filter_map(|col| game.landing(col).ok()).collect();
        if let Some(last) = picture.last {
            picture.square(last).is_last = true;
        }
        for (cell, foul) in game.forbidden_moves() {
            picture.square(cell).label = Some(Label::Forbidden(foul));
        }
        match game.status() {
            Status::Turn { player, .. } => picture.next = Some(player),
            Status::Won { player, line } => {
                for &cell in &line {
                    picture.square(cell).is_winning = true;
                }
                picture.win = Some((player, line));
            }
            Status::Draw => {}
        }
        picture
    }

    /// Writes each move's number on its stone. Other pieces have none.
    pub fn number_moves(&mut self, game: &Game) {
        if Look::of(self.shape) == Look::Stones {
            for (number, &cell) in (1..).zip(game.history()) {
                self.square(cell).number = Some(number);
            }
        }
    }

    /// Labels moves with their values. If `is_shaded`, those that lose are shaded instead.
    pub fn label_moves(&mut self, game: &Game, values: &[(Cell, Value)], is_shaded: bool) {
        if is_shaded {
            for cell in game.legal_moves() {
                self.square(cell).label = Some(Label::Open);
            }
        }
        for &(cell, value) in values {
            self.square(cell).label = Some(match value {
                Value::Proved(loss @ Outcome::Loss(_)) if is_shaded => Label::Shaded(loss),
                value => Label::Value(value),
            });
        }
    }

    /// The cell that is meant by pointing at `cell`, if one can be chosen. It may be forbidden.
    pub(super) fn target(&self, cell: Cell) -> Option<Cell> {
        let square = self.rows.get(cell.row)?.get(cell.col)?;
        if self.is_editable {
            return Some(cell);
        }
        let landing = self.landings.iter().find(|it| it.col == cell.col).copied();
        self.next
            .and(landing.or(square.mark.is_none().then_some(cell)))
    }

    /// The value of the move in a column, under gravity.
    pub(super) fn column_value(&self, col: usize) -> Option<Value> {
        self.rows.iter().find_map(|row| match row[col].label? {
            Label::Value(value) => Some(value),
            _ => None,
        })
    }

    pub(super) fn is_forbidden(&self, cell: Cell) -> bool {
        let square = self.rows.get(cell.row).and_then(|row| row.get(cell.col));
        matches!(
            square.and_then(|square| square.label),
            Some(Label::Forbidden(_))
        )
    }

    fn square(&mut self, cell: Cell) -> &mut Square {
        &mut Rc::make_mut(&mut self.rows[cell.row])[cell.col]
    }
}

/// The class that shows what kind of value this is.
pub fn value_class(value: Value) -> &'static str {
    match value {
        Value::Proved(Outcome::Win(_)) => "win",
        Value::Proved(Outcome::Draw) => "draw",
        Value::Proved(Outcome::Loss(_)) => "loss",
        Value::Estimate(_) => "estimate",
    }
}
