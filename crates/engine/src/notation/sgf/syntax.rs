//! The structure of an SGF file: `(;A[1]B[2][3];C[4](;variation)(;variation))`.

use std::borrow::Cow;

use crate::limits;
use crate::notation::{Expected, ReadError, SyntaxErrorKind};

pub(super) enum Token<'a> {
    /// The start of a variation, or of the game.
    Open,
    Close,
    Node(Vec<Property<'a>>),
}

impl<'a> Token<'a> {
    pub fn properties(&self) -> &[Property<'a>] {
        match self {
            Self::Node(properties) => properties,
            Self::Open | Self::Close => &[],
        }
    }
}

/// One value of a property.
pub(super) struct Property<'a> {
    pub name: Cow<'a, str>,
    /// With its escapes.
    pub value: &'a str,
    /// The byte offset of the value.
    pub offset: usize,
}

impl Property<'_> {
    /// The text, unless it is blank.
    pub fn words(&self) -> Option<String> {
        Some(self.text()).filter(|text| !text.trim().is_empty())
    }

    /// The value without its escapes.
    pub fn text(&self) -> String {
        let unified = self.value.replace("\r\n", "\n");
        let mut chars = unified.chars();
        let mut text = String::new();
        while let Some(c) = chars.next() {
            text.extend(if c == '\\' {
                chars.next().filter(|&c| c != '\n')
            } else {
                Some(c)
            });
        }
        text
    }
}

/// The byte offset of the first game tree.
pub(in crate::notation) fn start(text: &str) -> Option<usize> {
    let mut brackets = text.match_indices('(').map(|(offset, _)| offset);
    brackets.find(|offset| text[offset + 1..].trim_start().starts_with(';'))
}

/// The game tree at `start`, up to and with its last `)`.
///
/// Where a Chinese or Japanese file was decoded as something else, the second byte of a character
/// may look like `\` or `]`. The wrong guess about that loses properties, so the reading with more
/// of them is taken.
pub(super) fn parse(
    text: &str,
    start: usize,
    may_be_misencoded: bool,
) -> Result<Vec<Token<'_>>, ReadError> {
    let properties = |read: &Result<Vec<Token>, _>| {
        let tokens = read.as_ref().ok()?.iter();
        Some(tokens.map(|token| token.properties().len()).sum::<usize>())
    };
    let strict = tokens(text, start, false);
    let lenient = may_be_misencoded.then(|| tokens(text, start, true));
    lenient
        .filter(|it| properties(it) > properties(&strict))
        .unwrap_or(strict)
}

fn tokens(text: &str, start: usize, misencoded: bool) -> Result<Vec<Token<'_>>, ReadError> {
    let (mut rest, mut tokens) = (&text[start..], Vec::new());
    let (mut depth, mut name) = (0, None);
    loop {
        rest = rest.trim_start();
        let offset = text.len() - rest.len();
        let mut length = 1;
        match (rest.chars().next(), name.take()) {
            (Some('('), _) if depth == limits::SGF_NESTING => {
                return Err(ReadError::TooLarge {
                    limit: depth,
                    unit: "nested variations",
                });
            }
            (Some('('), _) => {
                tokens.push(Token::Open);
                depth += 1;
            }
            (Some(')'), _) => {
                tokens.push(Token::Close);
                depth -= 1;
                if depth == 0 {
                    return Ok(tokens);
                }
            }
            // Only a node that has properties needs ending.
            (Some(';'), _)
                if tokens
                    .last()
                    .is_some_and(|last| !last.properties().is_empty()) =>
            {
                tokens.push(Token::Node(Vec::new()));
            }
            (Some(';'), _) => {}
            (Some('['), Some(owner)) => {
                let unclosed =
                    || ReadError::syntax_at(text, offset, SyntaxErrorKind::UnclosedValue);
                let value = value(&rest[1..], misencoded).ok_or_else(unclosed)?;
                let property = Property {
                    name: short_name(owner),
                    value,
                    offset: offset + 1,
                };
                match tokens.last_mut() {
                    Some(Token::Node(properties)) => properties.push(property),
                    _ => tokens.push(Token::Node(vec![property])),
                }
                (name, length) = (Some(owner), value.len() + 2);
            }
            (Some(c), _) if c.is_ascii_alphabetic() => {
                let word = property_name(rest)
                    .ok_or_else(|| ReadError::unexpected(text, offset, Expected::Property))?;
                (name, length) = (Some(word), word.len());
            }
            _ => return Err(ReadError::unexpected(text, offset, Expected::PropertyOrEnd)),
        }
        rest = &rest[length..];
    }
}

/// Old files spell names out (`AddBlack`); only the capitals count.
fn short_name(name: &str) -> Cow<'_, str> {
    match name.bytes().filter(u8::is_ascii_uppercase).count() {
        0 => name.to_ascii_uppercase().into(),
        capitals if capitals == name.len() => name.into(),
        _ => name.chars().filter(char::is_ascii_uppercase).collect(),
    }
}

/// The name that `text` starts with, if a value follows it.
fn property_name(text: &str) -> Option<&str> {
    const LONGEST: usize = 32;
    let length = text
        .bytes()
        .take(LONGEST)
        .take_while(u8::is_ascii_alphabetic)
        .count();
    text[length..]
        .trim_start()
        .starts_with('[')
        .then_some(&text[..length])
}

/// The text up to the bracket that closes a value.
fn value(text: &str, misencoded: bool) -> Option<&str> {
    let closes = |offset: usize| {
        text[offset..]
            .strip_prefix(']')
            .map(str::trim_start)
            .is_some_and(|next| next.starts_with([';', '(', ')']) || property_name(next).is_some())
    };
    let bytes = text.as_bytes();
    let mut offset = 0;
    loop {
        let after_lead_byte = misencoded && offset > 0 && !bytes[offset - 1].is_ascii();
        match bytes.get(offset)? {
            b']' if !after_lead_byte || closes(offset) => return Some(&text[..offset]),
            b'\\' if !(after_lead_byte && closes(offset + 1)) => offset += 1,
            _ => {}
        }
        offset += 1;
        if offset >= bytes.len() {
            return None;
        }
    }
}
