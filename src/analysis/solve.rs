//! Solve: a position that is set up, and then analysed by trying moves in it.
//!
//! Where a board alone gives no position, one is set up by playing or typing its moves.

use inarow::{Cell, Game, GameTree, Grid, NodeId, PartialRules, Player, ReadError, Record, Rules};
use inarow_match::seat_index;

use crate::controls::Form;
use crate::library::empty;
use crate::table::Timeline;
use crate::words::{Happening, Problem};

pub struct Solve {
    pub form: Form,
    /// The board as text, or the moves.
    pub text: String,
    /// The rules in use, which are the last that the form could give.
    pub rules: Rules,
    /// Those that were chosen. A board of another size displaces them only while it is typed.
    chosen: Rules,
    /// Rows count from the bottom. A mark beyond the edge comes back when the board grows again.
    marks: Vec<(Cell, Player)>,
    pub is_setting_up: bool,
    /// The position and the moves tried in it, or why there is none.
    pub position: Result<Timeline, Problem>,
}

pub enum Edit {
    Type(String),
    /// A board from a file or the clipboard.
    Paste(String),
    SetForm(Form),
    /// Change a cell while setting up, and otherwise play there.
    Choose(Cell),
    /// Take this reading of a board that is ambiguous.
    Take(usize),
    Clear,
    CopyGame,
    SetUp(bool),
    /// As the actions of these names.
    GoTo(NodeId),
    ShowLine(Vec<Cell>, usize),
}

impl Default for Solve {
    fn default() -> Self {
        Self {
            is_setting_up: true,
            ..Self::of(&Game::default())
        }
    }
}

impl Solve {
    pub(super) fn of(game: &Game) -> Self {
        let rules = game.rules();
        let mut board = Self {
            form: rules.into(),
            text: String::new(),
            rules,
            chosen: rules,
            marks: Vec::new(),
            is_setting_up: false,
            position: Ok(Timeline::new(GameTree::new(game))),
        };
        board.mark_all(rules.cells().map(|cell| game.at(cell)));
        board.text = if board.needs_moves() {
            game.moves()
        } else {
            board.typed()
        };
        board
    }

    pub fn needs_moves(&self) -> bool {
        self.rules.variant().needs_moves()
    }

    /// The marks that were set up, in reading order. Unlike a game they may be impossible.
    pub fn cells(&self) -> Vec<Option<Player>> {
        let mut cells = vec![None; self.rules.rows() * self.rules.cols()];
        for &(cell, player) in self
            .marks
            .iter()
            .filter(|(cell, _)| self.rules.contains(*cell))
        {
            cells[self.flipped(cell).row * self.rules.cols() + cell.col] = Some(player);
        }
        cells
    }

    /// What the text may mean, if it is ambiguous.
    pub fn readings(&self) -> &[Record] {
        match &self.position {
            Err(Problem::Board(ReadError::Ambiguous(readings))) => readings,
            _ => &[],
        }
    }

    pub(super) fn edit(&mut self, edit: Edit, on_table: &Game) -> Result<Happening, Problem> {
        match edit {
            Edit::Type(text) => self.read(text),
            Edit::Paste(text) => {
                self.read(text);
                self.is_setting_up = self.position.is_err();
            }
            Edit::GoTo(node) => {
                self.position.iter_mut().for_each(|it| it.go_to(node));
                return Ok(Happening::Stepped);
            }
            Edit::ShowLine(line, shown) => {
                if let Ok(timeline) = &mut self.position {
                    let ply = timeline.ply();
                    _ = line.iter().try_for_each(|&cell| timeline.play(cell));
                    timeline.go_to(timeline.node_at(ply + shown));
                }
                return Ok(Happening::Stepped);
            }
            Edit::SetForm(form) => {
                self.form = form;
                match self.form.rules() {
                    Ok(rules) => {
                        if rules.first() != self.rules.first() {
                            self.chosen = rules;
                        }
                        self.rules = rules;
                        self.rewrite();
                    }
                    Err(problem) => (self.position, self.is_setting_up) = (Err(problem), true),
                }
            }
            Edit::Choose(cell) if self.is_setting_up && self.needs_moves() => {
                let game = self.position.as_ref().map(|it| it.game().clone());
                let mut game = game.unwrap_or_else(|_| Game::new(self.rules));
                let tried = game.play(cell).map(drop);
                (*self, self.is_setting_up) = (Self::of(&game), true);
                return Happening::of_move(self.rules, cell, tried);
            }
            Edit::Choose(cell) => match &mut self.position {
                Ok(timeline) if !self.is_setting_up => {
                    return Happening::of_move(self.rules, cell, timeline.play(cell));
                }
                _ => self.change(cell),
            },
            Edit::Clear => {
                self.marks.clear();
                self.rules = self.with_chosen_first();
                (self.form, self.is_setting_up) = (self.rules.into(), true);
                self.rewrite();
            }
            Edit::Take(place) => {
                if let Some(game) = self.readings().get(place).map(|it| it.tree.main_line()) {
                    self.show(&game)?;
                }
            }
            Edit::CopyGame => self.show(on_table)?,
            Edit::SetUp(on) => {
                if let (Ok(timeline), true) = (&self.position, on) {
                    (*self, self.chosen) = (Self::of(timeline.game()), self.with_chosen_first());
                    if !self.needs_moves() {
                        self.rewrite();
                    }
                }
                self.is_setting_up = on || self.position.is_err();
            }
        }
        Ok(Happening::Nothing)
    }

