//! Gomoku in the Smart Game Format, where `aa` is the top left and Black is X.

use std::fmt::Write;

use super::record::{FIVE, Lost};
use super::sgf_syntax::{Property, main_line};
use super::{Comment, ReadError, Record};
use crate::error::{Unsupported, quoted};
use crate::game::Game;
use crate::rules::{Cell, MoveError, Player, Position, Rules};

/// The letters of rows and columns.
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub(super) fn read(text: &str, start: usize, misencoded: bool) -> Result<Record, ReadError> {
    // The size may follow the stones that need it, so the rules get a pass of their own.
    let mut rules = Rules::GOMOKU;
    main_line(text, start, misencoded, |property| {
        rules = apply_rule(rules, &property, text)?;
        Ok(())
    })?;

    let mut reader = Reader {
        text,
        record: Record::bare(Game::new(rules)),
        setup: Vec::new(),
    };
    main_line(text, start, misencoded, |property| reader.apply(&property))?;
    reader.finish_setup()?;
    Ok(reader.record)
}

fn apply_rule(rules: Rules, property: &Property<'_>, text: &str) -> Result<Rules, ReadError> {
    let value = property.value.trim();
    match property.name().as_str() {
        // Gomoku is 4, but common editors write 1 (Go) or 5.
        "GM" if !matches!(value, "1" | "4" | "5") => Err(Unsupported::new(format!(
            "GM is {}, a game other than Gomoku",
            quoted(value)
        ))
        .into()),
        "SZ" => {
            let (cols, rows) = value.split_once(':').unwrap_or((value, value));
            let bad = |_| ReadError::syntax_at(text, property.offset, "expected a size such as 15");
            let side = |side: &str| side.trim().parse().map_err(bad);
            Ok(Rules::new(side(rows)?, side(cols)?, FIVE)?.with_exact(rules.exact()))
        }
        "RU" => Ok(rules.with_exact(value == "1" || value.eq_ignore_ascii_case("standard"))),
        _ => Ok(rules),
    }
}

struct Reader<'a> {
    text: &'a str,
    record: Record,
    /// The starting board while it is being set up, and otherwise empty.
    setup: Vec<Option<Player>>,
}

impl Reader<'_> {
    fn apply(&mut self, property: &Property<'_>) -> Result<(), ReadError> {
        let words = || Some(property.text()).filter(|text| !text.trim().is_empty());
        match property.name().as_str() {
            "B" => self.play(Player::X, property)?,
            "W" => self.play(Player::O, property)?,
            "AB" => self.set_up(Some(Player::X), property)?,
            "AW" => self.set_up(Some(Player::O), property)?,
            "AE" => self.set_up(None, property)?,
            "PB" => self.record.names[0] = words(),
            "PW" => self.record.names[1] = words(),
            "C" => {
                let after = self.record.game.history().len();
                self.record
                    .comments
                    .extend(words().map(|text| Comment { after, text }));
            }
            _ => {}
        }
        Ok(())
    }

    fn play(&mut self, player: Player, property: &Property<'_>) -> Result<(), ReadError> {
        self.finish_setup()?;
        let position = self.record.game.position();
        let number = self.record.game.history().len() + 1;
        if property.value.trim().is_empty() {
            return Err(Unsupported::new(format!(
                "move {number} is a pass, which these games lack"
            ))
            .into());
        }
        if !position.is_over() && player != position.to_move() {
            let problem = format!(
                "move {number} is by {player}, but it is {}'s turn",
                position.to_move()
            );
            return Err(Unsupported::new(problem).into());
        }
        let cell = self.point(property.value, property)?;
        self.record.game.play_written(Ok(cell), property.value)
    }

    fn set_up(&mut self, mark: Option<Player>, property: &Property<'_>) -> Result<(), ReadError> {
        let game = &self.record.game;
        if !game.history().is_empty() {
            let problem = format!(
                "stones are added or removed after move {}",
                game.history().len()
            );
            return Err(Unsupported::new(problem).into());
        }
        let (first, last) = property
            .value
            .split_once(':')
            .unwrap_or((property.value, property.value));
        let (first, last) = (self.point(first, property)?, self.point(last, property)?);
        let rules = game.rules();
        if !rules.contains(last) || first.row > last.row || first.col > last.col {
            let problem = format!(
                "stone {}: {}",
                quoted(property.value),
                MoveError::OutOfBounds
            );
            return Err(ReadError::syntax_at(self.text, property.offset, problem));
        }
        self.setup.resize(rules.area(), None);
        for row in self
            .setup
            .chunks_mut(rules.cols())
            .take(last.row + 1)
            .skip(first.row)
        {
            row[first.col..=last.col].fill(mark);
        }
        Ok(())
    }

    fn finish_setup(&mut self) -> Result<(), ReadError> {
        if !self.setup.is_empty() {
            let start =
                Position::from_cells(self.record.game.rules(), std::mem::take(&mut self.setup));
            self.record.game = Game::from_position(start.map_err(ReadError::Position)?);
        }
        Ok(())
    }

    /// Capitals name the lines past the 26th, so a smaller board may use them for its own.
    fn point(&self, letters: &str, property: &Property<'_>) -> Result<Cell, ReadError> {
        let rules = self.record.game.rules();
        let alphabet = if rules.rows().max(rules.cols()) <= 26 {
            26
        } else {
            LETTERS.len()
        };
        let mut lines = letters
            .trim()
            .chars()
            .map(|c| Some(LETTERS.find(c)? % alphabet));
        let (Some(Some(col)), Some(Some(row)), None) = (lines.next(), lines.next(), lines.next())
        else {
            let problem = format!("expected a point such as hh, found {}", quoted(letters));
            return Err(ReadError::syntax_at(self.text, property.offset, problem));
        };
        Ok(Cell::new(row, col))
    }
}

pub(super) fn write(game: &Game) -> Result<String, Lost> {
    let rules = game.rules();
    let (cols, rows) = (rules.cols(), rules.rows());
    if rows.max(cols) > LETTERS.len() {
        return Err("a board larger than 52×52");
    }
    let point = |Cell { row, col }| format!("[{}{}]", &LETTERS[col..=col], &LETTERS[row..=row]);
    let size = if rows == cols {
        cols.to_string()
    } else {
        format!("{cols}:{rows}")
    };
    let rule = if rules.exact() {
        "Standard"
    } else {
        "Freestyle"
    };
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{size}]RU[{rule}]");

    let start = game.start();
    for (name, player) in [("AB", Player::X), ("AW", Player::O)] {
        let stones: String = rules
            .cells()
            .filter(|&cell| start.at(cell) == Some(player))
            .map(point)
            .collect();
        if !stones.is_empty() {
            _ = write!(text, "{name}{stones}");
        }
    }
    let colours = ["B", "W"].into_iter().cycle().skip(start.to_move().index());
    for (colour, &cell) in colours.zip(game.history()) {
        _ = write!(text, "\n;{colour}{}", point(cell));
    }
    Ok(text + ")\n")
}
