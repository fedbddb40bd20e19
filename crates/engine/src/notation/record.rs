use std::str::FromStr;

use super::{Form, Link, ReadError, SyntaxErrorKind, decode, form, pasted, psq, sgf};
use crate::error::{NameKind, UnknownName};
use crate::game::{Game, GameTree};
use crate::rules::{GamePart, PartialRules, Unsupported, UnsupportedKind};

/// A saved game, with the words that its file holds. They are the file's own, so show them as
/// text and never as markup.
///
/// ```
/// use inarow::Record;
///
/// let record = Record::read(b"(;GM[4]SZ[15]PB[Black];B[hh]C[The centre];W[ig])")?;
/// let mut tree = record.tree;
/// assert_eq!(tree.main_line().moves(), "h8i9");
/// assert_eq!(tree.names(), [Some("Black".into()), None]);
/// let first = tree.moves_from(tree.node()).next().unwrap();
/// tree.go_to(first.to);
/// assert_eq!(tree.comments(), ["The centre"]);
/// # Ok::<(), inarow::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The game, with its variations, names, comments and result. It stands at the starting board.
    /// If a move is forbidden, the [main line](GameTree::main_line) stops before it, and the
    /// [result](GameTree::result) says so.
    pub tree: GameTree,
    /// Why parts of the file were left out, such as the rest of a variation after a pass, or of a
    /// game after a forbidden move: the first ten reasons at most.
    pub skipped: Vec<ReadError>,
    /// What the text was read as.
    pub form: Form,
    /// Whether the text gives no rules, so that they were worked out from its board, its moves or
    /// its result.
    pub rules_are_inferred: bool,
    /// The link that the text holds, with its seats.
    pub link: Option<Link>,
}

/// A way to write a game down. Its name is `psq`, `sgf` or `link`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RecordFormat {
    /// Piskvork's format: five in a row from an empty board, with names and a winner.
    Psq,
    /// Smart Game Format: five in a row or Connect6 up to 52×52, with all of a [`GameTree`].
    Sgf,
    /// A [`Link`], which holds any one line of play.
    Link,
}

impl FromStr for RecordFormat {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        match name {
            "psq" => Ok(Self::Psq),
            "sgf" => Ok(Self::Sgf),
            "link" => Ok(Self::Link),
            _ => Err(UnknownName::new(name, NameKind::RecordFormat)),
        }
    }
}

impl Record {
    /// The most reasons for leaving something out that are kept.
    pub(super) const MOST_SKIPPED: usize = 10;

    /// Reads a `.psq`, SGF or PlayOK file, a link, even inside a sentence, a board or a move list,
    /// from bytes that [`decode`] turns into text.
    ///
    /// ```
    /// use inarow::{Record, Rules};
    ///
    /// let record = Record::read(b"[3, 3, 0, 6]")?;
    /// assert_eq!(record.tree.game().rules(), Rules::CONNECT_FOUR);
    /// assert!(record.rules_are_inferred);
    /// # Ok::<(), inarow::ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The file is none of those, is damaged or ambiguous, or a move of the main line cannot be
    /// played, as after a win. A file with several games needs [`parse_all`](Self::parse_all).
    pub fn read(file: &[u8]) -> Result<Self, ReadError> {
        decode(file)?.parse()
    }

    /// Reads text under the `given` rules, which replace its own. That settles an
    /// [ambiguous](ReadError::Ambiguous) record.
    ///
    /// ```
    /// use inarow::{Record, Rules};
    ///
    /// let record = Record::parse_with("(;B[hh];W[ig])", Rules::RENJU)?;
    /// assert_eq!(record.tree.game().rules(), Rules::RENJU);
    /// # Ok::<(), inarow::ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`read`](Self::read), or the rules do not suit the text.
    pub fn parse_with(text: &str, given: impl Into<PartialRules>) -> Result<Self, ReadError> {
        let file = File::new(text)?;
        match file.games() {
            1 => file.game(0, given.into()),
            games => Err(ReadError::unsupported(UnsupportedKind::SeveralGames {
                games,
            })),
        }
    }

    /// Like [`parse_with`](Self::parse_with), for each game of an SGF collection in turn. Any other
    /// text has one game, and a file that is refused as a whole gives one error.
    ///
    /// ```
    /// use inarow::{PartialRules, Record};
    ///
    /// let games = Record::parse_all("(;B[hh]) (;B[zz]) (;B[aa])", PartialRules::default());
    /// assert!(games.map(|game| game.is_ok()).eq([true, false, true]));
    /// ```
    pub fn parse_all(
        text: &str,
        given: impl Into<PartialRules>,
    ) -> impl ExactSizeIterator<Item = Result<Self, ReadError>> {
        let (file, given) = (File::new(text), given.into());
        let games = file.as_ref().map_or(1, File::games);
        (0..games).map(move |index| file.as_ref().map_err(Clone::clone)?.game(index, given))
    }

