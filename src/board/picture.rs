//! What a board shows, as plain data.

use std::rc::Rc;

use inarow::analysis::Outcome;
use inarow::diagram::Look;
use inarow::{Cell, Foul, Game, Player, Rules, SmallBoard, Status};
use inarow_worker::Hint;

use crate::words::{BoardSet, Rating};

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
    /// The winner, and the line that ended the game.
    pub(super) win: Option<(Player, Vec<Cell>)>,
    pub(super) line_loses: bool,
    pub(super) small_boards: Vec<SmallBoard>,
    /// Whose colour those that may be played have.
    pub(super) lit_for: Option<Player>,
    /// Whose mark to preview. Without one, the board takes no move.
    pub next: Option<Player>,
    /// Whether every cell can be chosen, to change it.
    pub is_editable: bool,
    /// With gravity, where a piece comes to rest in each column that has room.
    landings: Vec<Cell>,
    pub suggested: Option<Cell>,
    /// A move that was a mistake here.
    pub blamed: Option<Cell>,
    /// Moves that are not on the board, and the lines that one of them would make or threaten.
    pub(super) foreseen: Vec<(Player, Cell)>,
    pub(super) threats: Vec<Vec<Cell>>,
    pub has_coordinates: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Square {
    pub mark: Option<Player>,
    pub number: Option<u16>,
    pub is_last: bool,
    pub role: Option<Role>,
    pub label: Option<Label>,
    /// Who has won its small board, whether that may not be played now, and which may be after a
    /// move here.
    pub board_winner: Option<Player>,
    pub is_unlit: bool,
    pub sends_to: BoardSet,
}

/// What sets a mark apart from the others.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Winning,
    Losing,
    /// It leaves with the next move.
    Leaving,
    /// It leaves with the move after that.
    Oldest,
    /// Someone has asked to take it back.
    AskedBack,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Label {
    Value(Rating),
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
            line_loses: shape.line_loses(),
            small_boards: Vec::new(),
            lit_for: None,
            next: None,
            is_editable: false,
            landings: Vec::new(),
            suggested: None,
            blamed: None,
            foreseen: Vec::new(),
            threats: Vec::new(),
            has_coordinates: shape.rows().max(shape.cols()) > PLAIN_SIDE,
        }
    }

    pub fn of(game: &Game) -> Self {
        let marks: Vec<_> = game.rules().cells().map(|cell| game.at(cell)).collect();
        let mut picture = Self::new(game.rules(), &marks);
        picture.last = game.history().last().copied();
        let columns = 0..game.rules().cols();
        picture.landings = columns.filter_map(|col| game.landing(col).ok()).collect();
        picture.show_last_moves(game);
        picture.show_small_boards(game);
        picture.show_oldest_marks(game);
        for (cell, foul) in game.forbidden_moves() {
            picture.square(cell).label = Some(Label::Forbidden(foul));
        }
        match game.status() {
            Status::Turn { player, .. } => picture.next = Some(player),
            Status::Won { player, line } => {
                let role = if picture.line_loses {
                    Role::Losing
                } else {
                    Role::Winning
                };
                // A line of small boards is of their large marks.
                if picture.small_boards.is_empty() {
                    for &cell in &line {
                        picture.square(cell).role = Some(role);
                    }
                }
                picture.win = Some((player, line));
            }
            Status::Draw => {}
        }
        picture
    }

    /// Points out the last whole turn, and what has been played of the next.
    fn show_last_moves(&mut self, game: &Game) {
        let mut shown = game.last_turn().len();
        let mover = game.movers().next_back();
        if mover == inarow_match::to_move(game) {
            shown += game.rules().moves_per_turn();
        }
        for &cell in game.history().iter().rev().take(shown) {
            self.square(cell).is_last = true;
        }
    }

    fn show_oldest_marks(&mut self, game: &Game) {
        for (cell, role) in [
            (game.leaves_after(1), Role::Oldest),
            (game.leaves_next(), Role::Leaving),
        ] {
            if let Some(cell) = cell {
                self.square(cell).role = Some(role);
            }
        }
    }

    /// Fades the marks that someone has asked to take back.
    pub fn ask_back(&mut self, cells: &[Cell]) {
        for &cell in cells {
            let square = self.square(cell);
            square.role = square.mark.map(|_| Role::AskedBack);
        }
    }

    /// Draws moves that could follow, and what the last of them threatens.
    pub fn foresee(&mut self, moves: &[Hint]) {
        self.foreseen
            .extend(moves.iter().map(|it| (it.player, it.cell)));
        self.threats = moves
            .last()
            .map(|it| it.threats.clone())
            .unwrap_or_default();
    }

    /// Draws a wrong move, and the replies that show it to be.
    pub fn refute(&mut self, player: Player, cell: Cell, replies: &[Hint]) {
        self.blamed = Some(cell);
        self.foreseen.push((player, cell));
        self.foresee(replies);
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
    pub fn label_moves(
        &mut self,
        game: &Game,
        values: impl Iterator<Item = (Cell, Rating)>,
        is_shaded: bool,
    ) {
        if is_shaded {
            for cell in game.legal_moves() {
                self.square(cell).label = Some(Label::Open);
            }
        }
        for (cell, value) in values {
            self.square(cell).label = Some(match value {
                Rating::Proved(loss @ Outcome::Loss(_)) if is_shaded => Label::Shaded(loss),
                value => Label::Value(value),
            });
        }
    }

    /// The cell that is meant by pointing at `cell`, if one can be chosen. It may be forbidden.
    pub(super) fn target(&self, cell: Cell) -> Option<Cell> {
        let square = self.square_at(cell)?;
        if self.is_editable {
            return Some(cell);
        }
        let landing = self.landings.iter().find(|it| it.col == cell.col).copied();
        self.next
            .and(landing.or(square.mark.is_none().then_some(cell)))
    }

    /// The value of the move in a column, under gravity.
    pub(super) fn column_value(&self, col: usize) -> Option<Rating> {
        self.rows.iter().find_map(|row| match row[col].label? {
            Label::Value(value) => Some(value),
            _ => None,
        })
    }

    pub(super) fn is_forbidden(&self, cell: Cell) -> bool {
        self.square_at(cell)
            .is_some_and(|it| it.is_unlit || matches!(it.label, Some(Label::Forbidden(_))))
    }

    pub(super) fn square_at(&self, cell: Cell) -> Option<&Square> {
        self.rows.get(cell.row)?.get(cell.col)
    }

    pub(super) fn square(&mut self, cell: Cell) -> &mut Square {
        &mut Rc::make_mut(&mut self.rows[cell.row])[cell.col]
    }
}

/// The class that shows what kind of value this is.
pub fn value_class(value: Rating) -> &'static str {
    match value {
        Rating::Proved(Outcome::Win(_)) => "win",
        Rating::Proved(Outcome::Draw) => "draw",
        Rating::Proved(Outcome::Loss(_)) => "loss",
        Rating::Rank(1) => "estimate best",
        Rating::Estimate(_) | Rating::Rank(_) => "estimate",
    }
}
