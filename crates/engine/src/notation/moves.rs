//! Move lists: `h8i9j10`, `4453`, or `1. h8 i9 2. j10`.

use std::iter::Peekable;

use super::normalize::{Character, characters};
use super::{Expected, ReadError, Record, SyntaxErrorKind, pasted};
use crate::game::{Game, GameTree, Status};
use crate::rules::{Cell, MoveError, PartialRules};

/// [`Game::play`] or [`Game::play_stored`].
pub(super) type Play = fn(&mut Game, Cell) -> Result<Status, MoveError>;

impl Game {
    /// The game after `moves` from an empty board.
    ///
    /// A move is a coordinate such as `h8`. With gravity on at most nine columns it may be a
    /// column's digit, and without gravity on at most nine cells, a cell's digit. Letter case,
    /// spaces, commas and move numbers make no difference. Pairs of row and column are read too.
    /// In one of Pascal Pons's lines, such as `4453 -2`, the last number is a score and no move.
    ///
    /// ```
    /// use inarow::{Game, Rules};
    ///
    /// let game = Game::from_moves("1. H8 I9 2. J10", Rules::GOMOKU)?;
    /// assert_eq!(game.moves(), "h8i9j10");
    /// # Ok::<(), inarow::ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The text cannot be read, or a move cannot be played.
    pub fn from_moves(moves: &str, rules: impl Into<PartialRules>) -> Result<Self, ReadError> {
        Ok(pasted::moves(moves, rules.into())?.0)
    }

    /// The [history](Self::history) as text.
    pub fn moves(&self) -> String {
        self.history()
            .iter()
            .map(|&cell| self.rules().move_name(cell))
            .collect()
    }

    /// This game after more moves, as coordinates or digits.
    ///
    /// ```
    /// use inarow::{Game, Rules};
    ///
    /// let game = Game::from_moves("44", Rules::CONNECT_FOUR)?.after_moves("d3")?;
    /// assert_eq!(game.moves(), "444");
    /// # Ok::<(), inarow::ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The text cannot be read, or a move cannot be played.
    pub fn after_moves(self, text: &str) -> Result<Self, ReadError> {
        self.after_moves_by(Self::play, text)
    }

    pub(super) fn after_moves_by(self, play: Play, text: &str) -> Result<Self, ReadError> {
        ReadError::check_size(text.len())?;
        let reader = Reader {
            text,
            rest: characters(text).peekable(),
            game: self,
            play,
            numbered: None,
            turns: 0,
        };
        reader.read()
    }

    /// Plays a move that was written as `text`.
    pub(super) fn play_written(
        &mut self,
        play: Play,
        cell: Result<Cell, MoveError>,
        text: &str,
    ) -> Result<(), ReadError> {
        match cell.and_then(|cell| play(self, cell)) {
            Ok(_) => Ok(()),
            Err(reason) => Err(ReadError::refused(self.history().len(), text, reason)),
        }
    }
}

impl Record {
    /// Reads what [`Game::from_moves`] reads, and says how it was read.
    ///
    /// # Errors
    ///
    /// Those of [`Game::from_moves`].
    pub fn from_moves(moves: &str, rules: PartialRules) -> Result<Self, ReadError> {
        Ok(Self {
            rules_are_inferred: rules.k.is_none(),
            ..pasted::record(&pasted::moves(moves, rules)?)
        })
    }
}

impl GameTree {
    /// Adds a move that was written as `text`, even if it is forbidden, and returns its node.
    pub(super) fn add_written(
        &mut self,
        cell: Result<Cell, MoveError>,
        text: &str,
    ) -> Result<usize, ReadError> {
        let played = self.game().history().len();
        cell.and_then(|cell| self.add(cell))
            .map_err(|reason| ReadError::refused(played, text, reason))
    }

    /// Why no move can follow this node, if it is a forbidden move.
    pub(super) fn foul_at(&self, node: usize) -> Option<ReadError> {
        let (game, node) = (self.game(), &self.nodes()[node]);
        let reason = MoveError::Forbidden(node.foul()?);
        let name = game.rules().cell_name(node.cell);
        Some(ReadError::refused(game.history().len(), &name, reason))
    }
}