    /// A line of English that names the rules, if they were [inferred](Self::rules_are_inferred).
    pub fn inferred_rules(&self) -> Option<String> {
        let rules = self.rules_are_inferred.then(|| self.tree.game().rules())?;
        let is_freestyle = self.form.is_psq_or_sgf() && rules.with_gomocup_rule(0) == Some(rules);
        let rule = if is_freestyle { " (freestyle)" } else { "" };
        Some(format!("rules taken: {}{rule}", form::describe(rules)))
    }

    /// A text of this `form` that states its rules, and of which nothing is left out.
    pub(super) fn new(mut tree: GameTree, form: Form) -> Self {
        tree.back_to(GameTree::ROOT);
        Self {
            tree,
            skipped: Vec::new(),
            form,
            rules_are_inferred: false,
            link: None,
        }
    }
}

/// Reads text as [`Record::read`] reads a file, without linking the tables of the encodings.
///
/// ```
/// let record: inarow::Record = "1. h8 i9 2. j10".parse()?;
/// assert_eq!(record.tree.main_line().moves(), "h8i9j10");
/// # Ok::<(), inarow::ReadError>(())
/// ```
impl FromStr for Record {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::parse_with(text, PartialRules::default())
    }
}

/// A text whose format is known, and whose games have been counted.
enum File<'a> {
    Psq(&'a str),
    Sgf(Vec<sgf::Entry<'a>>),
    Pasted(&'a str),
}

impl<'a> File<'a> {
    fn new(text: &'a str) -> Result<Self, ReadError> {
        // The limit is on a file's bytes. Decoding may multiply those, but gives no more characters.
        ReadError::check_size(text.chars().count())?;
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        if psq::has_header(text) {
            return Ok(Self::Psq(text));
        }
        // A picture's bytes may hold anything, but its header has some that text does not.
        let sgf = sgf::start(text);
        if text[..sgf.unwrap_or(text.len())].contains(|c| matches!(c, '\0'..='\x08')) {
            return Err(ReadError::syntax(SyntaxErrorKind::NotText));
        }
        sgf.map_or(Ok(Self::Pasted(text)), |_| {
            sgf::entries(text).map(Self::Sgf)
        })
    }

    fn games(&self) -> usize {
        match self {
            Self::Sgf(entries) => entries.len(),
            Self::Psq(_) | Self::Pasted(_) => 1,
        }
    }

    fn game(&self, index: usize, given: PartialRules) -> Result<Record, ReadError> {
        match self {
            Self::Psq(text) => psq::read(text, given),
            Self::Sgf(entries) => entries[index].read(given),
            Self::Pasted(text) => pasted::read_with(text, given),
        }
    }
}

impl GameTree {
    /// The tree as text that [`Record::read`] reads back whole.
    ///
    /// # Errors
    ///
    /// The format cannot hold some part of it. Only SGF has variations and comments.
    pub fn to_record(&self, format: RecordFormat) -> Result<String, Unsupported> {
        let (format, written) = match format {
            RecordFormat::Sgf => ("sgf", sgf::write(self)),
            RecordFormat::Psq => ("psq", psq::write(self).and_then(|text| self.if_whole(text))),
            RecordFormat::Link => (
                "link",
                self.if_whole(Link::new(self.main_line(), &[]).to_string()),
            ),
        };
        written.map_err(|part| Unsupported::new(UnsupportedKind::CannotHold { format, part }))
    }

    /// `text`, which has the main line, if nothing else of the tree is lost in it.
    fn if_whole(&self, text: String) -> Result<String, GamePart> {
        // Only a name can spoil the text, as one that looks like a move does.
        let copy = Record::from_str(&text).map_err(|_| GamePart::Names)?.tree;
        if self.nodes().len() > self.main_nodes().count() {
            Err(GamePart::Variations)
        } else if self
            .nodes()
            .iter()
            .any(|node| node.comments.len() + node.properties.len() > 0)
        {
            Err(GamePart::Comments)
        } else if copy.names() != self.names() {
            Err(GamePart::Names)
        } else if copy.result() != self.result() {
            Err(GamePart::Result)
        } else {
            Ok(text)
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
        Record::read(file).map(|record| record.tree.main_line())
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
        match format {
            RecordFormat::Link => Ok(Link::new(self.clone(), &[]).to_string()),
            RecordFormat::Psq | RecordFormat::Sgf => GameTree::new(self).to_record(format),
        }
    }
}
