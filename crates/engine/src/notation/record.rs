use std::str::FromStr;

use super::{Link, ReadError, decode, psq, sgf, sgf_syntax};
use crate::error::{UnknownName, Unsupported};
use crate::game::Game;
use crate::rules::Rules;

/// A saved game, with the words that its file holds. They are the file's own, so show them as
/// text and never as markup.
///
/// ```
/// use inarow::Record;
///
/// let record = Record::read(b"(;GM[4]SZ[15]PB[Black];B[hh]C[The centre];W[ig])")?;
/// assert_eq!(record.game.moves(), "h8i9");
/// assert_eq!(record.names, [Some("Black".into()), None]);
/// assert_eq!(record.comments[0].text, "The centre");
/// # Ok::<(), inarow::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The game, at its last move.
    pub game: Game,
    /// The names of X and O.
    pub names: [Option<String>; 2],
    /// The comments on the main line, in order.
    pub comments: Vec<Comment>,
}

/// A remark in a [`Record`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comment {
    /// How many moves come before it.
    pub after: usize,
    /// What it says.
    pub text: String,
}

/// A way to write a game down. Its name is `psq`, `sgf` or `link`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RecordFormat {
    /// Piskvork's format: freestyle Gomoku from an empty board.
    Psq,
    /// Smart Game Format: freestyle or exact Gomoku, up to 52×52.
    Sgf,
    /// A [`Link`], which holds any game.
    Link,
}

impl FromStr for RecordFormat {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        match name {
            "psq" => Ok(Self::Psq),
            "sgf" => Ok(Self::Sgf),
            "link" => Ok(Self::Link),
            _ => Err(UnknownName::new(
                name,
                "record format: use psq, sgf or link",
            )),
        }
    }
}

impl Record {
    /// Reads a `.psq` file, an SGF file or a link, in any encoding that [`decode`] knows.
    ///
    /// # Errors
    ///
    /// The file is none of those or is damaged, or a move cannot be played, as after a win.
    pub fn read(file: &[u8]) -> Result<Self, ReadError> {
        let text = decode(file)?;
        if psq::has_header(&text) {
            psq::read(&text)
        } else if let Some(start) = sgf_syntax::start(&text) {
            let misencoded =
                str::from_utf8(file).is_err() || text.contains(char::REPLACEMENT_CHARACTER);
            sgf::read(&text, start, misencoded)
        } else if text.contains('=') || text.trim() == "#" {
            text.parse().map(|link: Link| Self::bare(link.game))
        } else {
            Err(ReadError::syntax(
                "not a record: a .psq file starts with \"Piskvorky\", an SGF file with \"(;\" and a link with \"#rows=\"",
            ))
        }
    }

    pub(super) fn bare(game: Game) -> Self {
        Self {
            game,
            names: [None, None],
            comments: Vec::new(),
        }
    }
}

impl Game {
    /// The game in a file, as [`Record::read`] finds it.
    ///
    /// # Errors
    ///
    /// Those of [`Record::read`].
    pub fn from_record(file: &[u8]) -> Result<Self, ReadError> {
        Record::read(file).map(|record| record.game)
    }

    /// The game as text that [`from_record`](Self::from_record) reads back whole.
    ///
    /// ```
    /// use inarow::{Game, RecordFormat, Rules};
    ///
    /// let game = Game::from_moves("h8i9", Rules::GOMOKU)?;
    /// let file = game.to_record(RecordFormat::Sgf)?;
    /// assert_eq!(Game::from_record(file.as_bytes())?, game);
    /// assert!(Game::new(Rules::CONNECT_FOUR).to_record(RecordFormat::Psq).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The format cannot hold the game's rules or its starting board.
    pub fn to_record(&self, format: RecordFormat) -> Result<String, Unsupported> {
        let (name, written) = match format {
            RecordFormat::Psq => (
                ".psq",
                check_gomoku(self.rules()).and_then(|()| psq::write(self)),
            ),
            RecordFormat::Sgf => (
                "SGF",
                check_gomoku(self.rules()).and_then(|()| sgf::write(self)),
            ),
            RecordFormat::Link => return Ok(Link::new(self.clone(), &[]).to_string()),
        };
        written.map_err(|lost| {
            Unsupported::new(format!("{name} cannot hold {lost}: save a link instead"))
        })
    }
}

/// The part of a game that a format would lose.
pub(super) type Lost = &'static str;

/// The marks in a row that win in `.psq` and SGF files.
pub(super) const FIVE: usize = 5;

fn check_gomoku(rules: Rules) -> Result<(), Lost> {
    if rules.gravity() {
        Err("a game with gravity")
    } else if rules.players() != 2 {
        Err("more than two players")
    } else if rules.k() != FIVE {
        Err("a game other than five in a row")
    } else {
        Ok(())
    }
}
