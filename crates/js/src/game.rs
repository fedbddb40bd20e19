use inarow::diagram::{Svg, Theme};
use inarow::{Cell, Game, Link, MoveError, Player, ReadError, Record, SmallBoard, Square, Status};
use wasm_bindgen::prelude::*;

use crate::{
    error::{Error, Result, Thrown},
    rules,
};

#[wasm_bindgen]
pub struct RawGame(pub(crate) Game);

/// A cell as one number: its row, then a byte for its column.
pub fn encode_cell(cell: Cell) -> u16 {
    (cell.row << 8 | cell.col) as u16
}

#[wasm_bindgen]
impl RawGame {
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &[i32]) -> Result<Self> {
        Ok(Self(Game::new(rules::decode(rules).resolve()?)))
    }

    #[wasm_bindgen(js_name = fromMoves)]
    pub fn from_moves(moves: &str, rules: &[i32]) -> Result<Self> {
        Ok(Self(Game::from_moves(moves, rules::decode(rules))?))
    }

    #[wasm_bindgen(js_name = fromBoard)]
    pub fn from_board(board: &str, rules: &[i32]) -> Result<Self> {
        Ok(Self(Game::from_board(board, rules::decode(rules))?))
    }

    /// `cells` are integers and strings, and `lengths` says how many are in each row.
    #[wasm_bindgen(js_name = fromArray)]
    pub fn from_array(cells: Vec<JsValue>, lengths: &[usize], rules: &[i32]) -> Result<Self> {
        let mut squares = cells.into_iter().map(|cell| match cell.as_f64() {
            Some(number) => Square::Number(number as i32),
            None => Square::Word(cell.as_string().unwrap_throw()),
        });
        let row = |&length: &usize| squares.by_ref().take(length).collect();
        let rows: Vec<_> = lengths.iter().map(row).collect();
        let refuse = |fault| {
            let error = Thrown::of(&fault);
            if let ReadError::Square { row, col } = fault {
                error.set_square(vec![row, col]);
            }
            Error(error)
        };
        Game::from_array(&rows, rules::decode(rules))
            .map(Self)
            .map_err(refuse)
    }

    #[wasm_bindgen(js_name = fromStoredLink)]
    pub fn from_stored_link(link: &str) -> Result<Self> {
        Ok(Self(Link::from_stored(link)?.game))
    }

    #[wasm_bindgen(js_name = fromRecord)]
    pub fn from_record(text: &str, rules: &[i32]) -> Result<Self> {
        let record = Record::parse_with(text, rules::decode(rules))?;
        Ok(Self(record.tree.main_line()))
    }

    /// The game from its [`start`](Self::start) and [`line`](Self::line), after `ply` moves.
    pub fn restore(start: &str, line: &str, ply: usize) -> Result<Self> {
        let mut game = Self::from_stored_link(start)?;
        for code in line.chars().map(|code| code as usize) {
            game.0.play_stored(Cell::new(code >> 8, code & 0xff))?;
        }
        game.go_to(ply);
        Ok(game)
    }

    /// The link to the starting board.
    pub fn start(&self) -> String {
        let mut start = self.0.clone();
        while start.undo() {}
        Link::new(start, &[]).to_string()
    }

    /// The moves on the board, each as the character with its cell's code.
    pub fn line(&self) -> String {
        let codes = self
            .0
            .history()
            .iter()
            .map(|&cell| encode_cell(cell).into());
        codes.filter_map(char::from_u32).collect()
    }

    /// Returns the cell.
    pub fn play(&mut self, row: usize, col: usize) -> Result<u16> {
        let cell = Cell::new(row, col);
        self.0.play(cell).map_err(|refusal| {
            let error = Error::from(refusal);
            match refusal {
                MoveError::Forbidden(foul) => error.0.set_reason(&foul.to_string()),
                MoveError::OtherBoard => error.0.set_reason("other board"),
                MoveError::ClosedBoard => error.0.set_reason("closed board"),
                _ => {}
            }
            error
        })?;
        Ok(encode_cell(cell))
    }

    #[wasm_bindgen(js_name = dropIn)]
    pub fn drop_in(&mut self, col: usize) -> Result<u16> {
        let cell = self.0.landing(col);
        self.0.drop_in(col)?;
        Ok(encode_cell(cell?))
    }

    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, ply: usize) {
        while self.0.history().len() > ply && self.0.undo() {}
        while self.0.history().len() < ply && self.0.redo() {}
    }

    /// Each cell's player or 0, in reading order.
    pub fn cells(&self) -> Vec<u8> {
        let marks = self.0.rules().cells().map(|cell| self.0.at(cell));
        marks.map(|mark| mark.map_or(0, Player::number)).collect()
    }

    pub fn at(&self, row: usize, col: usize) -> Result<u8> {
        let cell = Cell::new(row, col);
        if !self.0.rules().contains(cell) {
            return Err(MoveError::OutOfBounds.into());
        }
        Ok(self.0.at(cell).map_or(0, Player::number))
    }

    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self) -> Vec<u16> {
        self.0.legal_moves().into_iter().map(encode_cell).collect()
    }

    #[wasm_bindgen(js_name = forbiddenMoves)]
    pub fn forbidden_moves(&self) -> Vec<u16> {
        let moves = self.0.forbidden_moves().into_iter();
        moves.map(|(cell, _)| encode_cell(cell)).collect()
    }

    #[wasm_bindgen(js_name = toRecord)]
    pub fn to_record(&self, format: &str) -> Result<String> {
        Ok(self.0.to_record(format.parse()?)?)
    }

    #[wasm_bindgen(js_name = toSvg)]
    pub fn to_svg(&self, numbers: bool, coordinates: bool, is_dark: bool) -> String {
        let mut options = Svg::default();
        (options.numbers, options.coordinates) = (numbers, coordinates);
        options.theme = if is_dark { Theme::Dark } else { Theme::Light };
        self.0.to_svg(&options)
    }

    pub fn rules(&self) -> Vec<i32> {
        rules::encode(self.0.rules())
    }

    /// The player to move, negated if a draw is certain, or 0 when the game is over.
    pub fn turn(&self) -> i32 {
        match self.0.status() {
            Status::Turn {
                player,
                draw_certain,
            } => i32::from(player.number()) * if draw_certain { -1 } else { 1 },
            Status::Won { .. } | Status::Draw => 0,
        }
    }

    /// Who made each move on the board.
    pub fn movers(&self) -> Vec<u8> {
        self.0.movers().map(Player::number).collect()
    }

    #[wasm_bindgen(js_name = movesLeftInTurn)]
    pub fn moves_left_in_turn(&self) -> usize {
        self.0.moves_left_in_turn()
    }

    #[wasm_bindgen(js_name = leavesNext)]
    pub fn leaves_next(&self) -> Option<u16> {
        self.0.leaves_next().map(encode_cell)
    }

    /// Three numbers for each: its centre, its winner or 0, and whether it is playable.
    #[wasm_bindgen(js_name = smallBoards)]
    pub fn small_boards(&self) -> Vec<u16> {
        let encode = |it: SmallBoard| {
            let winner = it.winner.map_or(0, Player::number);
            [encode_cell(it.centre), winner.into(), it.is_playable.into()]
        };
        self.0.small_boards().into_iter().flat_map(encode).collect()
    }

    /// The winner or 0.
    pub fn winner(&self) -> u8 {
        match self.0.status() {
            Status::Won { player, .. } => player.number(),
            Status::Turn { .. } | Status::Draw => 0,
        }
    }

    /// Empty unless someone has won.
    #[wasm_bindgen(js_name = winningLine)]
    pub fn winning_line(&self) -> Vec<u16> {
        match self.0.status() {
            Status::Won { line, .. } => line.into_iter().map(encode_cell).collect(),
            Status::Turn { .. } | Status::Draw => Vec::new(),
        }
    }

    pub fn board(&self) -> String {
        self.0.board()
    }

    pub fn moves(&self) -> String {
        self.0.moves()
    }
}
