//! The games of an SGF file, which follow one another.

use super::syntax::{self, Token};
use crate::limits;
use crate::notation::{Expected, ReadError, Record, SyntaxError, SyntaxErrorKind};
use crate::rules::PartialRules;

/// One game of a file. It has a text of its own, so that finding the line of an error in it takes no
/// pass over the other games.
pub(in crate::notation) struct Entry<'a> {
    text: &'a str,
    origin: Origin,
    tokens: Vec<Token<'a>>,
}

impl Entry<'_> {
    pub fn read(&self, given: PartialRules) -> Result<Record, ReadError> {
        match super::read::read(self.text, &self.tokens, given) {
            Ok(record) => Ok(self.origin.record(record)),
            Err(error) => Err(self.origin.error(error)),
        }
    }
}

/// Every game in `file`, which has none unless it is SGF. Past a fault in the syntax, nothing tells
/// a game from a variation, so that refuses them all.
pub(in crate::notation) fn entries(file: &str) -> Result<Vec<Entry<'_>>, ReadError> {
    // Editors write SGF's default whatever the bytes are, and in it no byte is bad.
    let in_doubt = file.contains(char::REPLACEMENT_CHARACTER) || file.contains("CA[ISO-8859-1]");
    let mut origin = Origin {
        lines: file.trim_end().contains(['\n', '\r']).then_some(0),
        characters: 0,
    };
    let (mut entries, mut rest, mut next) = (Vec::new(), file, syntax::start(file));
    while let Some(start) = next {
        if entries.len() == limits::SGF_GAMES {
            return Err(ReadError::TooLarge {
                limit: limits::SGF_GAMES,
                unit: "games",
            });
        }
        let (tokens, end) = syntax::parse(rest, start, in_doubt).map_err(|it| origin.error(it))?;
        let (text, after) = rest.split_at(end);
        entries.push(Entry {
            text,
            origin,
            tokens,
        });
        origin.pass(text);
        (rest, next) = (after, syntax::start(after));
        check_gap(&rest[..next.unwrap_or(rest.len())], in_doubt).map_err(|it| origin.error(it))?;
    }
    Ok(entries)
}

/// Any words may follow a game, but not the rest of one that a stray `)` has ended.
fn check_gap(gap: &str, in_doubt: bool) -> Result<(), ReadError> {
    if in_doubt && gap.matches(['[', ']']).next() == Some("]") {
        return Err(ReadError::syntax_at(gap, 0, SyntaxErrorKind::WrongEncoding));
    }
    let mut nodes = gap.match_indices(';').map(|(offset, _)| offset);
    match nodes.find(|offset| syntax::property_name(gap[offset + 1..].trim_start()).is_some()) {
        Some(offset) => Err(ReadError::unexpected(gap, offset, Expected::Game)),
        None => Ok(()),
    }
}

/// What comes before a part of a file.
#[derive(Clone, Copy)]
struct Origin {
    /// Whole lines, unless the file has only one.
    lines: Option<usize>,
    /// Characters of the part's first line.
    characters: usize,
}

impl Origin {
    fn pass(&mut self, text: &str) {
        let (breaks, characters) = ReadError::place_after(text);
        self.lines = self.lines.map(|lines| lines + breaks);
        self.characters = characters + if breaks == 0 { self.characters } else { 0 };
    }

    /// An error in the part, with its place in the file.
    fn error(self, mut error: ReadError) -> ReadError {
        match &mut error {
            ReadError::Syntax(SyntaxError {
                line,
                character: Some(character),
                ..
            }) => {
                let own = line.unwrap_or(1);
                *character += if own == 1 { self.characters } else { 0 };
                *line = self.lines.map(|lines| lines + own);
            }
            ReadError::Ambiguous(readings) => {
                *readings = readings.drain(..).map(|it| self.record(it)).collect();
            }
            _ => {}
        }
        error
    }

    fn record(self, mut record: Record) -> Record {
        record.skipped = record.skipped.drain(..).map(|it| self.error(it)).collect();
        record
    }
}
