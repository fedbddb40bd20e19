//! A position that is being set up and solved.

use inarow::{Cell, ErrorCode, Fault, Game, GameTree, NodeId, Player, Rules, decode};
use inarow_worker::Solved;

use super::{Form, Problem, Timeline};

#[derive(Clone)]
pub struct Puzzle {
    pub form: Form,
    /// The board as text. This is what is solved.
    pub text: String,
    /// The same board as it is drawn. Unlike a `Game` it may be impossible.
    pub shape: Rules,
    marks: Vec<Option<Player>>,
    pub progress: Progress,
}

#[derive(Clone)]
pub enum Progress {
    Editing,
    Solving(Game),
    /// The verdict, and the line that shows it.
    Solved(Solved, Timeline),
}

pub enum Edit {
    Type(String),
    SetForm(Form),
    /// Turn a cell from empty to X, to O, and to empty again.
    Cycle(Cell),
    Clear,
    CopyGame,
    Solve,
    /// Look at this position of the solution.
    GoTo(NodeId),
}

impl Default for Puzzle {
    fn default() -> Self {
        let shape = Rules::TIC_TAC_TOE;
        Self {
            form: Form {
                k: String::new(),
                ..shape.into()
            },
            text: String::new(),
            shape,
            marks: vec![None; shape.rows() * shape.cols()],
            progress: Progress::Editing,
        }
    }
}

impl Puzzle {
    pub fn at(&self, cell: Cell) -> Option<Player> {
        self.marks[cell.row * self.shape.cols() + cell.col]
    }

    pub(super) fn apply(&mut self, edit: Edit, on_table: &Game) -> Result<(), Problem> {
        if !matches!(edit, Edit::GoTo(_)) {
            self.progress = Progress::Editing;
        }
        match edit {
            Edit::Type(text) => {
                self.text = text;
                self.redraw();
            }
            Edit::SetForm(form) => {
                if (&form.rows, &form.cols) != (&self.form.rows, &self.form.cols) {
                    self.text.clear();
                }
                self.form = form;
                match self.form.rules() {
                    Ok(rules) if self.has_size_of(rules) && !self.text.is_empty() => {
                        self.shape = rules;
                    }
                    _ => self.redraw(),
                }
            }
            Edit::Cycle(cell) => self.cycle(cell),
            Edit::Clear => {
                self.text.clear();
                self.redraw();
            }
            Edit::CopyGame if on_table.rules().players() > 2 => {
                return Err(Problem::TwoPlayersOnly);
            }
            Edit::CopyGame => {
                self.form = on_table.rules().into();
                self.text = on_table.board();
                self.redraw();
            }
            Edit::Solve => self.solve()?,
            Edit::GoTo(node) => {
                if let Progress::Solved(_, line) = &mut self.progress {
                    line.go_to(node);
                }
            }
        }
        Ok(())
    }

    /// Solves a board from a file or the clipboard.
    pub(super) fn paste(&mut self, bytes: &[u8]) -> Result<(), Problem> {
        self.progress = Progress::Editing;
        self.text = decode(bytes).map_err(Problem::Board)?.into();
        self.redraw();
        self.solve()
    }

    fn solve(&mut self) -> Result<(), Problem> {
        self.progress = Progress::Solving(self.read()?);
        self.copy_size_to_form();
        Ok(())
    }

    /// The position, while it waits for its verdict.
    pub(super) fn unsolved(&self) -> Option<&Game> {
        match &self.progress {
            Progress::Solving(game) => Some(game),
            _ => None,
        }
    }

    pub(super) fn solved(&mut self, solved: Solved) {
        if let Progress::Solving(game) = &self.progress {
            let mut tree = GameTree::new(game);
            for &cell in &solved.line {
                _ = tree.play(cell);
            }
            tree.go_to(NodeId::default());
            self.progress = Progress::Solved(solved, Timeline::new(tree));
        }
    }

    /// Reads the text at the form's size if it has that size, and otherwise at its own.
    fn read(&self) -> Result<Game, Problem> {
        if self.text.trim().is_empty() {
            return self.form.rules().map(Game::new);
        }
        let sized = self.form.rules().ok();
        let game = match sized.map(|rules| Game::from_board(&self.text, rules)) {
            Some(Ok(game)) => Ok(game),
            Some(Err(error)) if error.code() == ErrorCode::IllegalPosition => Err(error),
            _ => Game::from_board(&self.text, self.form.without_size()?),
        };
        game.map_err(Problem::Board)
    }

    /// Draws the text's board, or an empty one while the text is not a possible board.
    fn redraw(&mut self) {
        match self.read() {
            Ok(game) => {
                self.shape = game.rules();
                self.marks = self.shape.cells().map(|cell| game.at(cell)).collect();
            }
            Err(_) => self.marks.fill(None),
        }
    }

    fn cycle(&mut self, cell: Cell) {
        if !self.shape.contains(cell) {
            return;
        }
        self.marks[cell.row * self.shape.cols() + cell.col] = match self.at(cell) {
            None => Some(Player::X),
            Some(Player::X) => Some(Player::O),
            Some(_) => None,
        };
        let letter = |mark: &Option<Player>| mark.map_or('-', Player::letter);
        let rows = self.marks.chunks(self.shape.cols());
        let rows: Vec<String> = rows.map(|row| row.iter().map(letter).collect()).collect();
        self.text = rows.join("/");
        self.copy_size_to_form();
    }

    fn has_size_of(&self, rules: Rules) -> bool {
        (rules.rows(), rules.cols()) == (self.shape.rows(), self.shape.cols())
    }

    fn copy_size_to_form(&mut self) {
        self.form.rows = self.shape.rows().to_string();
        self.form.cols = self.shape.cols().to_string();
    }
}