    pub(super) fn show(&mut self, game: &Game) -> Result<(), Problem> {
        if game.rules().players() > 2 {
            return Err(Problem::TwoPlayersOnly);
        }
        *self = Self::of(game);
        Ok(())
    }

    /// Reads the text under the chosen rules if it has their size, or else under the likeliest.
    fn read(&mut self, text: String) {
        self.text = text;
        let as_moves = (self.chosen.variant().needs_moves())
            .then(|| Game::from_moves(&self.text, self.chosen));
        if let Some(Ok(game)) = &as_moves {
            (self.rules, self.form) = (self.chosen, self.chosen.into());
            self.position = Ok(Timeline::new(GameTree::new(game)));
            return;
        }
        let fitting = Grid::read(&self.text, self.chosen.into()).ok();
        let fitting = fitting.map(|grid| (grid.with_likely_first(self.chosen), grid.cells));
        let read = match fitting {
            Some(fitting) => Ok(fitting),
            None if self.text.trim().is_empty() => Ok((self.chosen, Vec::new())),
            None => Grid::read(&self.text, PartialRules::default())
                .and_then(|grid| Ok((grid.likely_rules()?.with_players(2)?, grid.cells))),
        };
        match read {
            Ok((rules, cells)) => {
                (self.rules, self.form) = (rules, rules.into());
                self.mark_all(cells.into_iter());
                self.judge();
            }
            Err(error) => {
                let error = as_moves.and_then(Result::err).unwrap_or(error);
                self.position = Err(Problem::Board(error));
            }
        }
    }

    /// An empty cell becomes X, then O, then empty again. With gravity, a piece of whoever has
    /// fewer drops in, and those above one that is taken out fall.
    fn change(&mut self, cell: Cell) {
        let (at, gravity) = (self.flipped(cell), self.rules.gravity());
        let mut players: Vec<_> = self.rules.each_player().collect();
        players.rotate_left(seat_index(self.rules.first()));
        let count = |player: &Player| self.marks.iter().filter(|mark| mark.1 == *player).count();
        let next = players.into_iter().min_by_key(count).unwrap_or(Player::X);
        match self.marks.iter().position(|mark| mark.0 == at) {
            Some(place) if self.marks[place].1 == Player::X => self.marks[place].1 = Player::O,
            Some(place) => {
                self.marks.remove(place);
                let column = self
                    .marks
                    .iter_mut()
                    .filter(|mark| gravity && mark.0.col == at.col);
                column
                    .filter(|mark| mark.0.row > at.row)
                    .for_each(|mark| mark.0.row -= 1);
            }
            None if gravity => {
                let mut column = (0..).map(|row| Cell::new(row, at.col));
                let free = column.find(|&cell| self.marks.iter().all(|mark| mark.0 != cell));
                self.marks.extend(free.map(|cell| (cell, next)));
            }
            None => self.marks.push((at, Player::X)),
        }
        self.form = self.rules.into();
        self.rewrite();
    }

    fn mark_all(&mut self, cells: impl Iterator<Item = Option<Player>>) {
        let marks = self.rules.cells().zip(cells);
        self.marks = marks
            .filter_map(|(cell, mark)| Some((self.flipped(cell), mark?)))
            .collect();
    }

    fn flipped(&self, cell: Cell) -> Cell {
        Cell::new((self.rules.rows() - 1).saturating_sub(cell.row), cell.col)
    }

    /// Makes the text and the position agree with the marks and the rules. Rules that need moves
    /// start from the empty board.
    fn rewrite(&mut self) {
        if self.needs_moves() {
            (self.chosen, self.text) = (self.rules, String::new());
            self.position = Ok(Timeline::new(empty(self.rules)));
            return;
        }
        (self.chosen, self.text) = (self.with_chosen_first(), self.typed());
        self.judge();
    }

    /// The rules in use. That a board shows who began is no choice, and ends with that board.
    fn with_chosen_first(&self) -> Rules {
        let first = self.chosen.first();
        self.rules.with_first(first).unwrap_or(self.rules)
    }

    fn typed(&self) -> String {
        if self.marks.is_empty() {
            String::new()
        } else {
            self.board()
        }
    }

    fn board(&self) -> String {
        let letter = |mark: &Option<Player>| mark.map_or('-', Player::letter);
        let cells = self.cells();
        let rows = cells
            .chunks(self.rules.cols())
            .map(|row| row.iter().map(letter).collect());
        rows.collect::<Vec<String>>().join("/")
    }

    fn judge(&mut self) {
        let game = Game::from_board(&self.board(), self.rules).map_err(Problem::Board);
        self.is_setting_up |= game.is_err();
        self.position = game.map(|game| Timeline::new(GameTree::new(&game)));
    }
}