struct Reader<'a, I: Iterator<Item = Character>> {
    text: &'a str,
    rest: Peekable<I>,
    game: Game,
    play: Play,
    /// How many moves had been played at the last move number.
    numbered: Option<usize>,
    /// How many turns had ended by then.
    turns: usize,
}

impl<I: Iterator<Item = Character> + Clone> Reader<'_, I> {
    fn read(mut self) -> Result<Game, ReadError> {
        while let Some(&Character { plain, offset }) = self.rest.peek() {
            match plain {
                'A'..='Z' => self.coordinate(offset)?,
                '0'..='9' => self.digits(offset)?,
                ' ' | '\t' | '\n' | ',' | ';' | '.' | '…' | '-' | '–' | '—' => {
                    self.rest.next();
                }
                _ => return Err(ReadError::unexpected(self.text, offset, Expected::Move)),
            }
        }
        Ok(self.game)
    }

    fn coordinate(&mut self, start: usize) -> Result<(), ReadError> {
        let letters = self.take(char::is_ascii_uppercase);
        let number = self.take(char::is_ascii_digit);
        let end = self.offset();
        if number.is_empty() {
            return Err(ReadError::unexpected(self.text, end, Expected::RowNumber));
        }
        let cell = number
            .parse()
            .ok()
            .and_then(|number| self.game.rules().named_cell(&letters, number));
        self.play_written(cell.ok_or(MoveError::OutOfBounds), &self.text[start..end])
    }

    /// Plays a move that was written as `text`.
    fn play_written(&mut self, cell: Result<Cell, MoveError>, text: &str) -> Result<(), ReadError> {
        self.game.play_written(self.play, cell, text)
    }

    /// A move number, or moves of one digit each.
    fn digits(&mut self, start: usize) -> Result<(), ReadError> {
        let digits = self.take(char::is_ascii_digit);
        if self.at_end_of_move_number() {
            self.rest.next();
            return self.move_number(&digits, start);
        }
        let rules = self.game.rules();
        if !rules.has_column_digits() && !rules.has_cell_digits() {
            return Err(ReadError::unexpected(
                self.text,
                start,
                Expected::Coordinate,
            ));
        }
        digits.bytes().try_for_each(|digit| {
            let index = digit
                .checked_sub(b'1')
                .map(usize::from)
                .ok_or(MoveError::OutOfBounds);
            let cell = index.and_then(|index| {
                if rules.gravity() {
                    self.game.landing(index)
                } else {
                    Ok(rules.cell(index))
                }
            });
            self.play_written(cell, char::from(digit).encode_utf8(&mut [0]))
        })
    }

    /// A stop with nothing after it ends a sentence (`4453.`), not a move number.
    fn at_end_of_move_number(&self) -> bool {
        let mut ahead = self.rest.clone().map(|c| c.plain);
        let digits_are_moves =
            self.game.rules().has_column_digits() || self.game.rules().has_cell_digits();
        matches!(ahead.next(), Some('.' | '…' | ')' | ':'))
            && (self.numbered.is_some() || !digits_are_moves || ahead.any(|c| !c.is_whitespace()))
    }

    /// Numbers may count moves, turns or rounds. Any other would be moves that were silently dropped.
    fn move_number(&mut self, digits: &str, start: usize) -> Result<(), ReadError> {
        let played = self.game.history().len();
        let position = self.game.position();
        let since = position.ply() - (played - self.numbered.unwrap_or(0));
        let ends_turn = |&ply: &usize| position.mover(ply) != position.mover(ply + 1);
        self.turns += (since..position.ply()).filter(ends_turn).count();
        let due = [played, self.turns, self.turns / position.rules().players()].map(|it| it + 1);
        let repeated = self.numbered.replace(played) == Some(played);
        if !repeated && digits.parse().is_ok_and(|number| due.contains(&number)) {
            return Ok(());
        }
        let problem = SyntaxErrorKind::MoveNumber { number: played + 1 };
        Err(ReadError::syntax_at(self.text, start, problem))
    }

    fn take(&mut self, wanted: fn(&char) -> bool) -> String {
        std::iter::from_fn(|| self.rest.next_if(|c| wanted(&c.plain)))
            .map(|c| c.plain)
            .collect()
    }

    fn offset(&mut self) -> usize {
        self.rest.peek().map_or(self.text.len(), |c| c.offset)
    }
}
