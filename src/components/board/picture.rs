//! What a board shows, as plain data.

use std::rc::Rc;

use inarow::analysis::Outcome as Value;
use inarow::{Cell, Foul, Game, Player, Rules, Status};

use crate::words;

/// Boards with a longer side than this always have coordinates.
const PLAIN_SIDE: usize = 4;

#[derive(PartialEq, Eq)]
pub struct Picture {
    /// Read only for the board's size, its look and the names of its cells.
    pub shape: Rules,
    /// Each row is redrawn only when it differs.
    pub(super) rows: Vec<Rc<Vec<Square>>>,
    pub(super) last: Option<Cell>,
    pub(super) win: Option<(Player, Vec<Cell>)>,
    /// Whose mark to preview.
    pub next: Option<Player>,
    pub suggested: Option<Cell>,
    pub has_coordinates: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Square {
    pub mark: Option<Player>,
    pub is_last: bool,
    pub is_winning: bool,
    pub label: Option<Label>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Label {
    Proved(Value),
    /// The move's place among those that look best, from 1.
    Estimate(u8),
    Forbidden(Foul),
}

impl Picture {
    pub fn new(shape: Rules, at: impl Fn(Cell) -> Option<Player>) -> Self {
        let square = |row, col| Square {
            mark: at(Cell::new(row, col)),
            ..Square::default()
        };
        let row = |row| Rc::new((0..shape.cols()).map(|col| square(row, col)).collect());
        Self {
            shape,
            rows: (0..shape.rows()).map(row).collect(),
            last: None,
            win: None,
            next: None,
            suggested: None,
            has_coordinates: shape.rows().max(shape.cols()) > PLAIN_SIDE,
        }
    }

    pub fn of(game: &Game) -> Self {
        let mut picture = Self::new(game.rules(), |cell| game.at(cell));
        picture.last = game.history().last().copied();
        if let Some(last) = picture.last {
            picture.square(last).is_last = true;
        }
        for (cell, foul) in game.forbidden_moves() {
            picture.label(cell, Label::Forbidden(foul));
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

    /// Labels a cell, in place of any label that it has.
    pub fn label(&mut self, cell: Cell, label: Label) {
        self.square(cell).label = Some(label);
    }

    pub(super) fn is_forbidden(&self, cell: Cell) -> bool {
        self.rows[cell.row][cell.col].is_forbidden()
    }

    fn square(&mut self, cell: Cell) -> &mut Square {
        &mut Rc::make_mut(&mut self.rows[cell.row])[cell.col]
    }
}

impl Square {
    pub(super) fn is_forbidden(self) -> bool {
        matches!(self.label, Some(Label::Forbidden(_)))
    }
}

impl Label {
    pub(super) fn long(self) -> String {
        match self {
            Self::Proved(value) => words::value(value),
            Self::Estimate(rank) => format!("estimate #{rank}"),
            Self::Forbidden(foul) => format!("forbidden: it makes {}", words::foul(foul)),
        }
    }

    pub(super) fn short(self) -> String {
        match self {
            Self::Proved(value) => words::short_value(value),
            Self::Estimate(rank) => format!("{rank}?"),
            Self::Forbidden(_) => String::new(),
        }
    }

    pub(super) fn class(self) -> &'static str {
        match self {
            Self::Proved(Value::Win(_)) => "win",
            Self::Proved(Value::Draw) => "draw",
            Self::Proved(Value::Loss(_)) => "loss",
            Self::Estimate(_) => "estimate",
            Self::Forbidden(_) => "forbidden",
        }
    }
}
